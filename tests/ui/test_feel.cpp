#include "battle/lit_table.h"
#include "support/desk.h"
#include "theme/theme.h"
#include <QAccessible>
#include <QLabel>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// As WCAG 2 defines it. `ground` may be translucent, over the paper.
double contrastOf(const QColor& writing, const QColor& ground, const QColor& paper) {
    const auto luminance = [&](const QColor& colour) {
        const auto linear = [&](double own, double under) {
            const double value = own * colour.alphaF() + under * (1 - colour.alphaF());
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF(), paper.redF()) +
               0.7152 * linear(colour.greenF(), paper.greenF()) +
               0.0722 * linear(colour.blueF(), paper.blueF());
    };
    const double ratio = (luminance(writing) + 0.05) / (luminance(ground) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QString spoken(Desk& desk, int board, const char* cell) {
    QAccessibleInterface* table =
        QAccessible::queryAccessibleInterface(&desk.board("board" + QString::number(board)));
    return table->tableInterface()->cellAt(at(cell).row, at(cell).column)->text(QAccessible::Name);
}

void tabTo(Desk& desk, const QString& name) {
    for (int i = 0; i < 60 && QApplication::focusWidget()->objectName() != name; ++i)
        desk.key(Qt::Key_Tab);
}

} // namespace

class TestFeel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textHasContrastInEveryTheme() {
        using theme::withAlpha;
        for (const theme::Colours& c : theme::allColours) {
            const auto check = [&](std::initializer_list<QColor> writings,
                                   std::initializer_list<QColor> grounds, double least) {
                for (const QColor& writing : writings) {
                    for (const QColor& ground : grounds)
                        QVERIFY2(contrastOf(writing, ground, c.paper) >= least,
                                 qPrintable(writing.name() + " on " + ground.name()));
                }
            };
            check({c.ink, c.text, c.pencil, c.redPen, c.greenPen},
                  {c.paper, c.card, c.chrome, c.wash, withAlpha(c.highlighter, 165),
                   withAlpha(c.ruling, 130)},
                  4.5);
            check({c.text}, {withAlpha(c.heat, 182)}, 4.5);
            check({c.card}, {c.ink, c.text}, 4.5);
            check({c.faintPencil}, {c.paper}, 3); // Marks, not text.
            check({c.redPen}, {c.wreck}, 3);
        }
    }

    void aPlaceholderHasContrastToo() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        for (const char* choice : {"theme2", "theme3", "theme1"}) {
            desk.choose(choice);
            const QPalette palette = desk.find("cell")->palette();
            QCOMPARE(palette.placeholderText().color(), theme::pencil);
            QCOMPARE(palette.text().color(), theme::text);
        }
    }

    void switchingThemeLeavesNothingOfTheLast() {
        const auto pictureAfter = [](const QStringList& before, const QStringList& after) {
            Desk desk;
            for (const QString& choice : before)
                desk.choose(choice);
            GameRecord record = againstComputer(classicGame());
            record.moves = {{0, MoveKind::Fire, cells("A10")}, {0, MoveKind::Fire, cells("A1")}};
            desk.open(record);
            desk.picture();
            for (const QString& choice : after)
                desk.choose(choice);
            return desk.picture();
        };
        QCOMPARE(pictureAfter({}, {"theme2", "theme3"}), pictureAfter({"theme3"}, {}));
        QCOMPARE(pictureAfter({"theme3"}, {"theme0"}), pictureAfter({}, {}));
        QVERIFY(pictureAfter({"theme2"}, {}).pixelColor(5, 300).lightness() < 90);
    }

    void childrenNameTheStarships() {
        Desk desk;
        desk.choose("theme3");
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A10");
        const auto logged = [&] { return desk.find<LitTable>("log")->item(0, 2)->text(); };
        QCOMPARE(logged(), "sunk: fighter");
        desk.choose("nameShips");
        desk.fill("shipName3", "<b>Жук</b>, %1 & Co");
        desk.key(Qt::Key_Return);
        desk.restart();
        desk.click("resume");
        QCOMPARE(logged(), "sunk: <b>Жук</b>, %1 & Co");
        desk.choose("theme1");
        QCOMPARE(logged(), "sunk: torpedo boat");
    }

    void eachEventHasItsSoundUnlessMuted() {
        using enum Sound;
        Desk desk;
        std::vector<Sound> heard;
        connect(&desk.window().speaker(), &Speaker::sounded, this,
                [&](Sound sound) { heard.push_back(sound); });
        const GameRecord record =
            gameWith(rulesFrom("{'ships':[2],'mines':1,'minePenalty':'skip'}"),
                     {{cells("A1 B1")}, cells("E5")});
        desk.openForTwo(record);
        const auto hear = [&](int board, const char* cell, const std::vector<Sound>& expected) {
            heard.clear();
            desk.clickOn(board, cell);
            QTRY_COMPARE(heard, expected);
        };
        hear(1, "J9", {Shot, Miss});
        hear(0, "E5", {Shot, Mine});
        hear(1, "A1", {Shot, Hit});
        hear(1, "B1", {Shot, Sinking, Victory});

        desk.open(againstComputer(record));
        heard.clear();
        desk.key(Qt::Key_F9);
        desk.click("agree");
        QTRY_COMPARE(heard, std::vector{Defeat});
        desk.choose("mute");
        desk.openForTwo(record);
        desk.clickOn(1, "A1");
        QTest::qWait(400);
        QCOMPARE(heard, std::vector{Defeat});
        for (const char* name : {"shot", "miss", "hit", "sinking", "mine", "victory", "defeat"})
            QVERIFY(contentsOf(QString(":/sounds/%1.wav").arg(name)).startsWith("RIFF"));
    }

    void aBoardIsATableThatTellsOnlyWhatIsKnown() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A10 A1");
        QCOMPARE(spoken(desk, 0, "B1"), "B1, ship of 4 decks");
        QCOMPARE(spoken(desk, 1, "B1"), "B1, blank");
        QCOMPARE(spoken(desk, 1, "A1"), "A1, hit, the latest shot");
        QCOMPARE(spoken(desk, 1, "A10"), "A10, sunk ship of 1 deck, hit");
        QCOMPARE(spoken(desk, 1, "B9"), "B9, border, no ship here");
        QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&desk.board("board1"));
        table->child(1)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(table->focusChild()->text(QAccessible::Name), "B1, hit, the latest shot");
        desk.choose("lettersAtSide");
        QCOMPARE(table->tableInterface()->rowDescription(1), "B");
        QCOMPARE(table->child(1)->text(QAccessible::Name), "A2, blank");
    }

    void aWholeGameNeedsNoMouseAndNoLetter() {
        Desk desk;
        const auto press = [&](const char* name) {
            tabTo(desk, name);
            desk.key(Qt::Key_Return);
        };
        press("play");
        desk.key(Qt::Key_F5);
        press("ready");
        while (desk.awaitPerson() && !desk.session().over()) {
            QCOMPARE(
                desk.find("focusRing")->geometry().center(),
                desk.board("board1").mapTo(&desk.window(), desk.board("board1").rect().center()));
            const Cell target = decide(desk.session().view(), Level::Mate, 1).cells.front();
            const BoardWidget& board = desk.board("board1");
            while (board.pointed() != target) {
                const Cell away = target - board.cursorCell();
                const Qt::Key across = away.column < 0 ? Qt::Key_Left : Qt::Key_Right;
                const Qt::Key down = away.row < 0 ? Qt::Key_Up : Qt::Key_Down;
                desk.key(away.row == 0 ? across : down);
            }
            desk.key(Qt::Key_Return);
        }
        QVERIFY(desk.text("headline").contains("win"));
        desk.key(Qt::Key_F10);
        QCOMPARE(QApplication::activePopupWidget()->objectName(), "gameMenu");
        QApplication::activePopupWidget()->close();
    }
};

QTEST_MAIN(TestFeel)
#include "test_feel.moc"
