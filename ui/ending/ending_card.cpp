#include "ending/ending_card.h"

#include "theme/page_art.h"
#include "theme/theme.h"
#include "widgets/fitting.h"

#include <QPainter>

namespace seabattle {

EndingCard::EndingCard(QWidget* parent) : QWidget(parent) {
    setObjectName("ending");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

QSize EndingCard::sizeHint() const {
    return m_low ? minimumSizeHint() : QSize(200, 224) * theme::zoom();
}

QSize EndingCard::minimumSizeHint() const {
    return QSize(160, m_low ? 72 : 110) * theme::zoom();
}

void EndingCard::setLow(bool low) {
    m_low = low;
    updateGeometry();
}

void EndingCard::showResult(bool won, bool drawn, std::optional<int> stars) {
    m_drawn = drawn;
    m_won = won;
    m_stars = stars;
    setAccessibleName(stamp() + ' ' + praise());
    setAccessibleDescription(stars > 0 ? tr("%n star(s) out of three.", nullptr, *stars)
                                       : QString());
    update();
}

QString EndingCard::wordsForStars() const {
    return m_stars > 0 ? praise() + ' ' + accessibleDescription() : QString();
}

QString EndingCard::stamp() const {
    if (m_drawn)
        return tr("A DRAW");
    return m_won ? tr("VICTORY") : tr("GOOD GAME");
}

QString EndingCard::praise() const {
    return std::array{QString(), tr("A good start!"), tr("Well aimed!"),
                      tr("Superb aiming!")}[m_stars.value_or(0)];
}

void EndingCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double tall = height() - theme::zoomed(28);
    QRectF stampBox(0, 0, width(), 0.62 * tall);
    QRectF starsBox(0, 0.62 * tall, width(), std::min(0.36 * tall, width() / 3.2));
    if (m_low) {
        stampBox = {0, 0, width() * (m_stars ? 0.6 : 1), tall + 4};
        starsBox = {0.58 * width(), 0.15 * tall, 0.42 * width(), 0.42 * width() / 3.2};
    }
    drawStamp(painter, stampBox);
    if (m_stars)
        drawStars(painter, starsBox, *m_stars);
    QFont font = theme::textFont(19, true);
    shrinkToFit(font, praise(), {width(), theme::zoomed(28)}, 11);
    painter.setFont(font);
    painter.setPen(theme::ink);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, praise());
}

void EndingCard::drawStamp(QPainter& painter, const QRectF& box) const {
    const QString word = stamp();
    const QColor colour = m_won ? theme::redPen : theme::ink;
    const double high = 0.66 * box.height();
    const double wide = std::min(box.width() - 24, 3.6 * high);
    const QRectF frame(-wide / 2, -high / 2, wide, high);
    painter.save();
    painter.translate(box.center());
    painter.rotate(m_won ? -6 : -3);
    painter.setPen(QPen(colour, 3.5));
    painter.drawRoundedRect(frame, 10, 10);
    painter.setPen(QPen(colour, 1.3));
    painter.drawRoundedRect(frame.adjusted(5, 5, -5, -5), 6, 6);
    QFont font = theme::font(qRound(0.5 * high), true);
    while (QFontMetrics(font).horizontalAdvance(word) > wide - 22 && font.pixelSize() > 9)
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.drawText(frame, Qt::AlignCenter, word);
    painter.restore();
}

} // namespace seabattle
