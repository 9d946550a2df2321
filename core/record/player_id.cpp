#include "record/player_id.h"

#include <QCryptographicHash>
#include <QUuid>

namespace seabattle {

namespace {

constexpr int idDigits = 24;

} // namespace

PlayerId PlayerId::fresh() {
    return PlayerId(QUuid::createUuid().toString(QUuid::Id128).left(idDigits));
}

PlayerId PlayerId::ofName(const QString& name) {
    const QString key = name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    return PlayerId(
        QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex().left(idDigits));
}

PlayerId PlayerId::from(const QString& text) {
    const auto isDigit = [](QChar sign) {
        return (sign >= u'0' && sign <= u'9') || (sign >= u'a' && sign <= u'f');
    };
    const bool fits = text.size() == idDigits && std::ranges::all_of(text, isDigit);
    return fits || text == guest().text() ? PlayerId(text) : PlayerId();
}

PlayerId PlayerId::read(const Field& field) {
    PlayerId id = from(field.optionalText());
    if (field.present() && id.isEmpty())
        field.refuse();
    return id;
}

} // namespace seabattle
