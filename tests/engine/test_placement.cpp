#include "engine/belief/ship_groups.h"
#include "engine/placement/perelman.h"
#include "record/play_json.h"
#include "record/rules_json.h"
#include "rules/presets.h"
#include "rules/shapes.h"
#include "support/samples.h"

#include <QtTest>

#include <set>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

using Weights = std::map<std::vector<Cells>, double>;

std::vector<Cells> keyOf(const Layout& layout) {
    std::vector<Cells> key;
    for (const Piece& piece : layout)
        key.push_back(inReadingOrder(piece.cells));
    return key;
}

/// Every legal layout by brute force, with its weight.
void listLayouts(const Rules& rules, Layout& layout, int next, double weight, int edgeWeight,
                 Weights& all) {
    if (next == countOf(layout)) {
        all[keyOf(layout)] = weight;
        return;
    }
    Piece& piece = layout[next];
    const auto places = placesFor(shapesOf(piece.decks, rules.shapes), rules, {}, 10'000);
    for (const Hull& hull : *places) {
        piece.cells = hull.cells();
        const bool heavy = piece.decks > 1 && hull.liesAlongEdge(rules);
        if (!checkLayout(rules, layout))
            listLayouts(rules, layout, next + 1, weight * (heavy ? edgeWeight : 1), edgeWeight,
                        all);
    }
    piece.cells.clear();
}

} // namespace

