#include "support/playing.h"

#include "engine/dutchman.h"

#include <QListWidget>

namespace seabattle::testing {
namespace {

void liftCurtains(Desk& desk) {
    while (desk.find("lift") != nullptr)
        desk.click("lift");
}

void clickCells(Desk& desk, int board, const Cells& chosen) {
    for (const Cell cell : chosen)
        desk.click(desk.pointOf(cell, "board" + QString::number(board)));
}

/// Makes one decision through the window, as the computer would for that player.
void decideByHand(Desk& desk, const Decision& decision, int step) {
    if (decision.must == Must::Place) {
        desk.click("ready");
        return;
    }
    const Move move = decide(desk.session().privateView(decision.player), Level::Mate, 1);
    if (decision.discloses()) {
        clickCells(desk, decision.player, move.cells);
    } else if (decision.must == Must::Fire) {
        clickCells(desk, opponentOf(decision.player), move.cells);
        if (desk.session().rules().firesSalvos())
            desk.click("fire");
    } else if (step % 3 == 0 && !move.cells.empty()) {
        desk.click("redraw");
        for (const Cell cell : move.cells)
            desk.click(desk.pointOf(cell));
        desk.click("ready");
    } else {
        desk.click(step % 3 == 1 ? "stay" : "flee");
    }
}

void answerShot(Desk& desk, const Decision& decision, Waters& sheet) {
    const Rules& rules = desk.session().rules();
    const Shot shot = sheet.answer(rules, decision.called.front());
    const QStringList keys{"sayMiss", "sayHit",         "saySunk",
                           "sayMine", "sayMinesweeper", "saySubmarine"};
    desk.click(shot.ship ? "sayShip" + QString::number(*shot.ship)
                         : keys[static_cast<int>(shot.result)]);
    if (desk.text("news").startsWith("Which hits")) {
        clickCells(desk, decision.player, shot.outline);
        desk.click("saySunk");
    }
    if (rules.relocation && shot.result == Result::Hit) {
        Random random(sheet.fired().size());
        sheet.relocate(randomRelocation(rules, sheet.fired(),
                                        (CellSet(sheet.layout()[0].cells) - sheet.fired()).size(),
                                        random));
    }
}

void decideFromPaper(Desk& desk, const Decision& decision, Waters& sheet) {
    if (decision.discloses()) {
        const bool mine = decision.must == Must::DiscloseMine;
        clickCells(desk, decision.player,
                   {sheet.disclose(sheet.disclosable(mine).front(), mine).cell});
    } else if (desk.session().rules().report == Report::Summary) {
        for (const int ship : sheet.answerSalvo(decision.called).hits)
            desk.click("sayShip" + QString::number(ship));
        desk.click("sendSalvo");
    } else {
        answerShot(desk, decision, sheet);
    }
}

} // namespace

bool playToTheEnd(Desk& desk, PaperFleets sheets, const std::function<bool()>& stop) {
    for (int step = 0; desk.awaitPerson() && step < 5 * desk.session().rules().area(); ++step) {
        liftCurtains(desk);
        if (desk.session().over() || (stop && stop()))
            return true;
        const Decision decision = *desk.session().personsDecision();
        if (decision.must != Must::Fire && sheets[decision.player])
            decideFromPaper(desk, decision, *sheets[decision.player]);
        else
            decideByHand(desk, decision, step);
    }
    return false;
}

void chooseVariant(Desk& desk, const QString& name) {
    desk.click("moreVariants");
    const auto* list = desk.find<QListWidget>("variants");
    desk.key(Qt::Key_Home);
    for (int i = 0; i < list->count() && !list->currentItem()->text().startsWith(name + " · "); ++i)
        desk.key(Qt::Key_Down);
    desk.click("chooseRules");
}

} // namespace seabattle::testing
