#include "record/json.h"

#include "record/labels.h"

#include <QJsonDocument>
#include <QStringDecoder>

#include <cmath>
#include <limits>

namespace seabattle {
namespace {

int nestingOf(const QByteArray& text) {
    int depth = 0;
    int deepest = 0;
    bool inString = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (inString && c == '\\')
            ++i;
        else if (c == '"')
            inString = !inString;
        else if (!inString && (c == '[' || c == '{'))
            deepest = std::max(deepest, ++depth);
        else if (!inString && (c == ']' || c == '}'))
            --depth;
    }
    return deepest;
}

/// Editors add byte-order marks, and some save as UTF-16.
QByteArray asPlainUtf8(const QByteArray& text) {
    const auto encoding = QStringConverter::encodingForData(text);
    if (encoding == QStringConverter::Utf8)
        return text.mid(3);
    return encoding ? QString(QStringDecoder(*encoding).decode(text)).toUtf8() : text;
}

bool isWhole(const QJsonValue& value) {
    return value.isDouble() && std::trunc(value.toDouble()) == value.toDouble();
}

} // namespace

Field Field::parse(const QByteArray& text) {
    if (text.size() > mostJsonBytes)
        throw Refusal::badRequest(tr("The text is larger than the limit of 4 MB."));
    const QByteArray utf8 = asPlainUtf8(text);
    if (utf8.trimmed().isEmpty())
        throw Refusal::badRequest(tr("The text is empty."));
    if (nestingOf(utf8) > deepestJson)
        throw Refusal::badRequest(tr("The text is nested deeper than the limit of 32 levels."));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        //: %1 is the number of a line.
        const QString complaint =
            error.error == QJsonParseError::IllegalUTF8String
                ? tr("The text is not valid UTF-8 on line %1.")
                : /*: %1 is the number of a line. */ tr(
                      "The text is not valid JSON: it breaks off or goes wrong on line %1.");
        throw Refusal::badRequest(complaint.arg(utf8.left(error.offset).count('\n') + 1));
    }
    if (!document.isObject())
        throw Refusal::badRequest(tr("The text is not a JSON object."));
    return Field(document.object());
}

QString Field::path() const {
    return m_index < 0 ? m_path : m_path + '[' + QString::number(m_index) + ']';
}

void Field::expect(bool holds, const char* complaint) const {
    if (holds)
        return;
    //: %1 is an English name from a file.
    const QString missing = tr("The field “%1” is missing.");
    throw Refusal::badRequest((present() ? tr(complaint) : missing).arg(path()));
}

//: %1 is an English name from a file.
void Field::refuse() const {
    throw Refusal::badRequest(
        tr("The field “%1” has a value that is not allowed there.").arg(path()));
}

Field Field::operator[](const char* key) const {
    const QString name = QString::fromLatin1(key);
    return Field(object().value(name), m_path.isEmpty() ? name : path() + '.' + name);
}

//: %1 is an English name from a file.
QJsonObject Field::object() const {
    expect(m_value.isObject(), QT_TR_NOOP("The field “%1” must be an object."));
    return m_value.toObject();
}

//: %1 is an English name from a file.
std::vector<Field> Field::list() const {
    expect(m_value.isArray(), QT_TR_NOOP("The field “%1” must be a list."));
    const QString own = path();
    std::vector<Field> items;
    items.reserve(m_value.toArray().size());
    for (const auto item : m_value.toArray()) {
        items.emplace_back(item, own);
        items.back().m_index = countOf(items) - 1;
    }
    return items;
}

//: %1 is an English name from a file.
QString Field::text() const {
    expect(m_value.isString(), QT_TR_NOOP("The field “%1” must be text."));
    return m_value.toString();
}

//: %1 is an English name from a file.
bool Field::flag() const {
    expect(m_value.isBool(), QT_TR_NOOP("The field “%1” must be true or false."));
    return m_value.toBool();
}

int Field::number() const {
    bool quoted = false;
    m_value.toString().toDouble(&quoted);
    //: %1 is an English name from a file.
    expect(!quoted, QT_TR_NOOP("The field “%1” is a number, so write it without quotation marks."));
    //: %1 is an English name from a file.
    expect(isWhole(m_value), QT_TR_NOOP("The field “%1” must be a whole number."));
    using Int = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<double>(m_value.toDouble(), Int::min(), Int::max()));
}

int Field::number(int least, int most) const {
    const int found = number();
    if (found < least || found > most)
        //: %1 is the name of a field in a file. %2 and %3 are numbers.
        throw Refusal::badRequest(tr("The field “%1” must be from %2 to %3.")
                                      .arg(path(), QString::number(least), QString::number(most)));
    return found;
}

std::uint64_t Field::seed() const {
    // Qt holds a larger number only roughly, and then gives the default.
    //: %1 is an English name from a file.
    expect(number() == 0 || m_value.toInteger() != 0,
           QT_TR_NOOP("The field “%1” is too large: a seed must fit in 64 bits with a sign."));
    return static_cast<std::uint64_t>(m_value.toInteger());
}

Cell Field::cell() const {
    const auto found = parseLatinCell(m_value.toString());
    if (!found) {
        const auto foreign = [](QChar sign) {
            return sign.isLetter() && sign.script() != QChar::Script_Latin;
        };
        //: %1 is an English name from a file.
        expect(
            std::ranges::none_of(m_value.toString(), foreign),
            QT_TR_NOOP(
                "The field “%1” has a letter of another alphabet. Write cells with Latin letters, such as B7."));
    }
    //: %1 is an English name from a file.
    expect(found.has_value(), QT_TR_NOOP("The field “%1” must be a cell, such as B7."));
    return *found;
}

Cells Field::cells() const {
    Cells found;
    for (const Field& item : list())
        found.push_back(item.cell());
    return found;
}

int Field::indexIn(Words words) const {
    const QStringList known(words.begin(), words.end());
    const auto index = known.indexOf(m_value.toString());
    if (index < 0) {
        expect(present(), {});
        //: %1 is the name of a field in a file. %2 is a list of English words.
        throw Refusal::badRequest(
            tr("The field “%1” must be one of these: %2.").arg(path(), known.join(", ")));
    }
    return static_cast<int>(index);
}

QByteArray toLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QJsonValue toJson(Cell cell) {
    return latinName(cell);
}

} // namespace seabattle