class TestPlacement : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStyleIsLegalAndExactInThePresets() {
        Random random(1);
        for (const Preset& preset : presets()) {
            for (const Rules& rules : preset.rules) {
                for (const Style style :
                     {Style::Uniform, Style::Edge, Style::Perelman, Style::Spread}) {
                    const Placement placement = placeFleet(rules, style, random);
                    QVERIFY(!checkFleet(rules, toFleet(placement.layout)));
                    QVERIFY(!placement.approximate);
                }
            }
        }
    }

    void layoutsComeAsOftenAsTheyShould_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<Style>("style");
        QTest::newRow("uniform") << QByteArray("{'width':5,'height':4,'ships':[3,2,1]}")
                                 << Style::Uniform;
        QTest::newRow("mines") << QByteArray("{'width':4,'height':4,'ships':[3,1],'mines':1}")
                               << Style::Uniform;
        QTest::newRow("bent")
            << QByteArray(
                   "{'width':4,'height':4,'ships':[3,1],'shapes':'bent','touching':'corners'}")
            << Style::Uniform;
        QTest::newRow("edge") << QByteArray("{'width':5,'height':4,'ships':[3,2]}") << Style::Edge;
    }
    /// Pearson's test against brute force. Placing ship by ship fails it by a wide margin.
    void layoutsComeAsOftenAsTheyShould() {
        QFETCH(QByteArray, json);
        QFETCH(Style, style);
        const Rules rules = rulesFrom(json);
        Weights weights;
        Layout layout = emptyLayout(rules);
        listLayouts(rules, layout, 0, 1, style == Style::Edge ? 10 : 1, weights);
        constexpr int draws = 40'000;
        Weights counts;
        Random random(7);
        for (int i = 0; i < draws; ++i)
            ++counts[keyOf(placeFleet(rules, style, random).layout)];
        double total = 0;
        for (const auto& [key, weight] : weights)
            total += weight;
        double chiSquared = 0;
        for (const auto& [key, weight] : weights)
            chiSquared +=
                std::pow(counts[key] - draws * weight / total, 2) / (draws * weight / total);
        QCOMPARE(counts.size(), weights.size());
        const double freedom = countOf(weights) - 1;
        QCOMPARE_LT(chiSquared, freedom + 4 * std::sqrt(2 * freedom));
    }

    void shipsArePackedIntoAsLittleWaterAsInTheSamples() {
        std::map<std::vector<int>, std::array<double, 3>> sums; // Theirs, ours, and how many.
        std::set<std::vector<Cells>> different;
        Random random(3);
        const std::vector<QJsonObject> samples = casesIn("perelman.jsonl");
        for (const QJsonObject& sample : samples) {
            const Rules rules = readRules(Field(sample["rules"]));
            const Layout ours = placeInLeastWater(rules, random).layout;
            auto& sum = sums[rules.ships];
            sum[0] += waterTaken(rules, toLayout(readFleet(Field(sample["fleet"]))));
            sum[1] += waterTaken(rules, ours);
            ++sum[2];
            different.insert(keyOf(ours));
        }
        QCOMPARE(sums.size(), 2U);
        for (const auto& [ships, sum] : sums)
            QCOMPARE_LT(std::abs(sum[0] - sum[1]) / sum[2], 0.7);
        QCOMPARE_GT(different.size(), samples.size() * 9 / 10);
    }

    void peopleFavourTheEdgesAsMuchAsPublished() {
        const Rules rules = findPreset("milton-bradley")->at(10);
        constexpr int fleets = 4000;
        Random random(1);
        CellSet corners(cells("A1 J1 A10 J10"));
        CellSet inland;
        Spot{1, 1, 8, 8}.forEachCell([&](Cell cell) { inland.insert(cell); });
        const CellSet edges = CellSet::wholeBoard(rules) - inland - corners;
        const CellSet centre(cells("E5 F5 E6 F6"));
        std::vector<Hull> ships;
        for (int i = 0; i < fleets; ++i) {
            for (const Piece& piece : placeAsPeopleDo(rules, random).layout)
                ships.emplace_back(piece.cells);
        }
        for (const auto& [part, percent] : {std::pair(corners, 18), {edges, 19}, {centre, 15}}) {
            double decks = 0;
            for (const Hull& ship : ships)
                decks += ship.cellsIn(part);
            QCOMPARE_LT(std::abs(100 * decks / fleets / part.size() - percent), 1.2);
        }
    }

    void spreadKeepsEverythingApart() {
        const Rules rules = rulesFrom(
            "{'touching':'any','ships':[4,3,2],'mines':2,'minesTouch':true,'submarines':2}");
        Random random(5);
        for (int i = 0; i < 50; ++i) {
            CellSet around;
            for (const Piece& piece : placeFleet(rules, Style::Spread, random).layout) {
                QVERIFY(!Hull(piece.cells).meets(around));
                Hull(piece.cells).addTo(around, Touching::None);
            }
        }
    }

    void aTightFleetGetsALabelledLayout_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<Style>("style");
        QTest::newRow("uniform") << QByteArray("{'ships':[4,4,4,4,4,4,4,4,4,4,4,4]}")
                                 << Style::Uniform;
        QTest::newRow("spread") << QByteArray("{'preset':'milton-bradley','width':5,'height':5}")
                                << Style::Spread;
    }
    void aTightFleetGetsALabelledLayout() {
        QFETCH(QByteArray, json);
        QFETCH(Style, style);
        Random random(2);
        const Placement placement = placeFleet(rulesFrom(json), style, random);
        QVERIFY(placement.approximate);
        QVERIFY(!checkFleet(rulesFrom(json), toFleet(placement.layout)));
    }

    void fillingKeepsWhatIsPlacedOrSaysThereIsNoRoom() {
        const Rules rules = rulesFrom("{'width':4,'height':4,'ships':[4,2]}");
        Random random(4);
        for (const Style style : {Style::Uniform, Style::Edge, Style::Perelman, Style::Spread}) {
            Layout start = emptyLayout(rules);
            start[1].cells = cells("A1 A2");
            const Layout filled = placeRest(rules, start, style, random).value().layout;
            QCOMPARE(filled[1].cells, start[1].cells);
            QVERIFY(!checkFleet(rules, toFleet(filled)));
            start[1].cells = cells("B2 B3");
            QCOMPARE(placeRest(rules, start, style, random).value().layout[0].cells.front(),
                     at("D1"));
            Layout stuck = emptyLayout({.width = 4, .height = 4, .ships = {4, 1, 1}});
            stuck[1].cells = cells("B2");
            stuck[2].cells = cells("D4");
            QVERIFY(
                !placeRest({.width = 4, .height = 4, .ships = {4, 1, 1}}, stuck, style, random));
        }
    }
};

QTEST_GUILESS_MAIN(TestPlacement)
#include "test_placement.moc"
