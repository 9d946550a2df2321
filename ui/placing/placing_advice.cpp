#include "placing/placing_advice.h"

#include "rules/shapes.h"

namespace seabattle {

void PlacingAdvice::show(const FleetEditor& editor, Banner& banner) {
    const Draft& draft = editor.draft();
    if (editor.slowlyPlacing())
        banner.setNews(tr("Looking for room for all the ships… Esc stops this."));
    else if (const auto problem = editor.problem())
        banner.setWarning(describe(*problem, editor.rules()));
    else if (const auto& carry = editor.carry())
        banner.setNews(carry->over
                           ? tr("It fits here.")
                           : tr("Take it to the board, or let go to leave it in the dock."));
    else if (!draft.sketch.empty() && !isShape(draft.sketch, editor.rules().shapes))
        banner.setWarning(describe(FleetEditor::Problem::NotJoined, editor.rules()));
    else if (const auto ship = editor.shipToDraw())
        banner.setNews(tr("Take a shape, or click cells to draw the ship: %n deck(s) to go.",
                          nullptr, draft.layout[*ship].decks - countOf(draft.sketch)));
    else if (editor.nextInDock())
        banner.setNews(tr("Drag the pieces from the dock onto the board."));
    else
        banner.setNews(tr("All placed. You can still move and turn them."));
}

QString PlacingAdvice::describe(FleetEditor::Problem problem, const Rules& rules) {
    using enum FleetEditor::Problem;
    switch (problem) {
    case Overlap: return tr("It cannot lie there: another piece is in the way.");
    case Touching:
        return rules.touching == seabattle::Touching::None
                   ? tr("It cannot lie there: ships may not touch, even at a corner.")
                   : tr("It cannot lie there: ships may not touch along a side.");
    case NearMine: return tr("It cannot lie there: mines and minesweepers may touch nothing.");
    case FiredAt: return tr("It cannot lie there: that cell was already fired at.");
    case TooLong: return tr("It cannot lie that way: it would stick out of the board.");
    case NotJoined:
        return rules.shapes == Shapes::Free ? tr("All decks must be joined by sides or corners.")
                                            : tr("All decks must be joined by their sides.");
    case NoRoom: break;
    }
    return tr("No room was found for the rest. Move some pieces, or shuffle.");
}

} // namespace seabattle
