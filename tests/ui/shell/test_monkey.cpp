#include "board/cell_words.h"
#include "record/saved_game.h"
#include "support/monkey.h"
#include "support/window_driver.h"
#include "tasks/fresh_seed.h"
#include "widgets/page.h"
#include <QAccessible>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Whether a board, seen or not, draws a piece that is afloat, or speaks of one that the referee
/// has on a cell where nobody has fired.
bool showsFleet(BoardWidget& board, const std::optional<Waters>& truth) {
    if (std::ranges::any_of(board.picture().figures,
                            [](const Figure& figure) { return figure.look != Look::Sunk; }))
        return true;
    const QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&board);
    for (const Piece& piece : truth ? truth->layout() : Layout()) {
        const auto cell = (CellSet(piece.cells) - truth->fired()).nth(0);
        if (!cell || piece.kind != PieceKind::Ship)
            continue;
        const Cell seen = board.grid().turned(*cell);
        const QString giveaway =
            CellWords::of({.figures = {{piece.kind, piece.cells}}}, board.labels(), *cell);
        if (table->child(seen.row * board.grid().across() + seen.column)
                ->text(QAccessible::Name)
                .contains(giveaway))
            return true;
    }
    return false;
}

QString leakIn(WindowDriver& driver, const Monkey& monkey) {
    const Seating& seats = driver.session().seats();
    const PlayerView truth = driver.session().game().openView();
    if (driver.game().drawing)
        return {};
    for (BoardWidget* board : driver.window().findChildren<BoardWidget*>()) {
        const int owner = board->objectName() == "board" ? truth.pending->player
                                                         : board->objectName().right(1).toInt();
        const bool mayShow = seats.shared() ? monkey.admitted() == owner : seats.isPerson(owner);
        if (!mayShow && (board->objectName() == "board" || showsFleet(*board, truth.waters[owner])))
            return board->objectName() + " shows a hidden fleet";
    }
    return {};
}

/// Something on screen must lead on, whoever is to decide what.
bool offersAWayOn(WindowDriver& driver) {
    const auto usable = [&](const char* name) {
        return driver.find(name) != nullptr && driver.find(name)->isEnabled();
    };
    if (std::ranges::any_of(std::array{"lift", "endPeek", "closeReview", "back", "meaning0"},
                            usable))
        return true;
    const auto decision = driver.personsDecision();
    if (!decision)
        return !driver.session().over() || usable("rematch") || usable("goOn");
    if (decision->must == Must::Answer && usable("log"))
        return usable("moves");
    if (decision->must == Must::Fire)
        return (usable("board0") || driver.game().hunted) && usable("board1");
    return usable(std::array{"ready", "fire", "fire", "fire", "stay",
                             "answerPad"}[static_cast<int>(decision->must)]);
}

/// Every page and dialog but those that need a second PC, by its class; and the parts of the battle
/// page that come and go, by their names.
const QStringList placesToMeet{"BattleScreen",
                               "RelayNotice",
                               "RelayOptions",
                               "ChallengeDialog",
                               "CurtainScreen",
                               "DrawingScreen",
                               "FairPlayDialog",
                               "FavouritesDialog",
                               "FoulDialog",
                               "GuideDialog",
                               "HistoryDialog",
                               "JoinDialog",
                               "FriendsPage",
                               "TrophiesPage",
                               "LeagueDialog",
                               "ThemeDialog",
                               "UnfinishedDialog",
                               "MendDialog",
                               "OptionsDialog",
                               "PlacingScreen",
                               "PlayerDialog",
                               "PrintDialog",
                               "RatingDialog",
                               "ReviewScreen",
                               "RulesEditor",
                               "SheetScreen",
                               "ShipNamesDialog",
                               "StartScreen",
                               "VariantsDialog",
                               "VoiceDialog",
                               "WaitingDialog",
                               "VoyagePage",
                               "goals",
                               "PuzzlesPage",
                               "PuzzleScreen",
                               "OwnPuzzleDialog",
                               "answerPad",
                               "endPeek",
                               "rematch",
                               "stay"};

