#include "paper/echo_pad.h"

#include "rules/rules.h"
#include <QGridLayout>

namespace seabattle {

EchoPad::EchoPad(QWidget* parent) : QWidget(parent) {
    constexpr int columns = 5;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (int distance = 0; distance < limits::maxSide; ++distance) {
        Button* key = m_keys.emplace_back(commandButton(
            qPrintable("saySteps" + QString::number(distance)), QString::number(distance), this,
            [this, distance] { Q_EMIT answered(distance); }));
        key->setQuiet();
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        theme::sizeText(*key, 17, true);
        grid->addWidget(key, distance / columns, distance % columns);
    }
}

void EchoPad::offerUpTo(int farthest) {
    for (int distance = 0; distance < countOf(m_keys); ++distance)
        m_keys[distance]->setVisible(distance <= farthest);
}

void EchoPad::type(int digit) {
    const auto offered = [this](int distance) {
        return distance < countOf(m_keys) && !m_keys[distance]->isHidden();
    };
    m_typed =
        !m_typing.hasExpired() && offered(10 * m_typed + digit) ? 10 * m_typed + digit : digit;
    m_typing.setRemainingTime(std::chrono::seconds(2));
    if (offered(m_typed))
        m_keys[m_typed]->setFocus(Qt::TabFocusReason);
}

} // namespace seabattle
