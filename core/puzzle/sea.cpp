#include "puzzle/sea.h"

namespace seabattle::detail {

Cells Berth::cells() const {
    Cells all;
    forEachBit(bits(), [&](int place) { all.push_back(line.at(place)); });
    return all;
}

Clues::Clues(const Puzzle& given)
    : puzzle(given),
      lines(given.lines()),
      whole{(1U << countOf(given.columns)) - 1, (1U << countOf(given.rows)) - 1} {
    for (const int length : given.ships)
        ++fleet[length];
    for (const auto& [cell, part] : given.given) {
        if (part == Given::Water)
            continue;
        if (part != Given::Boat)
            longParts.insert(cell);
        for (const Line::Axis axis : {Line::Row, Line::Column}) {
            const bool level = axis == Line::Row;
            ByLine<LineBits>* kind = part == Given::Middle ? &middles : &crossing;
            if (part == (level ? Given::Left : Given::Top))
                kind = &firsts;
            else if (part == (level ? Given::Right : Given::Bottom))
                kind = &lasts;
            (*kind)[Line::through(cell, axis)] |= 1U << (level ? cell.column : cell.row);
        }
    }
}

Sea::Sea(const Clues& clues, const Drawing& known) : m_clues(&clues) {
    for (const Line line : clues.lines) {
        m_open[line] = clues.whole[line.axis];
        m_need[line] = static_cast<std::int16_t>(
            clues.puzzle.countsOf(line.axis)[line.index].value_or(2 * uncounted));
        m_spent[line.axis] |= m_need[line] == 0 ? 1U << line.index : 0;
    }
    add(clues.puzzle.givenCells());
    add(known);
}

Drawing Sea::drawing() const {
    Drawing known;
    for (Line row; row.index < countOf(m_clues->puzzle.rows); ++row.index) {
        known.ship.addToRow(row.index, m_ship[row]);
        known.water.addToRow(row.index, m_clues->whole[Line::Row] & ~m_ship[row] & ~m_open[row]);
    }
    return known;
}

void Sea::addShip(Line line, LineBits bits) {
    const auto fill = [this](Line any, int place) {
        m_ship[any] |= 1U << place;
        m_open[any] &= ~(1U << place);
        m_spent[any.axis] |= --m_need[any] <= 0 ? 1U << any.index : 0;
    };
    forEachBit(bits & m_open[line], [&](int place) {
        fill(line, place);
        fill(line.across(place), line.index);
    });
}

void Sea::addWater(Line line, LineBits bits) {
    forEachBit(bits & m_open[line],
               [&](int place) { m_open[line.across(place)] &= ~(1U << line.index); });
    m_open[line] &= ~bits;
}

void Sea::add(const Drawing& proved) {
    for (Line row; row.index < countOf(m_clues->puzzle.rows); ++row.index) {
        addShip(row, proved.ship.row(row.index));
        addWater(row, proved.water.row(row.index));
    }
}

void Sea::addDeck(Cell cell) {
    const Berth deck{{Line::Row, cell.row}, cell.column};
    addShip(deck.line, deck.bits());
    for (const int step : {-1, 1})
        addWater(deck.beside(step), deck.widened() & ~deck.bits());
}

void Sea::put(const Berth& berth) {
    addShip(berth.line, berth.bits());
    for (const int step : {-1, 0, 1})
        addWater(berth.beside(step), berth.widened());
}

bool Sea::agreesWithParts(const Berth& berth) const {
    const Clues& clues = *m_clues;
    const Line line = berth.line;
    if (berth.length == 1)
        return !clues.longParts.contains(line.at(berth.start));
    const LineBits first = 1U << berth.start;
    const LineBits last = first << (berth.length - 1);
    return (berth.bits() &
            (clues.crossing[line] | (clues.firsts[line] & ~first) | (clues.lasts[line] & ~last) |
             (clues.middles[line] & (first | last)))) == 0;
}

bool Sea::fits(const Berth& berth) const {
    const Line line = berth.line;
    const LineBits fresh = berth.bits() & ~m_ship[line];
    const LineBits neighbours =
        (m_ship[line] & ~berth.bits()) | m_ship[berth.beside(-1)] | m_ship[berth.beside(1)];
    return (fresh & ~usable(line)) == 0 && (neighbours & berth.widened()) == 0 &&
           std::popcount(fresh) <= m_need[line] && agreesWithParts(berth);
}

std::optional<Line> Sea::starved() const {
    for (const Line line : m_clues->lines) {
        if (m_need[line] != 0 && isCounted(line) &&
            (m_need[line] < 0 || std::popcount(usable(line)) < m_need[line]))
            return line;
    }
    return {};
}

} // namespace seabattle::detail
