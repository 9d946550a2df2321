#include "start/player_chip.h"

#include "theme/faces.h"
#include "theme/theme.h"

namespace seabattle {

PlayerChip::PlayerChip(int seat, QWidget* parent)
    : Card("player" + QString::number(seat), 2, parent) {
    setCheckable(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void PlayerChip::setFace(const QString& face) {
    m_face = face;
    update();
}

QSize PlayerChip::sizeHint() const {
    return {theme::zoomed(270), theme::zoomed(66)};
}

QSize PlayerChip::roomForWords() const {
    return {width() - height() - 6, height() - 10};
}

void PlayerChip::draw(QPainter& painter) const {
    drawFace(painter, m_face, underMouse() ? Mood::Glad : Mood::Calm,
             QRectF(7, 6, height() - 12, height() - 12));
    drawWords(painter, {height(), (height() - heightOfWords()) / 2}, Qt::AlignLeft);
}

} // namespace seabattle
