#include "history/trophy_shelf.h"

#include "text/names.h"
#include "theme/art.h"
#include "theme/faces.h"
#include "theme/theme.h"
#include "widgets/fitting.h"
#include <QHBoxLayout>

namespace seabattle {

namespace {

void drawFitted(QPainter& painter, const QString& text, const QRect& box, QFont font,
                const QColor& colour, Qt::Alignment alignment = Qt::AlignHCenter) {
    shrinkToFit(font, text, box.size(), 10);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, (alignment | Qt::AlignVCenter).toInt() | Qt::TextWordWrap, text);
}

/// Shots compare only on one board, so it is that of the latest win.
QString fewestShotsIn(std::vector<Played> games, bool weapons) {
    std::erase_if(games, [weapons](const Played& game) {
        return !setsRecords(game) || game.entry->weapons != weapons;
    });
    if (games.empty())
        return {};
    const HistoryEntry& latest = *games.back().entry;
    const Played best = std::ranges::min(games, {}, [&](const Played& game) {
        return std::pair(game.entry->width != latest.width, game.side().shots);
    });
    const QString size = " (" + Names::ofSize(latest.width, latest.height) + ')';
    return QString::number(best.side().shots) +
           (latest.width == presetSizes.front() ? QString() : size);
}

} // namespace

TrophyShelf::TrophyShelf(QWidget* parent)
    : QWidget(parent), m_aim(new AimMeter(this)), m_buttons(new QWidget(this)) {
    (new QHBoxLayout(m_buttons))->setContentsMargins({});
    setObjectName("shelf");
    setFocusPolicy(Qt::TabFocus);
}

TrophyShelf::Shelf TrophyShelf::shelfOf(const QString& presetId, std::vector<Played> games) {
    std::erase_if(games, [&](const Played& game) { return game.entry->rules != presetId; });
    const Trophies trophies = trophiesOf(games);
    Shelf shelf{Names::ofRules(presetId)};
    for (const Medal& medal : trophies.medals)
        shelf.medals.insert(medal.second);
    QStringList records{fewestShotsIn(games, false)};
    if (const QString armed = fewestShotsIn(games, true); !armed.isEmpty())
        //: %1 is the fewest shots that a game was won in.
        records << tr("%1 with weapons").arg(armed);
    shelf.best = records.join('\n').trimmed();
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
    for (const Preset& preset : presets())
        m_shelves.push_back(shelfOf(preset.id.c_str(), games));
    describe();
}

void TrophyShelf::showDeeds(const Progress& progress, const std::vector<SavedPuzzle>& puzzles) {
    m_progress = progress;
    m_days = DayStrip::of(progress, puzzles);
    QStringList counts;
    for (const Difficulty difficulty : allDifficulties)
        counts << Names::of(difficulty) + ": " +
                      QString::number(
                          std::ranges::count_if(puzzles, [&](const SavedPuzzle& puzzle) {
                              return puzzle.solved && !puzzle.own &&
                                     puzzle.difficulty == difficulty;
                          }));
    m_puzzles = counts.join("  ·  ");
    describe();
}

void TrophyShelf::describe() {
    QStringList told;
    for (const Shelf& shelf : m_shelves)
        told << shelf.name + ": " + tr("%n medal(s)", nullptr, countOf(shelf.medals)) +
                    (shelf.best.isEmpty() ? QString()
                                          : ", " + tr("Fewest shots") + ": " + shelf.best);
    told << tr("Voyage") + ": " + starsLine() << tr("Puzzles solved") + ". " + m_puzzles
         << tr("Every day") + ": " + daysLine();
    setAccessibleName(m_name + ": " + m_totals);
    setAccessibleDescription(told.join('\n'));
    update();
}

QRect TrophyShelf::personsCard() const {
    return {1, 1, width() * 3 / 10, height() - 2};
}

void TrophyShelf::addButton(QWidget& button) {
    m_buttons->layout()->addWidget(&button);
}

void TrophyShelf::resizeEvent(QResizeEvent* /*event*/) {
    const int gap = std::clamp(height() / 32, 8, 24);
    const QRect room = personsCard().adjusted(gap, 0, -gap, -gap);
    const int buttons = theme::zoomed(42);
    m_buttons->setGeometry(room.left(), room.bottom() - buttons, room.width(), buttons);
    const int high = m_aim->sizeHint().height();
    m_aim->setGeometry(room.left(), m_buttons->y() - gap - high, room.width(), high);
}

