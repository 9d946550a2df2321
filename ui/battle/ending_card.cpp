#include "battle/ending_card.h"

#include "engine/coach/review.h"
#include "theme/theme.h"
#include "widgets/fitting.h"

#include <QPainter>

namespace seabattle {

namespace {

/// In a classic game, Cadet's skill earns two stars and Mate's three.
int starsFor(double skill) {
    return 1 + (skill >= 70 ? 1 : 0) + (skill >= 88 ? 1 : 0);
}

} // namespace

EndingCard::EndingCard(QWidget* parent) : QWidget(parent) {
    setObjectName("ending");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void EndingCard::showGame(const Perspective& game) {
    setVisible(game.over());
    // With two people, the stars are the winner's.
    const auto rated = game.over()
                           ? std::optional(game.seats.you().value_or(game.view.outcome->winner))
                           : std::nullopt;
    m_won = rated && rated == game.view.outcome->winner;
    if (std::exchange(m_rated, rated) != rated) {
        m_stars = 0;
        m_rater.cancel();
        if (rated)
            m_rater.run(
                [rules = game.rules(), turns = game.view.turns, player = *rated](
                    const std::stop_token& stop) { return skillOf(rules, turns, player, stop); },
                [this](std::optional<double> skill) {
                    m_stars = skill ? starsFor(*skill) : 0;
                    setAccessibleName(praise());
                    update();
                });
    }
    setAccessibleName(praise());
    update();
}

QString EndingCard::praise() const {
    return std::array{QString(), tr("A good start!"), tr("Well aimed!"),
                      tr("Superb aiming!")}[m_stars];
}

void EndingCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double tall = height() - 22;
    drawStamp(painter, {0, 0, 1.0 * width(), 0.62 * tall});
    if (m_stars > 0 || m_rater.busy())
        drawStars(painter, {0, 0.62 * tall, 1.0 * width(), 0.38 * tall});
    QFont font = theme::font(17, true);
    shrinkToFit(font, praise(), {width(), 24}, 11);
    painter.setFont(font);
    painter.setPen(theme::ink);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, praise());
}

void EndingCard::drawStamp(QPainter& painter, const QRectF& box) const {
    const QString word = m_won ? tr("VICTORY") : tr("GOOD GAME");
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

void EndingCard::drawStars(QPainter& painter, const QRectF& box) const {
    for (int star = 0; star < 3; ++star) {
        const double radius = box.height() * (star == 1 ? 0.5 : 0.42);
        const QPointF centre = box.center() + QPointF((star - 1) * box.height(), 0);
        QPolygonF points;
        for (int point = 0; point < 10; ++point)
            points << centre + QLineF::fromPolar(point % 2 == 0 ? radius : 0.46 * radius,
                                                 90 + 36 * point + 12 * (1 - star))
                                   .p2();
        const bool earned = star < m_stars;
        painter.setPen(QPen(earned ? theme::ink : theme::faintPencil, 2,
                            earned ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(earned ? theme::allColours.front().highlighter : QBrush());
        painter.drawPolygon(points);
    }
}

} // namespace seabattle
