#include "rules/inspection.h"

#include "rules/shapes.h"

namespace seabattle {

namespace {

/// What the waters say to the same shots; nothing for a disclosure that they cannot make.
std::optional<Event> truthOf(const Rules& rules, Waters& waters, const Event& given) {
    using Truth = std::optional<Event>;
    return match(
        given,
        [&](const Shot& told) {
            Shot shot = waters.answer(rules, told.cell);
            shot.dying = told.dying;
            return Truth(shot);
        },
        [&](const Salvo& told) { return Truth(waters.answerSalvo(told.cells)); },
        [&](const Disclosure& told) {
            return contains(waters.disclosable(told.mine), told.cell)
                       ? Truth(waters.disclose(told.cell, told.mine))
                       : Truth();
        },
        [&](const Echo& told) { return Truth(waters.answerSonar(told.cell)); },
        [](const Launch& launch) { return Truth(launch); });
}

} // namespace

Inspection::Inspection(const Rules& rules, int owner, const Fleet& fleet, const Events& answers)
    : waters(owner, fleet), fleetError(checkFleet(rules, fleet)) {
    const Layout& layout = waters.layout();
    for (int i = 0; i < countOf(layout); ++i)
        touching |= CellSet(layout[i].cells) & keepOutFor(rules, layout, layout[i].kind, i);
    for (int i = 0; i < countOf(answers); ++i) {
        if (const auto truth = truthOf(rules, waters, answers[i]); truth != answers[i])
            falseAnswers.push_back({i, answers[i], truth});
    }
}

bool canBeInspected(const Rules& rules, const Fleet& fleet) {
    CellSet taken;
    for (const Piece& piece : toLayout(fleet)) {
        for (const Cell cell : piece.cells) {
            if (!rules.onBoard(cell) || taken.contains(cell))
                return false;
            taken.insert(cell);
        }
        if (piece.decks > limits::maxDecks ||
            (piece.placed() && !isShape(piece.cells, Shapes::Free)))
            return false;
    }
    return countOf(fleet.ships) <= rules.area();
}

} // namespace seabattle
