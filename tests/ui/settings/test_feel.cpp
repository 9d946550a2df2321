#include "support/window_driver.h"
#include "theme/salvo_marks.h"
#include "theme/theme.h"
#include "widgets/highlight_table.h"
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// As WCAG 2 defines it. `ground` may be translucent, over the page.
double contrastOf(const QColor& writing, const QColor& ground, const QColor& page) {
    const auto luminance = [&](const QColor& colour) {
        const auto linear = [&](double own, double under) {
            const double value = own * colour.alphaF() + under * (1 - colour.alphaF());
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF(), page.redF()) +
               0.7152 * linear(colour.greenF(), page.greenF()) +
               0.0722 * linear(colour.blueF(), page.blueF());
    };
    const double ratio = (luminance(writing) + 0.05) / (luminance(ground) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QString spoken(WindowDriver& driver, int board, const char* cell) {
    QAccessibleInterface* table =
        QAccessible::queryAccessibleInterface(&driver.board("board" + QString::number(board)));
    return table->tableInterface()->cellAt(at(cell).row, at(cell).column)->text(QAccessible::Name);
}

void tabTo(WindowDriver& driver, const QString& name) {
    for (int i = 0; i < 60 && QApplication::focusWidget()->objectName() != name; ++i)
        driver.key(Qt::Key_Tab);
}

} // namespace

class TestFeel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void salvoNumbersHaveContrastAndDialogsAnEdge() {
        WindowDriver driver;
        for (int index = 1; index <= countOf(theme::designs()); ++index) {
            driver.choose("theme" + QString::number(index));
            for (int salvo = 1; salvo <= 7; ++salvo)
                QCOMPARE_GE(contrastOf(colourOfSalvo(salvo), theme::card, theme::page), 4.5);
            driver.click("options");
            const QImage dialog = driver.dialog()->grab().toImage();
            QCOMPARE_GE(contrastOf(dialog.pixelColor(0, 40), dialog.pixelColor(4, 40), theme::page),
                        3);
            driver.click("close");
        }
    }

    void textHasContrastInEveryTheme() {
        using theme::withAlpha;
        for (const theme::Design& design : theme::designs()) {
            const theme::Colours& c = design.colours;
            const auto check = [&](std::initializer_list<QColor> writings,
                                   std::initializer_list<QColor> grounds, double least) {
                for (const QColor& writing : writings) {
                    for (const QColor& ground : grounds)
                        QVERIFY2(contrastOf(writing, ground, c.page) >= least,
                                 qPrintable(writing.name() + " on " + ground.name()));
                }
            };
            check({c.ink, c.text, c.pencil, c.redPen, c.greenPen},
                  {c.page, c.card, c.chrome, c.wash, withAlpha(c.highlighter, 165),
                   withAlpha(c.ruling, 130)},
                  4.5);
            check({c.text}, {withAlpha(c.heat, 182)}, 4.5);
            check({c.card}, {c.ink, c.text}, 4.5);
            check({c.faintPencil}, {c.page}, 3); // Marks, not text.
            check({c.redPen}, {c.wreck}, 3);
        }
    }

    void highContrastComesWhenTheSystemAsks() {
        WindowDriver driver;
        for (const bool wanted : {true, false}) {
            theme::setDesktopsWishForContrast(wanted);
            driver.preferences().change([](Choices&) {});
            QCOMPARE(theme::current() == theme::Theme::HighContrast, wanted);
            QCOMPARE(contrastOf(theme::ruling, theme::page, theme::page) >= 3, wanted);
        }
    }

    void theBoardGameHasPegsAndLettersDownTheSide() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1 J9");
        driver.choose("theme4");
        QVERIFY(driver.board("board1").grid().transposed);
        const auto colourAt = [&](const char* cell) {
            return driver.picture().pixelColor(driver.pointOf(at(cell), "board1") + QPoint(0, 8));
        };
        QCOMPARE(colourAt("J9"), QColor(Qt::white));
        QVERIFY(colourAt("A1").red() > 200 && colourAt("A1").green() < 80);
        driver.choose("theme0");
        QVERIFY(!driver.board("board1").grid().transposed);
    }

    void aPlaceholderHasContrastToo() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        for (const char* choice : {"theme2", "theme3", "theme1"}) {
            driver.choose(choice);
            const QPalette palette = driver.window().findChild<QWidget*>("cell")->palette();
            QCOMPARE(palette.placeholderText().color(), theme::pencil);
            QCOMPARE(palette.text().color(), theme::text);
        }
    }

    void switchingThemeLeavesNothingOfTheLast() {
        const auto pictureAfter = [](const QStringList& before, const QStringList& after) {
            WindowDriver driver;
            for (const QString& choice : before)
                driver.choose(choice);
            GameRecord record = againstComputer(classicGame());
            record.moves = {{0, MoveKind::Fire, cells("A10")}, {0, MoveKind::Fire, cells("A1")}};
            driver.open(record);
            driver.picture();
            for (const QString& choice : after)
                driver.choose(choice);
            return driver.picture();
        };
        QCOMPARE(pictureAfter({}, {"theme2", "theme3"}), pictureAfter({"theme3"}, {}));
        QCOMPARE(pictureAfter({"theme3"}, {"theme0"}), pictureAfter({}, {}));
        QVERIFY(pictureAfter({"theme2"}, {}).pixelColor(5, 300).lightness() < 90);
    }

    void whatUnfoldsShowsAnArrow() {
        const auto hasArrow = [](QWidget& widget) {
            const QImage picture = widget.grab().toImage();
            const QRgb stroke = QImage(":/art/arrow.png").pixel(26, 35);
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) {
                    if (picture.pixel(x, y) == stroke)
                        return true;
                }
            }
            return false;
        };
        WindowDriver driver;
        QComboBox list;
        QVERIFY(hasArrow(list));
    }

    void menusHaveTheGamesOwnFont() {
        WindowDriver driver;
        for (const char* choice : {"theme2", "theme0"}) {
            driver.choose(choice);
            for (const char* kind : {"QMenuBar", "QMenu", "QMessageBox", "QTipLabel"})
                QCOMPARE(QApplication::font(kind).families(), theme::font(1).families());
        }
    }

    void childrenNameTheShipsOfEachTheme() {
        WindowDriver driver;
        driver.choose("theme3");
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A10");
        const auto logged = [&] { return driver.tableText("log", 0, 2); };
        QCOMPARE(logged(), "sunk: fighter");
        driver.choose("nameShips");
        driver.fill("shipName3", "<b>Жук</b>, %1 & Co");
        driver.key(Qt::Key_Return);
        driver.restart();
        driver.click("resume");
        QCOMPARE(logged(), "sunk: <b>Жук</b>, %1 & Co");
        driver.choose("theme1");
        QCOMPARE(logged(), "sunk: torpedo boat");
        driver.choose("nameShips");
        driver.fill("shipName3", "submarine");
        driver.key(Qt::Key_Return);
        driver.restart();
        driver.click("resume");
        QCOMPARE(logged(), "sunk: submarine");
    }

    void eachEventHasItsSoundUnlessMuted() {
        using enum Sound;
        WindowDriver driver;
        driver.choose("mute"); // Tests begin muted.
        std::vector<Sound> heard;
        connect(&driver.window().speaker(), &Speaker::sounded, this,
                [&](Sound sound) { heard.push_back(sound); });
        const GameRecord record =
            gameWith(rulesFrom("{'ships':[2],'mines':1,'minePenalty':'skip'}"),
                     {{cells("A1 B1")}, cells("E5")});
        driver.openForTwo(record);
        const auto hear = [&](int board, const char* cell, const std::vector<Sound>& expected) {
            heard.clear();
            driver.clickOn(board, cell);
            QTRY_COMPARE(heard, expected);
        };
        hear(1, "J9", {Shot, Miss});
        hear(0, "E5", {Shot, Mine});
        hear(1, "A1", {Shot, Hit});
        hear(1, "B1", {Shot, Sinking, Victory});

        driver.open(againstComputer(record));
        heard.clear();
        driver.key(Qt::Key_F9);
        driver.click("agree");
        QTRY_COMPARE(heard, std::vector{Defeat});
        driver.choose("mute");
        driver.openForTwo(record);
        driver.clickOn(1, "A1");
        QTest::qWait(400);
        QCOMPARE(heard, std::vector{Defeat});
        for (const char* name : {"shot", "miss", "hit", "sinking", "mine", "victory", "defeat"})
            QVERIFY(contentsOf(QString(":/sounds/%1.wav").arg(name)).startsWith("RIFF"));
    }

    void theGunsAreSilentUnderAVoice() {
        WindowDriver driver;
        driver.choose("mute");
        Speaker speaker(driver.preferences());
        const QSignalSpy heard(&speaker, &Speaker::sounded);
        speaker.setUnderVoice(true);
        speaker.follow({Reported{0, {Shot{1, at("A1"), Result::Miss}}}}, 0);
        QTRY_COMPARE(heard.size(), 1);
        QCOMPARE(heard[0][0].value<Sound>(), Sound::Miss);
    }

    void aBoardIsATableThatTellsOnlyWhatIsKnown() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A10 A1");
        QCOMPARE(spoken(driver, 0, "B1"), "B1, ship of 4 cells");
        QCOMPARE(spoken(driver, 1, "B1"), "B1, blank");
        QCOMPARE(spoken(driver, 1, "A1"), "A1, hit, the latest shot");
        QCOMPARE(spoken(driver, 1, "A10"), "A10, sunk ship of 1 cell, hit");
        QCOMPARE(spoken(driver, 1, "B9"), "B9, shaded, no ship here");
        QAccessibleInterface* table =
            QAccessible::queryAccessibleInterface(&driver.board("board1"));
        table->child(1)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(table->focusChild()->text(QAccessible::Name), "B1, hit, the latest shot");
        driver.choose("lettersAtSide");
        QCOMPARE(table->tableInterface()->rowDescription(1), "B");
        QCOMPARE(table->child(1)->text(QAccessible::Name), "A2, blank");
    }

    void aWholeGameNeedsNoMouseAndNoLetter() {
        WindowDriver driver;
        const auto press = [&](const char* name) {
            tabTo(driver, name);
            driver.key(Qt::Key_Return);
        };
        press("play");
        driver.key(Qt::Key_F5);
        press("ready");
        while (driver.awaitPerson() && !driver.session().over()) {
            QCOMPARE(driver.find("focusRing")->geometry().center(),
                     driver.board("board1").mapTo(&driver.window(),
                                                  driver.board("board1").rect().center()));
            const Cell target = decide(driver.view(), Level::Mate, 1).cells.front();
            const BoardWidget& board = driver.board("board1");
            while (board.pointed() != target) {
                const Cell away = target - board.cursorCell();
                const Qt::Key across = away.column < 0 ? Qt::Key_Left : Qt::Key_Right;
                const Qt::Key down = away.row < 0 ? Qt::Key_Up : Qt::Key_Down;
                driver.key(away.row == 0 ? across : down);
            }
            driver.key(Qt::Key_Return);
        }
        QVERIFY(driver.text("headline").contains("win"));
        driver.key(Qt::Key_F10);
        QCOMPARE(QApplication::activePopupWidget()->objectName(), "gameMenu");
        QApplication::activePopupWidget()->close();
    }
};

QTEST_MAIN(TestFeel)
#include "test_feel.moc"
