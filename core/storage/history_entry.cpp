#include "storage/history_entry.h"

#include "engine/coach/summary.h"
#include "record/play_json.h"
#include "rules/presets.h"
#include "rules/variants.h"
#include <QTimeZone>

namespace seabattle {

namespace {

constexpr int firstShotsKept = 5;
constexpr int gameFields = 8;
constexpr int sideFields = 6;

Cells firstShotsOn(const Events& events) {
    Cells cells;
    for (const Event& event : events) {
        if (countOf(cells) < firstShotsKept && isFire(event))
            std::ranges::copy(cellsOf(event), std::back_inserter(cells));
    }
    return cells;
}

/// Two letters to a cell.
QByteArray packed(const Cells& cells) {
    QByteArray text;
    for (const Cell cell : cells)
        text.append(static_cast<char>('a' + cell.row)).append(static_cast<char>('A' + cell.column));
    return text;
}

Cells unpacked(const QByteArray& text) {
    Cells cells(text.size() / 2);
    for (qsizetype i = 0; i < countOf(cells); ++i)
        cells[i] = {text[2 * i] - 'a', text[2 * i + 1] - 'A'};
    return cells;
}

QByteArray numberOrBlank(std::optional<int> number) {
    return number ? QByteArray::number(*number) : QByteArray();
}

} // namespace

HistoryEntry HistoryEntry::beforePlay(const GameRecord& record) {
    HistoryEntry entry{.title = record.title.simplified(),
                       .width = record.rules.width,
                       .height = record.rules.height,

                       .assisted = record.assisted,
                       .practice = record.practice,
                       .weapons = record.rules.hasWeapons()};
    if (record.isDaily())
        entry.rules = dailyRules;
    else if (const Preset* preset = presetOf(record.rules))
        entry.rules = preset->id.c_str();
    else if (const Variant* variant = variantOf(record.rules))
        entry.rules = variant->id.c_str();
    for (const int player : {0, 1}) {
        entry.sides[player].name = shortened(record.seats[player].name, longestName);
        entry.sides[player].level = record.seats[player].level;
        entry.sides[player].player = playerIn(record.seats, player);
        entry.sides[player].away =
            !record.seats[player].level && entry.sides[player].player.isEmpty();
    }
    return entry;
}

HistoryEntry HistoryEntry::of(const QString& id, const GameRecord& record) {
    const PlayerView view = replay(record).view({});
    HistoryEntry entry = beforePlay(record);
    entry.id = id;
    entry.winner = view.outcome.value().winner;
    entry.drawn = view.outcome->drawn;
    entry.annulled = !view.outcome->counts();
    for (int player = 0; player < countOf(record.fleets); ++player) {
        Side& side = entry.sides[player];
        side.shots = summarise(view, player).shots;
        side.firstShots = firstShotsOn(view.eventsOn(opponentOf(player)));
        for (const Cells& ship : record.inspected[player].value_or(record.fleets[player]).ships)
            side.decks.insert(side.decks.end(), ship.begin(), ship.end());
    }
    if (record.isHunt())
        entry.sides[record.first].decks.clear();
    return entry;
}

QByteArray HistoryEntry::write() const {
    const auto number = [](int value) { return QByteArray::number(value); };
    QByteArrayList fields{id.toUtf8(),
                          rules.toUtf8(),
                          title.toUtf8(),
                          number(width),
                          number(height),
                          number(winner),
                          number((assisted ? 1 : 0) + (practice ? 2 : 0) + (drawn ? 4 : 0) +
                                 (sides[0].away ? 8 : 0) + (sides[1].away ? 16 : 0) +
                                 (annulled ? 32 : 0) + (weapons ? 64 : 0)),
                          number((rated ? 1 : 0) + (aimRated ? 2 : 0))};
    for (const Side& side : sides)
        fields << side.name.toUtf8()
               << (side.level ? number(static_cast<int>(*side.level)) : QByteArray())
               << number(side.shots) << numberOrBlank(side.skill) << packed(side.decks)
               << packed(side.firstShots);
    fields << sides[0].player.text().toLatin1() << sides[1].player.text().toLatin1()
           << numberOrBlank(sides[0].aim) << numberOrBlank(sides[1].aim);
    const QByteArray line = fields.join('\t');
    return line + '\t' + number(qChecksum(line));
}

std::optional<HistoryEntry> HistoryEntry::read(const QByteArray& line) {
    const QByteArrayList fields = line.split('\t');
    // Released lines end before the players' ids and their aim.
    const bool hasIds = fields.size() == gameFields + 2 * sideFields + 5;
    if ((!hasIds && fields.size() != gameFields + 2 * sideFields + 1) ||
        fields.back().toInt() != qChecksum(QByteArrayView(line).first(line.lastIndexOf('\t'))))
        return {};
    const int flags = fields[6].toInt();
    HistoryEntry entry{fields[0],
                       fields[1],
                       fields[2],
                       std::clamp(fields[3].toInt(), limits::minSide, limits::maxSide),
                       std::clamp(fields[4].toInt(), limits::minSide, limits::maxSide),
                       fields[5].toInt() & 1,
                       (flags & 1) != 0,
                       (flags & 2) != 0,
                       (fields[7].toInt() & 1) != 0};
    entry.aimRated = (fields[7].toInt() & 2) != 0;
    entry.drawn = (flags & 4) != 0;
    entry.annulled = (flags & 32) != 0;
    entry.weapons = (flags & 64) != 0;
    auto field = fields.begin() + gameFields;
    for (Side& side : entry.sides) {
        side = {.name = field[0],
                .shots = field[2].toInt(),
                .decks = unpacked(field[4]),
                .firstShots = unpacked(field[5])};
        if (!field[1].isEmpty())
            side.level =
                static_cast<Level>(std::clamp(field[1].toInt(), 0, countOf(levelWords) - 1));
        if (!field[3].isEmpty())
            side.skill = field[3].toInt();
        field += sideFields;
    }
    entry.sides[0].away = (flags & 8) != 0;
    entry.sides[1].away = (flags & 16) != 0;
    for (const int player : {0, 1}) {
        entry.sides[player].player =
            hasIds ? PlayerId::from(field[player]) : playerIn(entry.seats(), player);
        if (hasIds && !field[2 + player].isEmpty())
            entry.sides[player].aim = std::clamp(field[2 + player].toInt(), 0, 300);
    }
    return entry;
}

QDateTime HistoryEntry::finished() const {
    const auto part = [this](int from, int digits) {
        return QStringView(id).mid(from, digits).toInt();
    };
    return QDateTime({part(0, 4), part(4, 2), part(6, 2)}, {part(9, 2), part(11, 2), part(13, 2)},
                     QTimeZone::utc())
        .toLocalTime();
}

std::array<Seat, 2> HistoryEntry::seats() const {
    const auto seatOf = [](const Side& side) {
        return Seat{side.name,
                    side.level,
                    side.away ? Whereabouts::AtAnotherPc : Whereabouts::Here,
                    {},
                    side.player};
    };
    return {seatOf(sides[0]), seatOf(sides[1])};
}

bool HistoryEntry::isSamePlayAs(const HistoryEntry& other) const {
    return std::ranges::equal(sides, other.sides, [](const Side& a, const Side& b) {
        return a.away == b.away && a.shots == b.shots && a.firstShots == b.firstShots &&
               (a.decks == b.decks || a.decks.empty() || b.decks.empty());
    });
}

} // namespace seabattle
