#pragma once

#include "start/card.h"

namespace seabattle {

/// A seat's face and name on the start screen, with what that person has won.
class PlayerChip : public Card {
    Q_OBJECT

public:
    PlayerChip(int seat, QWidget* parent);

    void setFace(const QString& face);
    QSize sizeHint() const override;

protected:
    void draw(QPainter& painter) const override;
    QSize roomForWords() const override;

private:
    QString m_face;
};

} // namespace seabattle
