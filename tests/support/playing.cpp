#include "support/playing.h"

#include "engine/odds/dutchman.h"
#include "support/loopback.h"

#include "puzzle/solver.h"
#include "puzzles/puzzle_screen.h"
#include "record/puzzle_text.h"
#include "theme/art.h"
#include <QListWidget>

namespace seabattle::testing {
namespace {

void liftCurtains(WindowDriver& driver) {
    while (driver.find("lift") != nullptr)
        driver.click("lift");
}

void clickCells(WindowDriver& driver, int board, const Cells& chosen) {
    for (const Cell cell : chosen)
        driver.click(driver.pointOf(cell, "board" + QString::number(board)));
}

void answerShot(WindowDriver& driver, const Decision& decision, Waters& sheet) {
    const Rules& rules = driver.game().rules();
    const Shot shot = sheet.answer(rules, decision.called.front());
    const QStringList keys{"sayMiss", "sayHit",         "saySunk",
                           "sayMine", "sayMinesweeper", "saySubmarine"};
    driver.click(shot.ship ? "sayShip" + QString::number(*shot.ship)
                           : keys[static_cast<int>(shot.result)]);
    if (driver.text("news").startsWith("Which hits")) {
        clickCells(driver, decision.player, shot.outline);
        driver.click("saySunk");
    }
    if (rules.relocation && shot.result == Result::Hit) {
        Random random(sheet.fired().size());
        sheet.relocate(randomRelocation(rules, sheet.fired(),
                                        (CellSet(sheet.layout()[0].cells) - sheet.fired()).size(),
                                        random));
    }
}

void decideFromPaper(WindowDriver& driver, const Decision& decision, Waters& sheet) {
    if (decision.discloses()) {
        const bool mine = decision.must == Must::DiscloseMine;
        clickCells(driver, decision.player,
                   {sheet.disclose(sheet.disclosable(mine).front(), mine).cell});
    } else if (decision.weapon == Weapon::Sonar) {
        driver.click("saySteps" +
                     QString::number(sheet.answerSonar(decision.called.front()).distance));
    } else if (driver.game().rules().report == Report::Summary) {
        for (const int ship : sheet.answerSalvo(decision.called).hits)
            driver.click("sayShip" + QString::number(ship));
        driver.click("sendSalvo");
    } else {
        answerShot(driver, decision, sheet);
    }
}

} // namespace

void useWeapon(WindowDriver& driver, Weapon weapon, const Cells& aim) {
    const int board = opponentOf(driver.game().decision.value().player);
    driver.click(weaponArt(weapon));
    clickCells(driver, board, {aim.front()});
    if (driver.board("board" + QString::number(board)).picture().sight.value().aim != aim)
        driver.key(Qt::Key_Space);
    driver.click("fire");
}

void decideByHand(WindowDriver& driver, const Decision& decision, int step) {
    if (decision.must == Must::Place) {
        driver.click("ready");
        return;
    }
    const Move move = decide(driver.session().game().view(decision.player), Level::Mate, 1);
    if (decision.discloses()) {
        clickCells(driver, decision.player, move.cells);
    } else if (const auto weapon = weaponOf(move.kind)) {
        useWeapon(driver, *weapon, move.cells);
    } else if (decision.must == Must::Fire) {
        clickCells(driver, opponentOf(decision.player), move.cells);
        if (driver.game().rules().firesSalvos())
            driver.click("fire");
    } else if (step % 3 == 0 && !move.cells.empty()) {
        driver.click("redraw");
        for (const Cell cell : move.cells)
            driver.click(driver.pointOf(cell));
        driver.click("ready");
    } else {
        driver.click(step % 3 == 1 ? "stay" : "flee");
        if (driver.find("ready") != nullptr)
            driver.click("ready");
    }
}

bool playToTheEnd(WindowDriver& driver, PaperFleets sheets, const std::function<bool()>& stop) {
    if (driver.find("drawn") != nullptr)
        driver.click("drawn");
    for (int step = 0; driver.awaitPerson() && step < 5 * driver.game().rules().area(); ++step) {
        liftCurtains(driver);
        if (driver.session().over() || (stop && stop()))
            return true;
        const Decision decision = *driver.personsDecision();
        if (decision.must != Must::Fire && sheets[decision.player])
            decideFromPaper(driver, decision, *sheets[decision.player]);
        else
            decideByHand(driver, decision, step);
    }
    return false;
}

CellSet openPuzzle(WindowDriver& driver, const Puzzle& puzzle) {
    driver.click("puzzles");
    driver.click("ownPuzzle");
    driver.fill("puzzleCode", PuzzleText::codeOf(puzzle));
    if (says(driver, "verdict",
             QCoreApplication::translate("seabattle::OwnPuzzleDialog",
                                         "This puzzle has just one answer.")))
        driver.click("playOwn");
    return appears(driver, "penShip") ? solve(puzzle).found.front() : CellSet();
}

void solveByHand(WindowDriver& driver) {
    const Working working = driver.find<PuzzleScreen>({})->puzzle().working;
    driver.click("penShip");
    for (const Cell cell : (solve(working.puzzle).found.front() - working.drawing().ship).cells())
        driver.click(driver.pointOf(cell));
}

void setSail(WindowDriver& driver, const Mission& mission) {
    finishBriefWork();
    driver.click(QString("mission-") + mission.id);
    driver.click("setSail");
    if (!QTest::qWaitFor([&] { return driver.find("setSail") == nullptr; }, 60'000))
        qFatal("the mission does not begin");
}

bool appears(WindowDriver& driver, const QString& widget) {
    return eventually([&] { return driver.find(widget) != nullptr; });
}

bool says(WindowDriver& driver, const QString& caption, const QString& text) {
    return eventually([&] { return driver.text(caption) == text; });
}

void chooseVariant(WindowDriver& driver, const QString& name) {
    driver.click("moreVariants");
    const auto* list = driver.find<QListWidget>("variants");
    driver.key(Qt::Key_Home);
    for (int i = 0; i < list->count() && !list->currentItem()->text().startsWith(name + " · "); ++i)
        driver.key(Qt::Key_Down);
    driver.click("chooseRules");
}

} // namespace seabattle::testing
