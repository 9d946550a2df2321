#include "engine/arena/arena.h"
#include "engine/players/disclosure.h"
#include "record/play_json.h"
#include "rules/presets.h"
#include "support/samples.h"

#include "cli/protocol.h"
#include "record/event_json.h"
#include "record/rules_json.h"
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

class TestStrongLevels : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBenchAndTheProtocolAimAlike() {
        for (const char* options : {"{'preset':'milton-bradley'}",
                                    "{'preset':'milton-bradley','report':'sunk-named'}", "{}"}) {
            const Rules rules = rulesFrom(options);
            Random placing(3);
            Waters waters(0, toFleet(placeFleet(rules, Style::Uniform, placing).layout));
            Gunner gunner(rules, Level::Captain);
            QJsonArray seen;
            while (!gunner.tally().defeated()) {
                Random random(7, seen.size());
                const Cells fire = gunner.aim(1, random);
                const QJsonObject request{{"ask", "aim"},       {"rules", toJson(rules)},
                                          {"level", "captain"}, {"seed", 7},
                                          {"seen", seen},       {"count", 1}};
                QCOMPARE(answerRequest(toLine(request)).value("fire"), toJson(fire));
                const Event shot = waters.answer(rules, fire.front());
                gunner.observe(shot);
                seen.append(toJson(shot));
            }
        }
    }

    void bothGoOnAlongTheLine() {
        const Events seen{Shot{.cell = at("E5"), .result = Result::Hit},
                          Shot{.cell = at("F5"), .result = Result::Hit}};
        Random random(1);
        for (const Level level : {Level::Captain, Level::Admiral})
            QVERIFY(contains(cells("D5 G5"), aim({}, level, seen, 1, random).front()));
    }

    void captainHuntsTheLastDestroyerOnOneColour() {
        const Rules rules{.width = 8, .height = 8, .ships = {2}};
        Gunner captain(rules, Level::Captain);
        Random random(1);
        std::array<int, 2> colours{};
        for (int shot = 0; shot < 32; ++shot) {
            const Cell cell = captain.aim(1, random).front();
            ++colours[(cell.row + cell.column) % 2];
            captain.observe(Shot{.cell = cell});
        }
        QCOMPARE(std::max(colours[0], colours[1]), 32);
    }

    void aSalvoIsSpreadAsASet() {
        Random random(1);
        const Cells salvo = aim(findPreset("salvo")->at(10), Level::Captain, {}, 7, random);
        // The seven likeliest cells all touch each other.
        const auto alone = [&](Cell cell) {
            return (CellSet({cell}).keepOut(Touching::Corners) & CellSet(salvo)).size() == 1;
        };
        QCOMPARE_GE(std::ranges::count_if(salvo, alone), 5);
    }

    void admiralSeesAHabitWithinAGame() {
        const Rules rules = findPreset("milton-bradley")->at(10);
        Waters waters(1, {{cells("A1 B1 C1 D1 E1"), cells("J3 J4 J5 J6"), cells("C10 D10 E10"),
                           cells("A5 A6 A7"), cells("H10 I10")}});
        Events seen;
        for (const Cell cell : cells("A1 B1 C1 D1 E1 J3 J4 J5 J6 C10 D10 E10 E5 F6"))
            seen.emplace_back(waters.answer(rules, cell));
        Random random(1);
        QVERIFY(Hull(aim(rules, Level::Admiral, seen, 1, random)).liesAlongEdge(rules));
        QVERIFY(!Hull(aim(rules, Level::Captain, seen, 1, random)).liesAlongEdge(rules));
    }

    void admiralOpensNearerTheEdgeThanCaptain() {
        const Rules rules = findPreset("milton-bradley")->at(10);
        const auto openingOf = [&](Level level) {
            Random random(1);
            return aim(rules, level, {}, 1, random).front();
        };
        const Cells centre = cells("E5 F5 E6 F6");
        QVERIFY(contains(centre, openingOf(Level::Captain)));
        QVERIFY(!contains(centre, openingOf(Level::Admiral)));
    }

    void aStudyKeptForTheGameAimsAsAFreshOneDoes() {
        const std::vector past{classicFleet(), classicFleet()};
        const Computer admiral(Level::Admiral, past);
        Game game = replay(placedGame({}, 1));
        for (int move = 0; move < 12; ++move) {
            const PlayerView view = game.view(game.pending()->player);
            const Move kept = admiral.decide(view, 1);
            QCOMPARE(kept.cells, decide(view, Level::Admiral, 1, past).cells);
            QVERIFY(!game.apply(kept));
        }
    }

    void admiralShowsTheDeckThatTellsLeast() {
        const Rules rules{.ships = {4, 3}, .mines = 1};
        Waters own(0, {{cells("A1 B1 C1 D1"), cells("E5 E6 E7")}, cells("J10")});
        Evidence told(rules, {});
        QCOMPARE(leastTellingOf(own.disclosable(false), own, told), at("D1"));
        told.record(own.answer(rules, at("E5")));
        QCOMPARE(leastTellingOf(own.disclosable(false), own, told), at("E6"));
    }

    void admiralGoesStraightForAFleetItHasSeen() {
        Random random(1);
        const Fleet illegal{{cells("A1 Z99")}};
        const Gunner admiral({}, Level::Admiral,
                             {classicFleet(), illegal, classicFleet(), classicFleet()});
        QCOMPARE(fireUntilSunk({}, classicFleet(), admiral, random), 20);
    }

    void admiralHidesAlongTheEdgesOfALargeBoard() {
        const Rules& rules = findPreset("milton-bradley")->at(20);
        Random random(1);
        const Fleet fleet = toFleet(placeFleet(rules, Level::Admiral, random).layout);
        const auto onEdge = [](Cell cell) { return cell.row % 19 == 0 || cell.column % 19 == 0; };
        // Of 15 ships placed at random, one or two would lie there.
        QVERIFY(std::ranges::count_if(fleet.ships, [&](const Cells& ship) {
                    return std::ranges::all_of(ship, onEdge);
                }) >= 5);
    }

    void admiralPlacesLegallyUnderAnyRules() {
        Random random(2);
        for (int i = 0; i < 20; ++i) {
            const Rules rules = randomRules(random);
            QVERIFY(!checkFleet(rules, toFleet(placeFleet(rules, Level::Admiral, random).layout)));
        }
    }
};

QTEST_GUILESS_MAIN(TestStrongLevels)
#include "test_strong_levels.moc"
