#include "rules/fleet.h"

#include "rules/shapes.h"

namespace seabattle {
namespace {

bool matchesRules(const Rules& rules, const Layout& layout) {
    return std::ranges::equal(layout, emptyLayout(rules), [](const Piece& a, const Piece& b) {
        return a.kind == b.kind && a.decks == b.decks &&
               (!a.placed() || countOf(a.cells) == a.decks);
    });
}

} // namespace

Layout emptyLayout(const Rules& rules) {
    Layout layout;
    for (const int decks : rules.ships)
        layout.push_back({PieceKind::Ship, decks});
    layout.insert(layout.end(), rules.mines, {PieceKind::Mine});
    layout.insert(layout.end(), rules.minesweepers, {PieceKind::Minesweeper});
    layout.insert(layout.end(), rules.submarines, {PieceKind::Submarine});
    return layout;
}

Layout toLayout(const Fleet& fleet) {
    Layout layout;
    for (const Cells& ship : fleet.ships)
        layout.push_back({PieceKind::Ship, countOf(ship), ship});
    const auto addEach = [&](PieceKind kind, const Cells& cells) {
        for (const Cell cell : cells)
            layout.push_back({kind, 1, {cell}});
    };
    addEach(PieceKind::Mine, fleet.mines);
    addEach(PieceKind::Minesweeper, fleet.minesweepers);
    addEach(PieceKind::Submarine, fleet.submarines);
    return layout;
}

Fleet toFleet(const Layout& layout) {
    Fleet fleet;
    for (const Piece& piece : layout) {
        const auto addTo = [&](Cells& list) {
            list.insert(list.end(), piece.cells.begin(), piece.cells.end());
        };
        switch (piece.kind) {
        case PieceKind::Ship: fleet.ships.push_back(inReadingOrder(piece.cells)); break;
        case PieceKind::Mine: addTo(fleet.mines); break;
        case PieceKind::Minesweeper: addTo(fleet.minesweepers); break;
        case PieceKind::Submarine: addTo(fleet.submarines); break;
        }
    }
    return fleet;
}

bool isComplete(const Layout& layout) {
    return std::ranges::all_of(layout, &Piece::placed);
}

Cells decksOf(const Fleet& fleet) {
    Cells decks;
    for (const Cells& ship : fleet.ships)
        decks.insert(decks.end(), ship.begin(), ship.end());
    return inReadingOrder(decks);
}

Touching touchingBetween(const Rules& rules, PieceKind a, PieceKind b) {
    if (a == PieceKind::Submarine || b == PieceKind::Submarine)
        return Touching::Any;
    if (a == PieceKind::Ship && b == PieceKind::Ship)
        return rules.touching;
    return rules.minesTouch ? Touching::Any : Touching::None;
}

CellSet keepOutFor(const Rules& rules, const Layout& layout, PieceKind kind, int except) {
    CellSet zone;
    for (int i = 0; i < countOf(layout); ++i) {
        if (i != except && layout[i].placed())
            Hull(layout[i].cells).addTo(zone, touchingBetween(rules, kind, layout[i].kind));
    }
    return zone & CellSet::wholeBoard(rules);
}

std::optional<FleetError> checkLayout(const Rules& rules, const Layout& layout) {
    if (!matchesRules(rules, layout))
        return FleetError::WrongFleet;
    Cells all;
    for (const Piece& piece : layout)
        all.insert(all.end(), piece.cells.begin(), piece.cells.end());
    if (!std::ranges::all_of(all, [&](Cell cell) { return rules.onBoard(cell); }))
        return FleetError::OffBoard;
    if (CellSet(all).size() != countOf(all))
        return FleetError::Overlap;
    for (const Piece& piece : layout) {
        if (piece.placed() && !isShape(piece.cells, rules.shapes))
            return FleetError::BadShape;
    }
    for (int i = 0; i < countOf(layout); ++i) {
        const Piece& piece = layout[i];
        if (piece.placed() && Hull(piece.cells).meets(keepOutFor(rules, layout, piece.kind, i)))
            return FleetError::Touching;
    }
    return {};
}

std::optional<FleetError> checkFleet(const Rules& rules, const Fleet& fleet) {
    return checkLayout(rules, toLayout(fleet));
}

} // namespace seabattle
