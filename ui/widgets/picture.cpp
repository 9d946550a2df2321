#include "widgets/picture.h"

#include "theme/theme.h"

#include "theme/art.h"
#include <QPainter>

namespace seabattle {

Picture::Picture(QSize wanted, Draw draw, QWidget* parent)
    : QWidget(parent), m_wanted(wanted), m_draw(std::move(draw)) {}

QSize Picture::sizeHint() const {
    return m_wanted * theme::zoom();
}

void Picture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_draw(painter, rect());
}

Picture::Draw artOf(const QString& name) {
    return [name](QPainter& painter, const QRectF& box) { drawArt(painter, name, box); };
}

Picture::Draw portraitOf(const QString& face, Mood mood) {
    return
        [face, mood](QPainter& painter, const QRectF& box) { drawFace(painter, face, mood, box); };
}

} // namespace seabattle
