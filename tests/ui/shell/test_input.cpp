#include "record/saved_game.h"
#include "support/window_driver.h"
#include "text/names.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QTextLayout>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

#ifdef Q_OS_WIN
constexpr int scanCodeOfOne = 2;
#else
constexpr int scanCodeOfOne = 10;
#endif
constexpr int scanCodeOfP = scanCodeOfOne + 23;

/// A key of a layout that is not Latin, as X11 reports it.
void strike(int scanCode, QChar sign, Qt::KeyboardModifiers modifiers = {}) {
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, sign.toUpper().unicode(), modifiers, scanCode, 0, 0, sign);
        event.setTimestamp(type);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(QApplication::focusWindow(), &event);
    }
    finishBriefWork();
}

Cells shotsOf(const WindowDriver& driver) {
    Cells shots;
    for (const Event& event : driver.view().eventsOn(1))
        std::ranges::copy(cellsOf(event), std::back_inserter(shots));
    return shots;
}

} // namespace

class TestInput : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeyboardWithNoDigitsTypesACell() {
        WindowDriver driver;
        driver.choose("language-hy");
        driver.open(againstComputer(classicGame()));
        // The same key is the letter Է and the digit 1.
        strike(scanCodeOfOne, u'է');
        strike(scanCodeOfOne, u'է');
        strike(scanCodeOfOne + 9, u'ճ');
        driver.key(Qt::Key_Return);
        QCOMPARE(shotsOf(driver), cells("G10"));
    }

    void aShortcutGoesByItsKeysPlace() {
        WindowDriver driver;
        strike(scanCodeOfP, u'з', Qt::ControlModifier);
        QVERIFY(driver.find("savePdf") != nullptr);
    }

    void aClickThatSlipsFiresWhereItWasPressed_data() {
        QTest::addColumn<bool>("sweeps");
        QTest::newRow("classic") << false;
        QTest::newRow("where a drag sweeps") << true;
    }

    void aClickThatSlipsFiresWhereItWasPressed() {
        QFETCH(bool, sweeps);
        WindowDriver driver;
        driver.open(againstComputer(sweeps ? dutchmanGame() : classicGame()));
        const QPoint edge =
            (driver.pointOf(at("H8"), "board1") + driver.pointOf(at("I8"), "board1")) / 2;
        driver.drag(edge - QPoint(2, 0), edge + QPoint(5, 0));
        QVERIFY(driver.awaitPerson());
        QCOMPARE(shotsOf(driver), cells("H8"));
    }

    void aShotCanWaitToBeConfirmed() {
        WindowDriver driver;
        driver.choose("confirmShots");
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "J9 A1");
        QVERIFY(shotsOf(driver).empty());
        driver.click("fire");
        driver.clickOn(1, "B1 B1");
        driver.type("c1");
        driver.key(Qt::Key_Return);
        QCOMPARE(shotsOf(driver), cells("A1 B1 C1"));
    }

    void aSalvoIsTypedAsAList_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("spaces") << "a1 b1 c1 j10" << "";
        QTest::newRow("a range") << "A1-C1, J10" << "";
        QTest::newRow("Russian") << "а1;б1;в1;к10" << "";
        QTest::newRow("run together") << "a1b1c1j10" << "";
        QTest::newRow("too many") << "a1-e1" << "That is 1 shot too many.";
        QTest::newRow("off the board") << "a1 b11" << "The board has no cell b11.";
    }

    void aSalvoIsTypedAsAList() {
        QFETCH(QString, text);
        QFETCH(QString, complaint);
        WindowDriver driver;
        driver.open(againstComputer(gameWith(rulesFrom("{'preset':'salvo','ships':[5,1]}"),
                                             {{cells("A1 B1 C1 D1 E1"), cells("J1")}})));
        driver.type(text);
        driver.key(Qt::Key_Return);
        if (!complaint.isEmpty()) {
            QCOMPARE(driver.text("news"), complaint);
            QVERIFY(driver.board("board1").picture().marks.at(Mark::Picked).empty());
            return;
        }
        driver.key(Qt::Key_Return);
        QCOMPARE(shotsOf(driver), cells("A1 B1 C1 J10"));
    }

    void aFleetIsCopiedAndPasted() {
        WindowDriver driver;
        driver.open(againstComputer({.draft = Draft{toLayout(classicFleet())}}));
        driver.key(Qt::Key_C, Qt::ControlModifier);
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.startsWith("A1-D1\nF1-H1\n"));
        QApplication::clipboard()->setText("A1-A4");
        driver.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(driver.text("news"), "A ship of 3 cells is missing.");
        QCOMPARE(driver.board().picture().figures.size(), 10U);
        driver.click("shuffle");
        QApplication::clipboard()->setText(copied);
        driver.key(Qt::Key_V, Qt::ControlModifier);
        driver.click("ready");
        QCOMPARE(driver.session().record().fleets.at(0), classicFleet());
    }

    void aNameWithDotsGetsItsSuffixAndTheFolderIsRemembered() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        QVERIFY(QDir().mkpath(driver.path("games")));
        for (const bool again : {false, true}) {
            driver.key(Qt::Key_F4);
            driver.giveFile(driver.path("games/Dad 25.12.2026"));
            QCOMPARE(driver.find("agree") != nullptr, again);
        }
        QCOMPARE(QDir(driver.path("games")).entryList(QDir::Files),
                 QStringList{"Dad 25.12.2026.seabattle"});
        driver.restart();
        driver.key(Qt::Key_F3);
        QCOMPARE(qobject_cast<QFileDialog*>(driver.dialog())->directory(),
                 QDir(driver.path("games")));
    }

    void aDroppedFileOpens() {
        WindowDriver driver;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dataPath("faults/last-shot-I6.seabattle"))});
        QDragEnterEvent enter({9, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::array<QEvent*, 2>{&enter, &drop})
            QApplication::sendEvent(driver.window().windowHandle(), event);
        QTRY_VERIFY(driver.find("board1") != nullptr);
        QCOMPARE(driver.game().seats.name(0), "Ann");
    }

    void aGameKeepsItsLettersUntilThePlayerAsks() {
        WindowDriver driver;
        driver.choose("language-mn");
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "B1 C1");
        driver.choose("language-en");
        QCOMPARE(driver.tableText("log", 0, 1), "Б-1");
        driver.restart();
        driver.click("resume");
        QCOMPARE(driver.tableText("log", 0, 1), "Б-1");
        driver.choose("lettersOfLanguage");
        QCOMPARE(driver.tableText("log", 0, 1), "B1");
    }

    void namesAreCutAndToldApartAsPeopleSeeThem() {
        WindowDriver driver;
        const auto namesIn = [](const char* sample) {
            const Seating seats(
                SavedGame::load(dataPath(QString("faults/names-") + sample + ".seabattle")));
            return QStringList{Names::ofPlayer(seats, 0), Names::ofPlayer(seats, 1)};
        };
        QCOMPARE(namesIn("emoji").front(), QString(23, 'a') + "😀");
        QCOMPARE(namesIn("same"), (QStringList{"Ann 1", "ANN 2"}));
        driver.name(0, QString(23, 'a') + "е\u0308x");
        QCOMPARE(driver.preferences().choices().setup.players[0].name,
                 QString(23, 'a') + "е\u0308");

        // The first name must come out left of its score, and that left of the other's.
        const QStringList names = namesIn("right-to-left");
        const QString score = names[0] + " 1 : 0 " + names[1];
        QTextLayout layout(score);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        const auto placeOf = [&](QChar sign) {
            return line.cursorToX(static_cast<int>(score.indexOf(sign)));
        };
        QVERIFY(placeOf(u'ל') < placeOf('1') && placeOf('1') < placeOf('0') &&
                placeOf('0') < placeOf(u'ح'));
    }

    void armenianJoinsItsArticleToAName() {
        WindowDriver driver;
        driver.choose("language-hy");
        for (const auto& [name, subject] :
             {std::pair{"Անի", "Անին"}, {"Արամ", "Արամը"}, {"Anna", "Anna-ն"}, {"Bob", "Bob-ը"}})
            QCOMPARE(Names::asSubject(Seating({Seat{name}, Seat{}}), 0), subject);
    }

    void aDrawHasItsOwnEnding() {
        WindowDriver driver;
        driver.openForTwo(gameWith(rulesFrom("{'ships':[1],'lastTurn':true}"), {{cells("C3")}}));
        driver.clickOn(1, "C3");
        QCOMPARE(driver.text("headline"), "Player 2, your last turn! Sink every ship for a draw.");
        driver.clickOn(0, "C3");
        QCOMPARE(driver.text("headline"), "A draw! Both fleets are sunk.");
        QVERIFY(driver.find("ending")->accessibleName().startsWith("A DRAW"));
        QCOMPARE(driver.game().score, (std::array{0, 0}));
        driver.key(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(driver.tableText("games", 0, 3), "a draw");
    }
};

QTEST_MAIN(TestInput)
#include "test_input.moc"
