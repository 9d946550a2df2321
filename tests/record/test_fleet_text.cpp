#include "engine/placement/placement.h"
#include "record/fleet_text.h"
#include "record/rule_set.h"
#include "support/samples.h"

#include <QtTest>

#include <set>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

constexpr auto listedFleet = "A1-A4\nC1-C3\nE1-E3\nG1-G2\nI1-I2\nA6-A7\nC6\nE6\nG6\nI6\n";

QString sample(const char* name) {
    return QString::fromUtf8(contentsOf(dataPath(QString("faults/layout-") + name + ".txt")));
}

/// The sample grid in other signs. `separator` goes between cells.
QString gridOf(const QString& ship, const QString& water, const QString& separator,
               const QStringList& top = {}, const QStringList& side = {}, bool transposed = false) {
    const QStringList rows = sample("grid").split('\n', Qt::SkipEmptyParts);
    QString text = top.isEmpty()
                       ? QString()
                       : (QStringList{side.isEmpty() ? QStringList() : QStringList{" "}} + top)
                                 .join(separator) +
                             '\n';
    for (int row = 0; row < rows.size(); ++row) {
        QStringList signs = side.mid(row, 1);
        for (int column = 0; column < rows.size(); ++column)
            signs << ((transposed ? rows[column][row] : rows[row][column]) == '1' ? ship : water);
        text += signs.join(separator) + '\n';
    }
    return text;
}

std::set<Cells> shipsOf(const Layout& layout) {
    const Fleet fleet = toFleet(layout);
    return {fleet.ships.begin(), fleet.ships.end()};
}

} // namespace

