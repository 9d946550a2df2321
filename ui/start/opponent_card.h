#pragma once

#include "rules/level.h"
#include "widgets/card.h"

#include <optional>

namespace seabattle {

/// Someone to play against: a computer level or, with no level, a friend at this computer.
class OpponentCard : public Card {
    Q_OBJECT

public:
    OpponentCard(std::optional<Level> level, QWidget* parent);

    std::optional<Level> level() const { return m_level; }

    void retranslate();
    /// For the card of a friend.
    void setFaces(const QStringList& faces);

protected:
    void draw(QPainter& painter) const override;

private:
    std::optional<Level> m_level;

    QStringList m_faces;
};

} // namespace seabattle
