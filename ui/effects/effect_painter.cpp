#include "effects/effect_painter.h"

#include "theme/art.h"
#include "theme/sprite.h"
#include "theme/theme.h"

#include "effects/weapon_effects.h"
#include <QEasingCurve>

namespace seabattle {

namespace {

/// Explosions stay loud on a board of small cells.
constexpr int smallestUnit = 30;

bool inSpace() {
    return !theme::design().water;
}

double unitOf(const Stage& stage) {
    return std::max(stage.board.cellSize, smallestUnit);
}

QPointF middleOf(const Stage& stage, Cell cell) {
    return QRectF(stage.board.rectOf(cell)).center();
}

/// How far `progress` is through the span from `from` to `to`.
double within(double progress, double from, double to) {
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

double flown(const Effect& effect, int now) {
    return within(now, effect.start, effect.landing());
}

QPointF shellAt(const Effect& effect, const Stage& stage, double progress) {
    const QLineF path(stage.gun, middleOf(stage, effect.cell));
    const double lift = inSpace() || effect.dying ? 0 : std::min(0.6 * path.length(), 300.0);
    return path.pointAt(progress) - QPointF(0, lift * progress * (1 - progress));
}

constexpr double trailLength = 0.35;

void drawFlight(QPainter& painter, const Effect& effect, const Stage& stage, double progress) {
    const double unit = unitOf(stage);
    const QPointF head = shellAt(effect, stage, progress);
    const double tail = std::max(0.0, progress - trailLength);
    if (inSpace()) {
        for (const auto& [colour, width] :
             {std::pair{theme::withAlpha(theme::greenPen, 110), unit / 4},
              {theme::text, unit / 14}}) {
            painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(shellAt(effect, stage, tail), head);
        }
        return;
    }
    // A torpedo leaves bubbles, and a shell a dotted line.
    painter.setPen(QPen(theme::ink, 1.5));
    painter.setBrush(effect.dying ? theme::card : theme::ink);
    const double radius = effect.dying ? unit / 10 : 0.8;
    for (int dot = 0; dot < 8; ++dot)
        painter.drawEllipse(shellAt(effect, stage, std::lerp(tail, progress, dot / 8.0)), radius,
                            radius);
    painter.translate(head);
    painter.rotate(-QLineF(shellAt(effect, stage, progress - 0.01), head).angle());
    drawArt(painter, "shell", QPointF(), 1.8 * unit);
}

void drawRipples(QPainter& painter, QPointF centre, double radius, double progress,
                 const QColor& colour) {
    painter.setOpacity(1 - progress);
    painter.setPen(QPen(colour, 2));
    painter.setBrush(Qt::NoBrush);
    for (const double share : {1.0, 0.6})
        painter.drawEllipse(centre, share * radius * (0.3 + 0.7 * progress),
                            share * radius * (0.3 + 0.7 * progress));
    painter.setOpacity(1);
}

/// Swells quickly, and then fades.
void drawPop(QPainter& painter, const char* art, QPointF centre, double side, double progress) {
    if (progress <= 0 || progress >= 1)
        return;
    painter.setOpacity(1 - within(progress, 0.65, 1));
    drawArt(painter, art, centre,
            side * QEasingCurve(QEasingCurve::OutBack)
                       .valueForProgress(0.12 + within(progress, 0, 0.45) * 0.88));
    painter.setOpacity(1);
}

void drawExplosion(QPainter& painter, QPointF centre, double unit, double progress) {
    drawPop(painter, "smoke", centre + QPointF(0.2, -0.3 - 0.6 * progress) * unit, 1.2 * unit,
            within(progress, 0.4, 1));
    drawPop(painter, "burst", centre, 2.7 * unit, within(progress, 0, 0.7));
}

void drawBubbles(QPainter& painter, QPointF centre, double unit, double progress) {
    if (inSpace() || progress <= 0)
        return;
    painter.setOpacity(1 - progress * progress);
    painter.setPen(QPen(theme::ink, 1.5));
    painter.setBrush(theme::card);
    for (const QPointF bubble : {QPointF(-0.3, 0.07), {0.05, 0.12}, {0.35, 0.09}})
        painter.drawEllipse(centre + QPointF(bubble.x(), -9 * bubble.y() * progress) * unit,
                            bubble.y() * unit, bubble.y() * unit);
    painter.setOpacity(1);
}

/// The ship heels over and fades, and then comes to rest as a wreck.
void drawGoingDown(QPainter& painter, Figure ship, const Stage& stage, double progress) {
    const QPointF middle =
        (middleOf(stage, ship.cells.front()) + middleOf(stage, ship.cells.back())) / 2;
    for (Cell& cell : ship.cells)
        cell = stage.board.turned(cell);
    const double settled = within(progress, 0.55, 0.75);
    painter.setOpacity(settled);
    drawFigure(painter, ship, stage.board.origin, stage.board.cellSize);
    const double sunk = within(progress, 0.15, 0.7);
    painter.save();
    painter.setOpacity(1 - sunk * sunk);
    painter.translate(middle + QPointF(0, 0.25 * sunk * stage.board.cellSize));
    painter.rotate(-40 * sunk / std::max(2, countOf(ship.cells)));
    painter.scale(1 - 0.2 * sunk, 1 - 0.2 * sunk);
    painter.translate(-middle);
    ship.look = Look::Afloat;
    drawFigure(painter, ship, stage.board.origin, stage.board.cellSize);
    painter.restore();
    painter.setOpacity(1);
}

void drawSinking(QPainter& painter, const Effect& effect, const Stage& stage, double progress) {
    const double unit = unitOf(stage);
    const auto markInTurn = [&](Mark mark, const Cells& cells, double share) {
        for (int i = 0; i < qRound(share * countOf(cells)); ++i)
            painter.drawPixmap(stage.board.rectOf(cells[i]).topLeft(),
                               markSprite(painter, mark, stage.board.cellSize));
    };
    const Cells decks = effect.wreck ? effect.wreck->cells : Cells{effect.cell};
    if (effect.wreck) {
        drawGoingDown(painter, *effect.wreck, stage, progress);
        markInTurn(Mark::Hit, decks, within(progress, 0.6, 0.78));
    }
    if (stage.border)
        markInTurn(*stage.border, effect.border.cells(), within(progress, 0.66, 0.98));
    for (int i = 0; i < countOf(decks); ++i) {
        const double delay = 0.05 + 0.15 * i / countOf(decks);
        drawPop(painter, "burst", middleOf(stage, decks[i]), 1.5 * unit,
                within(progress, delay, delay + 0.2));
        drawBubbles(painter, middleOf(stage, decks[i]), unit, within(progress, 0.3, 0.75));
    }
    drawExplosion(painter, middleOf(stage, effect.cell), 1.2 * unit, within(progress, 0, 0.45));
}

/// The card of a loss as a small board of its own, with the ship along its first row.
Stage stageOfLoss(const Effect& effect, const Stage& stage) {
    const QRect board = stage.board.grid();
    const int decks = countOf(effect.lost->cells);
    Stage card;
    card.board.cellSize =
        std::max(smallestUnit / 2, std::min(board.width() / (decks + 2), board.height() / 7));
    const int cell = card.board.cellSize;
    const int rowsDown = std::array{0, 2, -2}[effect.slot];
    card.board.origin = board.center() + QPoint(-decks * cell / 2, rowsDown * cell - cell / 2);
    return card;
}

void drawLoss(QPainter& painter, const Effect& effect, const Stage& stage, double progress) {
    const Stage card = stageOfLoss(effect, stage);
    const Cells& decks = effect.lost->cells;
    const QRect ship = card.board.rectOf(decks.front()) | card.board.rectOf(decks.back());
    const int cell = card.board.cellSize;
    painter.setPen(QPen(theme::redPen, 3));
    painter.setBrush(theme::card);
    painter.drawRoundedRect(ship.adjusted(-cell / 2, -cell * 2 / 5, cell / 2, cell * 2 / 5), 14,
                            14);
    drawSinking(painter, {.cell = decks[decks.size() / 2], .wreck = effect.lost}, card, progress);
}

void drawLanding(QPainter& painter, const Effect& effect, const Stage& stage, double progress) {
    const QPointF centre = middleOf(stage, effect.cell);
    const double unit = unitOf(stage);
    switch (effect.kind) {
    case Effect::Kind::Miss:
        drawRipples(painter, centre, 0.7 * unit, progress,
                    inSpace() ? theme::greenPen : theme::ink);
        if (!inSpace())
            drawPop(painter, "splash", centre, (effect.carried ? 1.6 : 2.7) * unit,
                    within(progress, 0, 0.8));
        break;
    case Effect::Kind::Untold:
        drawRipples(painter, centre, 0.7 * unit, progress, theme::pencil);
        drawPop(painter, "smoke", centre, 1.6 * unit, progress);
        break;
    case Effect::Kind::Ping:
    case Effect::Kind::Plane:
    case Effect::Kind::Wake: break;
    case Effect::Kind::Hit: drawExplosion(painter, centre, unit, progress); break;
    case Effect::Kind::Sinking: drawSinking(painter, effect, stage, progress); break;
    case Effect::Kind::Loss: drawLoss(painter, effect, stage, progress); break;
    case Effect::Kind::Mine:
        drawRipples(painter, centre, 2.4 * unit, progress, theme::redPen);
        for (int angle = 0; angle < 360; angle += 60)
            drawPop(painter, inSpace() ? "smoke" : "splash",
                    centre + QLineF::fromPolar(1.1 * unit, angle).p2(), (inSpace() ? 1 : 2) * unit,
                    within(progress, 0.2, 1));
        drawPop(painter, "burst", centre, 3.2 * unit, within(progress, 0, 0.6));
        break;
    case Effect::Kind::Dive:
        drawRipples(painter, centre, 1.6 * unit, progress, theme::ink);
        drawPop(painter, "burst", centre, 1.8 * unit, within(progress, 0, 0.4));
        drawBubbles(painter, centre, 1.4 * unit, within(progress, 0.2, 1));
    }
}

} // namespace

void drawEffect(QPainter& painter, const Effect& effect, const Stage& stage, int now) {
    if (now < (effect.lost || effect.carried ? effect.landing() : effect.start) ||
        now >= effect.end())
        return;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (effect.isWeapon())
        drawWeaponEffect(painter, effect, stage.board, now);
    else if (now < effect.landing())
        drawFlight(painter, effect, stage, flown(effect, now));
    else
        drawLanding(painter, effect, stage, within(now, effect.landing(), effect.end()));
    painter.restore();
}

QRect extentOf(const Effect& effect, const Stage& stage, int now) {
    if (effect.isWeapon())
        return extentOfWeapon(effect, stage.board);
    if (effect.carried && now < effect.landing())
        return {};
    if (effect.lost) {
        const Stage card = stageOfLoss(effect, stage);
        const QRect ship = card.board.rectOf(effect.lost->cells.front()) |
                           card.board.rectOf(effect.lost->cells.back());
        return ship.marginsAdded(QMargins() + qRound(2.2 * unitOf(card)));
    }
    QPolygonF points;
    double reach = 2.6;
    if (now < effect.landing()) {
        reach = 1;
        for (int step = 0; step <= 4; ++step)
            points << shellAt(effect, stage,
                              std::max(0.0, flown(effect, now) - trailLength * step / 4));
    } else {
        for (const Cell cell : effect.wreck ? effect.wreck->cells : Cells{effect.cell})
            points << middleOf(stage, cell);
    }
    const double margin = reach * unitOf(stage);
    return points.boundingRect().adjusted(-margin, -margin, margin, margin).toAlignedRect();
}

} // namespace seabattle