void TrophyShelf::paintEvent(QPaintEvent* /*event*/) {
    if (m_shelves.empty())
        return; // The history is still being read.
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect shelves(personsCard().topRight() + QPoint(14, 0),
                        rect().bottomRight() - QPoint(1, 1));
    painter.setPen(QPen(theme::ruling, 1.5));
    painter.setBrush(theme::card);
    for (const QRect& card : {personsCard(), shelves})
        painter.drawRoundedRect(card, 12, 12);
    drawPerson(painter);
    drawShelves(painter, shelves.adjusted(16, 8, -16, -8));
}

void TrophyShelf::drawPerson(QPainter& painter) const {
    using theme::zoomed;
    const QRect card = personsCard().adjusted(10, 8, -10, 0);
    const int room = m_aim->y() - card.top() - zoomed(64);
    const int side = std::min(room, card.width() * 4 / 5);
    const QRect face(card.center().x() - side / 2, card.top() + (room - side) / 2, side, side);
    drawFace(painter, m_face, Mood::Glad, face);
    const QRect name(card.left(), face.bottom(), card.width(), zoomed(36));
    drawFitted(painter, m_name, name, theme::textFont(26, true), theme::ink);
    drawFitted(painter, m_totals, {name.bottomLeft(), QSize(card.width(), zoomed(26))},
               theme::textFont(15), theme::pencil);
}

void TrophyShelf::drawShelves(QPainter& painter, const QRect& card) const {
    const int rowHeight = card.height() / (countOf(m_shelves) + 4);
    const int nameWidth = card.width() * 29 / 100;
    const int step = card.width() * 11 / 100;
    const double side = std::min(rowHeight - 8, step - 4);
    const auto centreOf = [&](Level level, const QRect& row) {
        return QPointF(row.left() + nameWidth + (strengthOf(level) + 0.5) * step,
                       row.bottom() - side / 2);
    };
    const auto endOf = [&](const QRect& row) {
        return row.adjusted(nameWidth + 5 * step, 0, 0, 0);
    };
    QRect row(card.topLeft(), QSize(card.width(), rowHeight - 7));
    for (const Level level : levelsByStrength)
        drawFace(painter, faceOf(level), Mood::Calm,
                 {centreOf(level, row) - QPointF(side, side) / 2, QSizeF(side, side)});
    drawFitted(painter, tr("Fewest shots"), endOf(row), theme::textFont(14), theme::pencil,
               Qt::AlignRight);
    const auto nextShelf = [&](const QString& name) {
        row.translate(0, rowHeight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xe6, 0xb8, 0x7c));
        painter.drawRoundedRect(QRect(row.bottomLeft(), QSize(row.width(), 6)), 3, 3);
        drawFitted(painter, name, {row.topLeft(), QSize(nameWidth, row.height())},
                   theme::textFont(18, true), theme::ink, Qt::AlignLeft);
    };
    for (const Shelf& shelf : m_shelves) {
        nextShelf(shelf.name);
        for (const Level level : levelsByStrength)
            drawMedal(painter, level, shelf.medals.contains(level), centreOf(level, row), side);
        drawFitted(painter, shelf.best, endOf(row), theme::textFont(18), theme::text,
                   Qt::AlignRight);
    }
    nextShelf(tr("Voyage"));
    for (int island = 0; island < islandCount; ++island) {
        painter.setOpacity(m_progress.hasIsland(island) ? 1 : 0.13);
        drawArt(painter, keepsakeArt(island), centreOf(levelsByStrength[island], row), side);
    }
    painter.setOpacity(1);
    drawFitted(painter, starsLine(), endOf(row), theme::textFont(18), theme::text, Qt::AlignRight);
    nextShelf(tr("Every day"));
    m_days.draw(painter, {row.left() + nameWidth, row.top(), 5 * step, row.height()});
    drawFitted(painter, daysLine(), endOf(row), theme::textFont(18), theme::text, Qt::AlignRight);
    nextShelf(tr("Puzzles solved"));
    drawFitted(painter, m_puzzles, row.adjusted(nameWidth, 0, 0, 0), theme::textFont(18),
               theme::text);
}

} // namespace seabattle
