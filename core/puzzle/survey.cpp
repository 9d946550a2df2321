#include "puzzle/survey.h"

namespace seabattle::detail {

Survey::Survey(const Sea& sea) : left(sea.clues().fleet) {
    findRuns(sea);
    for (int length = limits::maxDecks; length > 0; --length) {
        if (left[length] <= 0)
            continue;
        sea.forEachBerth(length, 0, [&](const Berth& berth, int /*line*/) {
            // A ship that is whole takes its own place.
            const LineBits beside =
                length == 1 ? sea.open(berth.beside(-1)) | sea.open(berth.beside(1)) : 0;
            if ((berth.widened() & sea.open(berth.line)) == 0 && (berth.bits() & beside) == 0)
                return;
            berths[length].push_back(berth);
            forEachBit(berth.bits(), [&](int place) { reach.insert(berth.line.at(place)); });
        });
        if (!clash && countOf(berths[length]) < left[length])
            clash = {.kind = Clash::Kind::NoRoom, .length = length};
    }
    for (const Berth& run : unfinished) {
        if (const Cell cell = run.line.at(run.start); !clash && !reach.contains(cell))
            clash = {.kind = Clash::Kind::NoShip, .cell = cell, .lit = CellSet(run.cells())};
    }
}

void Survey::findRuns(const Sea& sea) {
    for (const Line line : sea.clues().lines) {
        for (LineBits rest = sea.ship(line); rest != 0;) {
            const int start = std::countr_zero(rest);
            const Berth run{line, start, std::countr_one(rest >> start)};
            rest &= ~run.bits();
            const bool ended = (run.widened() & sea.open(line)) == 0;
            if (run.length > 1)
                take(sea, run, ended);
            else if (line.axis == Line::Row &&
                     ((sea.ship(run.beside(-1)) | sea.ship(run.beside(1))) & run.bits()) == 0)
                take(sea, run,
                     ended &&
                         ((sea.open(run.beside(-1)) | sea.open(run.beside(1))) & run.bits()) == 0);
        }
    }
}

void Survey::take(const Sea& sea, const Berth& run, bool closed) {
    const bool possible = run.length <= limits::maxDecks && (!closed || sea.agreesWithParts(run));
    if (possible && !closed)
        unfinished.push_back(run);
    else if ((!possible || --left[run.length] < 0) && !clash)
        clash = {possible ? Clash::Kind::ExtraShip : Clash::Kind::NoShip,
                 {},
                 run.line.at(run.start),
                 run.length,
                 CellSet(run.cells())};
}

int Survey::longestLeft() const {
    int length = limits::maxDecks;
    while (length > 0 && left[length] <= 0)
        --length;
    return length;
}

std::optional<Clash> plainClashIn(const Sea& sea) {
    for (const Line line : sea.clues().lines) {
        const bool tooMany = sea.need(line) < 0;
        if (tooMany || (sea.isCounted(line) && sea.need(line) > std::popcount(sea.open(line))))
            return Clash{.kind = tooMany ? Clash::Kind::TooMany : Clash::Kind::TooFew,
                         .line = line,
                         .lit = sea.clues().puzzle.cellsOf(line)};
        const LineBits next = sea.ship({line.axis, line.index + 1});
        if (const LineBits touching = sea.ship(line) & ((next << 1U) | (next >> 1U));
            touching != 0) {
            const Cell cell = line.at(std::countr_zero(touching));
            return Clash{.kind = Clash::Kind::Touching,
                         .cell = cell,
                         .lit = CellSet({cell}).keepOut(Touching::None) & sea.drawing().ship};
        }
    }
    return {};
}

} // namespace seabattle::detail
