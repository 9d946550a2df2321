#include "history/day_strip.h"

#include "theme/art.h"
#include "theme/theme.h"

namespace seabattle {

DayStrip DayStrip::of(const Progress& progress, const std::vector<SavedPuzzle>& puzzles) {
    DayStrip strip;
    for (const auto& [day, shots] : progress.shots)
        strip.fleets.insert(day);
    for (const SavedPuzzle& puzzle : puzzles) {
        if (puzzle.solved && puzzle.day.isValid())
            strip.puzzles.insert(puzzle.day);
    }
    return strip;
}

int DayStrip::dayCount() const {
    std::set<QDate> all = fleets;
    all.insert(puzzles.begin(), puzzles.end());
    return countOf(all);
}

void DayStrip::draw(QPainter& painter, const QRect& room) const {
    constexpr int days = 10;
    const double wide = 1.0 * room.width() / days;
    const double high = std::min(room.height() - 6.0, 1.1 * wide);
    const double tick = std::min(wide / 2 - 3, high / 2);
    painter.setFont(theme::font(qRound(0.34 * high), true));
    for (int index = 0; index < days; ++index) {
        const QDate day = QDate::currentDate().addDays(index + 1 - days);
        const QRectF leaf(room.left() + index * wide + 1, room.bottom() - high - 2, wide - 3, high);
        painter.setPen(QPen(index == days - 1 ? theme::redPen : theme::ruling, 1.5));
        painter.setBrush(fleets.contains(day) || puzzles.contains(day) ? theme::wash : theme::card);
        painter.drawRoundedRect(leaf, 4, 4);
        painter.setPen(theme::text);
        painter.drawText(leaf, Qt::AlignHCenter | Qt::AlignTop, QString::number(day.day()));
        const QPointF foot(leaf.center().x(), leaf.bottom() - tick / 2 - 1);
        if (fleets.contains(day))
            drawArt(painter, "sight", foot - QPointF(tick / 2, 0), tick);
        if (puzzles.contains(day))
            drawArt(painter, "puzzle", foot + QPointF(tick / 2, 0), tick);
    }
}

} // namespace seabattle
