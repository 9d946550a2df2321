#include "theme/salvo_marks.h"

#include "rules/cell.h"
#include "theme/sprite.h"
#include "theme/theme.h"

namespace seabattle {

namespace {

void drawRinged(QPainter& painter, const QString& sign, const QColor& colour, const QRectF& box) {
    const double width = std::max(1.4, box.width() / 13);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width));
    painter.setBrush(theme::card);
    painter.drawEllipse(box.marginsRemoved(QMarginsF() + width / 2));
    painter.setFont(theme::font(qRound(box.height() * (sign.size() > 1 ? 0.54 : 0.64)), true));
    painter.drawText(box, int{Qt::AlignCenter} | Qt::TextDontClip, sign);
}

} // namespace

QColor colourOfSalvo(int number) {
    constexpr std::array<QRgb, 7> onLight{0xc22626, 0x17733b, 0x7d3cc0, 0xa35200,
                                          0x006f94, 0xb81d82, 0x5f6200};
    constexpr std::array<QRgb, 7> onDark{0xff9a8f, 0x7fdca0, 0xcfa8ff, 0xffbe66,
                                         0x7fd8f5, 0xff9ed8, 0xdde07a};
    return (theme::design().dark ? onDark : onLight)[(number - 1) % countOf(onLight)];
}

void drawSalvoBadge(QPainter& painter, int number, const QRectF& box) {
    drawRinged(painter, QString::number(number), colourOfSalvo(number), box);
}

void drawDoubt(QPainter& painter, int number, QPointF corner, int cellSize) {
    const QString digits = QString::number(number);
    painter.drawPixmap(
        corner, sprite(painter, {1, 1}, cellSize, 'n' + digits, [&](QPainter& artist) {
            artist.resetTransform();
            const double size = cellSize;
            if (cellSize < 36) {
                const double inset = std::max(0.0, (size - 15) / 7);
                drawSalvoBadge(
                    artist, number,
                    QRectF(0.5, 0.5, size, size).marginsRemoved(QMarginsF() + 0.5 + inset));
                return;
            }
            drawRinged(artist, "?", colourOfSalvo(number),
                       {0.23 * size, 0.23 * size, 0.62 * size, 0.62 * size});
            artist.setFont(theme::font(qRound(0.27 * size), true));
            artist.drawText(QPointF(0.06 * size, 0.26 * size), digits);
        }));
}

} // namespace seabattle
