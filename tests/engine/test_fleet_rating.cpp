#include "cli/protocol.h"
#include "engine/coach/fleet_rating.h"
#include "engine/coach/improvement.h"
#include "engine/placement/placement.h"
#include "record/play_json.h"
#include "record/saved_game.h"
#include "rules/presets.h"
#include "support/samples.h"
#include <QtTest>
#include <set>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

const Rules& miltonBradley() {
    return presets()[1].at(10);
}

Fleet fleetOnEdges() {
    return SavedGame::load(dataPath("faults/better-fleet.seabattle")).fleets[0];
}

FleetRating ratingOf(const Searchers& searchers, const Fleet& fleet) {
    FleetRating rating;
    rating.playUpTo(32, searchers, toLayout(fleet));
    return rating;
}

QJsonObject askToImprove(const Fleet& fleet, const char* against, int seed) {
    return answerRequest(toLine(QJsonObject{{"ask", "improve"},
                                            {"rules", QJsonObject{{"preset", "milton-bradley"}}},
                                            {"fleet", toJson(fleet)},
                                            {"against", against},
                                            {"seed", seed}}));
}

} // namespace

class TestFleetRating : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFleetIsRatedAgainstTheOpponent() {
        const Layout layout = toLayout(fleetOnEdges());
        QCOMPARE(ratingOf({miltonBradley(), {Level::Captain}}, fleetOnEdges()).stars(), 3);
        const Searchers admiral(miltonBradley(), {Level::Admiral});
        const FleetRating rating = ratingOf(admiral, fleetOnEdges());
        QCOMPARE(rating.stars(), 1);
        QVERIFY(tipFor(admiral, layout, rating) == FleetTip::OffEdges);
    }

    void whatAdmiralRemembersCounts() {
        const Searchers admiral({}, {Level::Admiral, std::vector(3, classicFleet())});
        const FleetRating rating = ratingOf(admiral, classicFleet());
        QCOMPARE_LT(Mean(rating.own).value, 25);
        Random random(1);
        QVERIFY(following(FleetTip::NewPlaces, admiral, toLayout(classicFleet()), random));
        const Searchers captain({}, {Level::Captain, std::vector(3, classicFleet())});
        QVERIFY(!following(FleetTip::NewPlaces, captain, toLayout(classicFleet()), random));
    }

    void aTipNeverAsksForWhatIsAlreadySo() {
        using enum FleetTip;
        Random random(2);
        std::set<FleetTip> met;
        for (int trial = 0; trial < 40; ++trial) {
            const Rules& rules = presets()[trial % 2].at(10);
            const Layout layout =
                placeFleet(rules, trial % 4 < 2 ? Style::Uniform : Style::Edge, random).layout;
            const Searchers searchers(rules, {Level::Admiral, {toFleet(layout)}});
            for (const FleetTip tip : {NewPlaces, Pack, ToEdges, OffEdges, Apart}) {
                const auto followed = following(tip, searchers, layout, random);
                if (!followed)
                    continue;
                met.insert(tip);
                QVERIFY(!checkFleet(rules, toFleet(*followed)));
                QVERIFY2(!following(tip, searchers, *followed, random),
                         QByteArray::number(static_cast<int>(tip)));
            }
        }
        QCOMPARE(met.size(), 5U);
    }

    void anImprovedFleetLastsLongerAgainstItsOpponent_data() {
        QTest::addColumn<QByteArray>("against");
        QTest::addColumn<Level>("level");
        QTest::newRow("Captain") << QByteArray("captain") << Level::Captain;
        QTest::newRow("Admiral") << QByteArray("admiral") << Level::Admiral;
    }

    void anImprovedFleetLastsLongerAgainstItsOpponent() {
        QFETCH(QByteArray, against);
        QFETCH(Level, level);
        const Searchers searchers(miltonBradley(), {level});
        std::vector<Fleet> fleets{fleetOnEdges()};
        double shots = 0;
        for (int seed = 0; seed < 3; ++seed) {
            const Fleet fleet =
                readFleet(Field(askToImprove(fleetOnEdges(), against, seed)["fleet"], "fleet"));
            QVERIFY(!checkFleet(miltonBradley(), fleet) && !contains(fleets, fleet));
            fleets.push_back(fleet);
            shots +=
                Mean(searchers.play([&](Random&) { return toLayout(fleet); }, 0, 20, {})).value / 3;
        }
        QCOMPARE_GT(shots, 51);
    }

    void anyRulesCanBeImprovedOn() {
        Random random(4);
        for (int trial = 0; trial < 20; ++trial) {
            const Rules rules = randomRules(random);
            const Layout layout = placeFleet(rules, Style::Uniform, random).layout;
            const Layout better = improved(Searchers(rules, {Level::Cadet}), layout, random);
            QVERIFY(better != layout && !checkFleet(rules, toFleet(better)));
        }
    }

    void aBadRequestNamesItsFault() {
        QCOMPARE(askToImprove(classicFleet(), "person", 1).value("error")["code"], "wrong-fleet");
        QVERIFY(askToImprove(fleetOnEdges(), "pirate", 1)
                    .value("error")["message"]
                    .toString()
                    .contains("against"));
    }

    void perelmanPacksTheLongShipsIntoOneCorner() {
        const Rules rules;
        Random random(6);
        for (int trial = 0; trial < 60; ++trial) {
            Cell first{9, 9};
            Cell last;
            for (const Piece& piece : placeFleet(rules, Style::Perelman, random).layout) {
                for (const Cell cell : piece.decks > 1 ? piece.cells : Cells()) {
                    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
                    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
                }
            }
            QVERIFY((first.row == 0 && last.row < 8) || (first.row > 1 && last.row == 9));
            QVERIFY((first.column == 0 && last.column < 8) ||
                    (first.column > 1 && last.column == 9));
        }
    }
};

QTEST_GUILESS_MAIN(TestFleetRating)
#include "test_fleet_rating.moc"
