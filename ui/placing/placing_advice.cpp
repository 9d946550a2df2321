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
        banner.setNews(carry->over ? tr("It fits here.")
                                   : tr("Take it to the board, or let go to put it back."));
    else if (!draft.sketch.empty() && !isShape(draft.sketch, editor.rules().shapes))
        banner.setWarning(describe(FleetEditor::Problem::NotJoined, editor.rules()));
    else if (const auto ship = editor.shipToDraw())
        banner.setNews(tr("Take a shape, or click cells to draw the ship: %n cell(s) to go.",
                          nullptr, draft.layout[*ship].decks - countOf(draft.sketch)));
    else if (editor.nextInDock() && editor.rules().shapes != Shapes::Straight)
        banner.setNews(tr("Drag the rest onto the board."));
    else if (editor.nextInDock())
        banner.setNews(tr("Drag a ship onto the board. Click it to turn it."));
    else
        banner.setNews(tr("All placed. You can still move and turn them."));
}

QString PlacingAdvice::describe(FleetEditor::Problem problem, const Rules& rules) {
    using enum FleetEditor::Problem;
    switch (problem) {
    case Overlap: return tr("Not there: something is in the way.");
    case Touching:
        return rules.touching == seabattle::Touching::None
                   ? tr("Not there: ships may not touch, even at a corner.")
                   : tr("Not there: ships may not touch along a side.");
    case NearMine: return tr("Not there: mines and minesweepers may touch nothing.");
    case FiredAt: return tr("Not there: that cell was already fired at.");
    case TooLong: return tr("Not that way: it would stick out of the board.");
    case NotJoined:
        return rules.shapes == Shapes::Free
                   ? tr("The ship’s cells must join at their sides or corners.")
                   : tr("The ship’s cells must join at their sides.");
    case NoRoom: break;
    }
    return tr("There is no room for the rest. Move something, or shuffle.");
}

} // namespace seabattle
