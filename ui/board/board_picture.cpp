#include "board/board_picture.h"

#include "engine/deduction/proofs.h"
#include "rules/piece_faults.h"
#include "text/names.h"

namespace seabattle {
namespace {

/// The class of the sunk ship that the reports put on these cells.
std::optional<ShipClass> classOfWreck(const Evidence& evidence, const Cells& wreck) {
    for (int ship = 0; ship < countOf(evidence.clues); ++ship) {
        if (!evidence.tally.afloat[ship] &&
            (evidence.rules.relocation ||
             (evidence.rules.ships[ship] == countOf(wreck) && evidence.allows(ship, Hull(wreck)))))
            return classOfPiece(evidence.rules, ship);
    }
    return {};
}

void drawDeduced(BoardPicture& picture, const DeducedBoard& deduced) {
    const Evidence& evidence = deduced.evidence;
    for (const Cells& wreck : deduced.wrecks)
        picture.figures.push_back(
            {PieceKind::Ship, wreck, Look::Sunk, classOfWreck(evidence, wreck)});
    for (const auto& [kind, cells] : {std::pair{PieceKind::Mine, evidence.mines},
                                      {PieceKind::Minesweeper, evidence.minesweepers},
                                      {PieceKind::Submarine, evidence.submarines}}) {
        for (const Cell cell : cells.cells())
            picture.figures.push_back({kind, {cell}, Look::Sunk});
    }
    picture.marks[Mark::Hit] = deduced.hits | evidence.submarines;
    picture.marks[Mark::Miss] = deduced.misses;
    for (const Salvo& salvo : evidence.salvos)
        picture.marks[Mark::Maybe] |= CellSet(salvo.cells) - deduced.hits - deduced.misses;
}

void drawFromWaters(BoardPicture& picture, const DeducedBoard& deduced, const Waters& waters,
                    Look afloat) {
    CellSet targets = deduced.hits; // A ship that has moved leaves its hits behind.
    CellSet occupied;
    for (int index = 0; index < countOf(waters.layout()); ++index) {
        const Piece& piece = waters.layout()[index];
        if (!piece.placed())
            continue; // Missing from an inspected sheet.
        picture.figures.push_back({piece.kind, piece.cells,
                                   waters.isSunk(piece) ? Look::Sunk : afloat,
                                   classOfPiece(deduced.evidence.rules, index)});
        const bool target = piece.kind == PieceKind::Ship || piece.kind == PieceKind::Submarine;
        (target ? targets : occupied) |= CellSet(piece.cells);
    }
    picture.marks[Mark::Hit] = waters.fired() & targets;
    picture.marks[Mark::Miss] = waters.fired() - targets - occupied;
}

/// The latest turn's cells; once the turn has passed, all that were fired at before it did.
CellSet lastShots(const PlayerView& view, int board) {
    const bool stillFiring = view.pending && view.pending->player != board;
    CellSet cells;
    bool found = false;
    for (int index = countOf(view.turns) - 1; index >= 0; --index) {
        const Turn& turn = view.turns[index];
        const CellSet told = cellsOf(turn, board);
        if (found && (turn.player == board || stillFiring))
            break;
        cells |= told;
        found = found || boardOf(turn.events.front()) == board || !told.empty();
    }
    return cells;
}

void tagHits(BoardPicture& picture, const PlayerView& view, int board) {
    if (picture.showsFleet ||
        (view.rules.report != Report::Named && view.rules.report != Report::SunkNamed))
        return;
    // A wreck is drawn as the ship that it was.
    CellSet wrecks;
    for (const Figure& figure : picture.figures)
        wrecks |= CellSet(figure.cells);
    const QStringList tags = Names::tagsOf(view.rules);
    for (const Event& event : view.eventsOn(board)) {
        if (const auto* shot = shotOf(event);
            shot != nullptr && shot->ship && !wrecks.contains(shot->cell))
            picture.tags[shot->cell] = {tags[*shot->ship], Names::ofPiece(view.rules, *shot->ship)};
    }
}

void markEchoes(BoardPicture& picture, const DeducedBoard& deduced, bool markBorder) {
    const Evidence& evidence = deduced.evidence;
    const CellSet empty = markBorder ? deduced.emptyBorder() | evidence.quiet : CellSet();
    const std::vector<Sounding> open = evidence.openSoundings();
    for (const Sounding& sounding : evidence.soundings) {
        const bool unexplained = std::ranges::count(open, sounding.ring, &Sounding::ring) > 0;
        picture.echoes.push_back({sounding.echo, unexplained
                                                     ? sounding.ring - evidence.tally.fired - empty
                                                     : CellSet()});
    }
    if (markBorder && !evidence.soundings.empty()) {
        picture.marks[Mark::Quiet] = evidence.quiet - evidence.tally.fired - deduced.emptyBorder();
        for (const Mark hatching : {Mark::Border, Mark::SubmarineBorder})
            picture.marks[hatching] -= picture.marks[Mark::Quiet];
    }
}

void markSpecialShots(BoardPicture& picture, const PlayerView& view, int board) {
    for (const Event& event : view.eventsOn(board)) {
        if (isDyingShot(event))
            picture.marks[Mark::DyingShot] |= CellSet(cellsOf(event));
    }
    if (const auto& next = view.pending;
        next && next->player == board && next->must == Must::Answer) {
        if (next->weapon == Weapon::Sonar)
            picture.sight = Sight{Weapon::Sonar, next->called};
        else
            picture.marks[Mark::Picked] =
                CellSet(next->weapon ? Cells{next->called.front()} : next->called);
        if (next->weapon)
            picture.lit = CellSet(next->called);
    }
    if (const auto& inspection = view.inspections[board]) {
        picture.marks[Mark::Disputed] = inspection->touching;
        for (const PieceFault& fault : pieceFaultsOf(view.rules, inspection->waters.layout()))
            picture.marks[Mark::Disputed] |= CellSet(fault.cells);
        for (const FalseAnswer& answer : inspection->falseAnswers)
            picture.marks[Mark::Disputed] |= CellSet(cellsOf(answer.given));
    }
}

} // namespace

Sight Sight::of(const Evidence& evidence, Weapon weapon, const Cells& aim) {
    return {weapon, aim,
            weapon == Weapon::Sonar
                ? CellSet()
                : CellSet(pathOf(evidence.rules, {0, weapon, aim}, evidence.tally.fired))};
}

CellSet cellsOf(const Turn& turn, int board) {
    CellSet cells;
    for (const Event& event : turn.events) {
        if (boardOf(event) == board && !weaponOf(event))
            cells |= CellSet(cellsOf(event));
    }
    return cells;
}

std::vector<Turn> salvosOf(const PlayerView& view, int player) {
    std::vector<Turn> salvos = view.turns;
    std::erase_if(salvos, [&](const Turn& turn) { return turn.player != player; });
    return salvos;
}

BoardPicture pictureOf(const PlayerView& view, int board, const DeducedBoard& deduced,
                       bool markBorder) {
    BoardPicture picture{.showsFleet = view.waters[board].has_value()};
    if (const auto& waters = view.waters[board])
        drawFromWaters(picture, deduced, *waters,
                       view.player == board || !view.outcome ? Look::Afloat : Look::Revealed);
    else
        drawDeduced(picture, deduced);

    const Tally& tally = deduced.evidence.tally;
    if (markBorder && !view.inspections[board])
        picture.marks[tally.submarinesAfloat > 0 ? Mark::SubmarineBorder : Mark::Border] =
            deduced.hatched();
    picture.marks[Mark::FlaggedShip] = tally.disclosedShips;
    picture.marks[Mark::FlaggedMine] = tally.disclosedMines;
    // Beside the rings of a salvo's possible hits, a ring around a miss would mislead.
    if (view.rules.report != Report::Summary || view.player == board)
        picture.marks[Mark::LastShot] = lastShots(view, board);
    markEchoes(picture, deduced, markBorder && !view.inspections[board]);
    markSpecialShots(picture, view, board);
    tagHits(picture, view, board);
    if (view.rules.firesSalvos()) {
        int number = 0;
        for (const Turn& salvo : salvosOf(view, opponentOf(board))) {
            ++number;
            for (const Cell cell : cellsOf(salvo, board).cells())
                picture.salvoNumbers[cell] = number;
        }
    }
    return picture;
}

void addOdds(BoardPicture& picture, const DeducedBoard& deduced, const Odds& odds) {
    if (!odds.believable())
        return;
    const Evidence& evidence = deduced.evidence;
    const CellSet unsettled = evidence.rules.report == Report::Summary
                                  ? CellSet::wholeBoard(evidence.rules) - deduced.hits
                                  : evidence.unfired();
    for (const Cell cell : unsettled.cells()) {
        if (odds.chance[cell] > 0)
            picture.odds[cell] = odds.chance[cell];
    }
}

void addProvedEmpty(BoardPicture& picture, const DeducedBoard& deduced, const Odds& odds) {
    for (const Cell cell : deduced.evidence.unfired().cells()) {
        if (odds.chance[cell] == 0 && !picture.settles(cell) &&
            !picture.has(Mark::FlaggedMine, cell))
            picture.marks[Mark::ProvedEmpty].insert(cell);
    }
}

void lightShip(BoardPicture& picture, const DeducedBoard& deduced, int ship) {
    constexpr int mostDashed = 8;
    if (deduced.places.empty() || !deduced.places[ship]) {
        picture.lit = placesOfHits(deduced, ship);
        return;
    }
    const std::vector<Hull>& places = *deduced.places[ship];
    for (const Hull& place : places)
        place.addTo(picture.lit);
    if (countOf(places) <= mostDashed && deduced.evidence.rules.shapes == Shapes::Straight)
        picture.places = places;
}

} // namespace seabattle
