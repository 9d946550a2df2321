#include "history/trophy_shelf.h"

#include "text/names.h"
#include "theme/art.h"
#include "theme/faces.h"
#include "theme/theme.h"
#include "widgets/fitting.h"

#include <QPainterPath>

namespace seabattle {

namespace {

void drawCentred(QPainter& painter, const QString& text, const QRect& box, QFont font,
                 const QColor& colour) {
    shrinkToFit(font, text, box.size(), 10);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, int{Qt::AlignHCenter} | Qt::TextWordWrap, text);
}

} // namespace

TrophyShelf::TrophyShelf(QWidget* parent) : QWidget(parent) {
    setObjectName("shelf");
    setFocusPolicy(Qt::TabFocus);
}

TrophyShelf::Shelf TrophyShelf::shelfOf(const QString& presetId, std::vector<Played> games) {
    std::erase_if(games, [&](const Played& game) { return game.entry->rules != presetId; });
    const Trophies trophies = trophiesOf(games);
    Shelf shelf{Names::ofRules(presetId), tr("%n win(s)", nullptr, trophies.wins)};
    for (const Medal& medal : trophies.medals)
        shelf.medals.insert(medal.second);
    // Shots compare only on one board, so it is that of the latest win.
    std::erase_if(games, [](const Played& game) { return !setsRecords(game); });
    if (games.empty())
        return shelf;
    const HistoryEntry& latest = *games.back().entry;
    const Played best = std::ranges::min(games, {}, [&](const Played& game) {
        return std::pair(game.entry->width != latest.width, game.side().shots);
    });
    //: %1 is the size of a board, such as 10×10.
    shelf.results += '\n' + tr("Best on %1: %n shot(s)", nullptr, best.side().shots)
                                .arg(Names::ofSize(latest.width, latest.height));
    return shelf;
}

void TrophyShelf::showGames(const QString& name, const QString& face,
                            const std::vector<Played>& games) {
    const Trophies all = trophiesOf(games);
    m_name = name;
    m_face = face;
    m_totals = tr("%n game(s)", nullptr, all.games) + " · " + tr("%n win(s)", nullptr, all.wins) +
               " · " + tr("%n medal(s)", nullptr, countOf(all.medals));
    m_shelves.clear();
    QStringList told;
    for (const Preset& preset : presets()) {
        const Shelf& shelf = m_shelves.emplace_back(shelfOf(preset.id.c_str(), games));
        told << shelf.name + ": " + tr("%n medal(s)", nullptr, countOf(shelf.medals)) + ", " +
                    shelf.results;
    }
    setAccessibleName(m_name + ": " + m_totals);
    setAccessibleDescription(told.join('\n'));
    update();
}

void TrophyShelf::paintEvent(QPaintEvent* /*event*/) {
    if (m_shelves.empty())
        return; // The history is still being read.
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // Two rows of three places, of which the first is the person's.
    const QSize place(width() / 3, height() / 2);
    const int plankTop = place.height() - theme::zoomed(78);
    const auto boxOf = [&](int index) {
        return QRect({index % 3 * place.width(), index / 3 * place.height()},
                     QSize(place.width(), plankTop));
    };
    const int side = std::min(plankTop - 6, place.width());
    drawFace(painter, m_face, Mood::Glad,
             QRectF((place.width() - side) / 2.0, plankTop - side, side, side));
    for (int index = 0; index <= countOf(m_shelves); ++index) {
        const QRect box = boxOf(index);
        const Shelf shelf = index == 0 ? Shelf{m_name, m_totals} : m_shelves[index - 1];
        if (index > 0)
            drawShelf(painter, shelf, box);
        const QRect title(box.left() + 6, box.bottom() + theme::zoomed(12), box.width() - 12,
                          theme::zoomed(26));
        drawCentred(painter, shelf.name, title, theme::textFont(18, true), theme::ink);
        drawCentred(painter, shelf.results,
                    {title.bottomLeft(), QSize(title.width(), theme::zoomed(40))},
                    theme::textFont(14), theme::pencil);
    }
}

void TrophyShelf::drawShelf(QPainter& painter, const Shelf& shelf, const QRect& box) {
    painter.setPen(QPen(theme::ink, 2));
    painter.setBrush(QColor(0xe0, 0xa8, 0x68));
    painter.drawRoundedRect(
        QRect(box.left() + 14, box.bottom(), box.width() - 28, theme::zoomed(10)), 4, 4);
    const double side = std::min(box.height() - 8.0, (box.width() - 28) / 3.0);
    for (int i = 0; i < countOf(medalLevels); ++i) {
        const QPointF centre(box.center().x() + (i - 1) * side, box.bottom() - side / 2);
        const bool won = shelf.medals.contains(medalLevels[i]);
        drawMedal(painter, medalLevels[i], won, centre, side);
        if (won)
            continue;
        // An empty place shows whom to beat.
        painter.save();
        QPainterPath disc;
        disc.addEllipse(centre + QPointF(0, 0.1 * side), 0.27 * side, 0.27 * side);
        painter.setClipPath(disc);
        painter.setOpacity(0.6);
        drawFace(painter, faceOf(medalLevels[i]), Mood::Calm, disc.boundingRect());
        painter.restore();
    }
}

} // namespace seabattle