QStringList placesIn(WindowDriver& driver) {
    QStringList places;
    for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        if (widget->isWindow() || qobject_cast<const Page*>(widget) != nullptr)
            places << QString(widget->metaObject()->className()).section("::", -1);
        else if (placesToMeet.contains(widget->objectName()))
            places << widget->objectName();
    }
    return places;
}

/// From now on, neither the time that work takes nor chance changes what happens.
void fixTheWorld(int seed) {
    detail::fixFreshSeeds(seed);
#ifdef Q_OS_LINUX
    // On the hour, since Qt rounds its timers to the clock.
    stillTime =
        std::chrono::ceil<std::chrono::hours>(std::chrono::steady_clock::now().time_since_epoch());
    finishLongWork(true);
#endif
}

} // namespace

class TestMonkey : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { finishLongWork(false); }

    void aSeedRepeatsARun() {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux does the test hold the clock.");
#endif
        std::array<QStringList, 2> runs;
        for (QStringList& steps : runs) {
            fixTheWorld(1);
            WindowDriver driver({960, 600});
            for (Monkey monkey(driver, 1); monkey.events() < 3000;) {
                monkey.act();
                const GameRecord game = driver.host().perspective() != nullptr
                                            ? driver.session().record()
                                            : GameRecord();
                steps << placesIn(driver).join(' ') +
                             SavedGame::write(
                                 {.fleets = game.fleets, .moves = game.moves, .draft = game.draft});
            }
        }
        QCOMPARE(runs[0], runs[1]);
    }

    /// SEABATTLE_EVENTS and SEABATTLE_SEED set a longer or another run.
    void nothingCrashesSticksOrLeaks() {
        const int seed = qEnvironmentVariableIntValue("SEABATTLE_SEED");
        fixTheWorld(seed);
        // Where the clock is not held, the pauses are real, so the run is short and need not meet
        // every page.
        const int usual = stillTime ? 20'000 : 4'000;
        const int wanted = qEnvironmentVariableIsSet("SEABATTLE_EVENTS")
                               ? qEnvironmentVariableIntValue("SEABATTLE_EVENTS")
                               : usual;
        WindowDriver driver({960, 600});
        Monkey monkey(driver, seed);
        QStringList unmet = stillTime ? placesToMeet : QStringList();
        for (int gesture = 0; monkey.events() < wanted || !unmet.isEmpty(); ++gesture) {
            QVERIFY2(monkey.events() < wanted + 200'000,
                     qPrintable("never met: " + unmet.join(' ')));
            monkey.act();
            const QStringList places = placesIn(driver);
            for (const QString& place : places)
                unmet.removeOne(place);
            if (driver.host().perspective() == nullptr || !driver.window().isVisible())
                continue;
            const QString where =
                " at event " + QString::number(monkey.events()) + ", in " + places.join(' ');
            if (gesture % 50 == 0 && !driver.session().held() && !driver.session().seats().linked())
                QVERIFY2(driver.awaitPerson(), qPrintable("the computer is stuck" + where));
            // The controls wait for a shell to land.
            for (int frame = 0; frame < 50 && !offersAWayOn(driver); ++frame) {
                letTimePass(std::chrono::milliseconds(100));
                finishBriefWork();
            }
            QVERIFY2(offersAWayOn(driver), qPrintable("no way on" + where));
            const QString leak = driver.session().over() ? QString() : leakIn(driver, monkey);
            QVERIFY2(monkey.complaint().isEmpty(), qPrintable(monkey.complaint() + where));
            QVERIFY2(leak.isEmpty(), qPrintable(leak + where));
        }
        qInfo() << monkey.events() << "events";
    }
};

QTEST_MAIN(TestMonkey)
#include "test_monkey.moc"