class TestFleetText : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWayOfWritingGivesTheSameFleet_data() {
        QTest::addColumn<QString>("text");
        const QStringList letters = QString("A B C D E F G H I J").split(' ');
        const QStringList numbers = QString("1 2 3 4 5 6 7 8 9 10").split(' ');
        for (const char* name : {"cyrillic", "grid", "ranges"})
            QTest::newRow(name) << sample(name);
        QTest::newRow("a byte-order mark and CRLF")
            << u'\ufeff' + sample("grid").replace("\n", "\r\n");
        QTest::newRow("small letters and dashes")
            << "a1–a4; c1 — c3; e1..e3; g1:g2; i1-2; a7-a6; c6; e6; g6; i6.";
        QTest::newRow("cells alone")
            << "A1,A2,A3,A4,C1,C2,C3,E1,E2,E3,G1,G2,I1,I2,A6,A7,C6,E6,G6,I6";
        QTest::newRow("numbers first") << "1A-4A 1C-3C 1E-3E 1G-2G 1I-2I 6A-7A 6C 6E 6G 6I";
        QTest::newRow("Armenian") << "Ա1-Ա4 Գ1-Գ3 Ե1-Ե3 Է1-Է2 Թ1-Թ2 Ա6-Ա7 Գ6 Ե6 Է6 Թ6";
        QTest::newRow("named and numbered")
            << "1. battleship: A1-A4\n2. Cruisers: C1-C3, E1-E3\n- G1-G2, I1-I2, A6-A7\n* C6 E6 G6 I6";
        QTest::newRow("crosses and dots") << gridOf("X", ".", "");
        QTest::newRow("spaced") << "\n" + gridOf("#", "~", " ");
        QTest::newRow("spaces as water") << gridOf("x", " ", "");
        QTest::newRow("emoji") << gridOf("🚢", "🌊", "");
        QTest::newRow("labelled") << gridOf("X", ".", " ", letters, numbers);
        QTest::newRow("labelled tightly") << gridOf("X", ".", "", letters, numbers);
        QTest::newRow("labelled digits") << gridOf("1", "0", " ", letters, numbers);
        QTest::newRow("letters down the side") << gridOf("X", "o", " ", numbers, letters, true);
        QTest::newRow("a spreadsheet") << gridOf("1", "", "\t");
        QTest::newRow("a labelled spreadsheet") << gridOf("x", "", "\t", letters, numbers);
        QTest::newRow("a spreadsheet's used part") << gridOf("x", "", "\t").section('\n', 0, 6);
        QTest::newRow("semicolons") << gridOf("\"к\"", "", ";", letters, numbers);
    }

    void everyWayOfWritingGivesTheSameFleet() {
        QFETCH(QString, text);
        Layout layout;
        QCOMPARE(problemOf([&] { layout = FleetText::read(text, {}, {}); }), "");
        QCOMPARE(FleetText::write(layout, {}).split('\n').size(), 11);
        QVERIFY(shipsOf(layout) == shipsOf(FleetText::read(listedFleet, {}, {})));
    }

    void whatIsNotAFleetIsSkipped_data() {
        QTest::addColumn<QByteArray>("preset");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("plain");
        const auto file = [](const char* name) {
            return QString::fromUtf8(
                contentsOf(dataPath(QString("faults/fleet-%1.txt").arg(name))));
        };
        const QString classic = "A1-A4\nC1-C3\nE1-E3\nG1-G2\nI1-I2\nA6-A7\nC6\nE6\nG6\nI6";
        const QString five = "B2-B6\nD1-G1\nJ8-J10\nD9-F9\nH4-H5";
        const auto row = [](const char* name, const char* preset, const QString& text,
                            const QString& plain) {
            QTest::newRow(name) << QByteArray(preset) << text << plain;
        };
        row("labels", "classic", file("by-decks"), classic);
        row("a heading", "classic", file("titled"), classic);
        row("a fence", "classic",
            "Here it is!\n```text\n" + file("titled").section('\n', 1) + "\n```\nGood luck",
            classic);
        row("a sign for each ship", "milton-bradley", file("lettered-grid"),
            "A1-E1\nA3-A6\nE4-G4\nI6-I8\nC8-D8");
        row("two ends", "milton-bradley", file("two-ends"), five);
        row("ends in words", "milton-bradley",
            "MY FLEET\nCarrier (5 cells): B2 to B6\nbattleship D1, G1\nCruiser J10 J8\nfrom D9 to F9\nH4 H5",
            five);
    }

    void whatIsNotAFleetIsSkipped() {
        QFETCH(QByteArray, preset);
        QFETCH(QString, text);
        QFETCH(QString, plain);
        const Rules rules = rulesFrom("{'preset':'" + preset + "'}");
        const Labels labels(rules, text.contains(u'ж') ? Alphabet::Russian : Alphabet::Latin);
        QVERIFY(shipsOf(FleetText::read(text, rules, labels)) ==
                shipsOf(FleetText::read(plain, rules, {})));
    }

    void whatIsWrongIsNamed_data() {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const QString& text, const char* reason,
                            const char* rules = "{'ships':[3,2,1]}") {
            QTest::newRow(name) << QByteArray(rules) << text << reason;
        };
        row("empty", " \n", "no cells");
        row("prose", "Dear Ann", "“Dear” is not a cell");
        row("off the board", "A1-A3 C1-C2 K1", "no cell K1");
        row("missing", "A1-A3 C1-C2", "1 cell is missing");
        row("missing, under a heading", "My fleet\nA1-A3 C1-C2", "1 cell is missing");
        row("extra", "A1-A3 C1-C2 E1 G1", "The ship at G1 has 1 cell");
        row("touching", "A1-A3\nB4-B5\nE1", "B4 is too close");
        row("twice", "A1-A3 A3-B3 E1", "A3 is used twice");
        row("bent", "A1 A2 B2\nD1-D2\nF1", "A1 has a shape");
        row("crooked", "A1-B3 D1-D2 F1", "no straight line from A1 to B3");
        row("two alphabets", "Е1-Е3 А5-А6 А9", "could mean different columns");
        row("mines", "A1-A3 C1-C2 E1 G1", "Write a mine as *", "{'ships':[3,2,1],'mines':1}");
        row("end to end", "xxxxx\n.....\n.....\n.....", "where one ship ends",
            "{'ships':[3,2],'touching':'any','width':5,'height':4}");
        row("a short row", "xx..\n...\n....\nx...", "4 signs high",
            "{'ships':[2,1],'width':4,'height':4}");
        row("huge", QString("A1 ").repeated(10'000), "too long");
    }

    void whatIsWrongIsNamed() {
        QFETCH(QByteArray, rules);
        QFETCH(QString, text);
        QFETCH(QString, reason);
        const Rules played = rulesFrom(rules);
        const QString problem = problemOf([&] {
                                    FleetText::read(text, played, {played, Alphabet::Latin});
                                }).remove("(s)");
        QVERIFY2(problem.contains(reason), qPrintable(problem));
    }

    void anyFleetComesBackInAnyLetters() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Rules rules = randomRules(random);
            const Labels labels(rules, static_cast<Alphabet>(seed % 5),
                                seed % 7 == 0 ? "РЕСПУБЛИКА" : "");
            const Layout layout = placeFleet(rules, Style::Uniform, random).layout;
            const QString text = FleetText::write(layout, labels);
            Layout read;
            const QString problem = problemOf([&] { read = FleetText::read(text, rules, labels); });
            QVERIFY2(read == layout, qPrintable(text + problem));
        }
    }

    void handTypedRulesGetTheirCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("outside") << contentsOf(dataPath("faults/option-outside.seabattle-rules"))
                                 << "“mines” must be inside";
        QTest::newRow("quoted shots")
            << QByteArray(R"({"shots":"3"})") << "without quotation marks";
        QTest::newRow("quoted width")
            << QByteArray(R"({"width":"8"})") << "without quotation marks";
    }

    void handTypedRulesGetTheirCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, reason);
        const QString problem = problemOf([&] { RuleSet::read(text); });
        QVERIFY2(problem.contains(reason), qPrintable(problem));
    }

    void aForeignLetterAndAnInexactSeedAreRefused() {
        const Field fields =
            Field::parse(R"({"cell":"С3","huge":18446744073709551617,"exact":9007199254740993})");
        QVERIFY(problemOf([&] { fields["cell"].cell(); }).contains("another alphabet"));
        QVERIFY(problemOf([&] { fields["huge"].seed(); }).contains("too large"));
        QCOMPARE(fields["exact"].seed(), std::uint64_t{9007199254740993});
    }
};

QTEST_GUILESS_MAIN(TestFleetText)
#include "test_fleet_text.moc"
