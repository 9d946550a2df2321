#pragma once

#include "rules/level.h"
#include "start/card.h"

#include <optional>

namespace seabattle {

/// Someone to play against: a computer level or, with no level, a friend at this PC.
class OpponentCard : public Card {
    Q_OBJECT

public:
    OpponentCard(std::optional<Level> level, QWidget* parent);

    std::optional<Level> level() const { return m_level; }
    void retranslate();

protected:
    void drawPicture(QPainter& painter, const QRect& box) const override;

private:
    std::optional<Level> m_level;
};

} // namespace seabattle
