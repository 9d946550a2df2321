#include "record/saved_game.h"
#include "support/desk.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QtTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace seabattle;
using namespace seabattle::testing;

namespace {

QString complaintOf(Desk& desk) {
    const auto* box = qobject_cast<QMessageBox*>(desk.dialog());
    return box != nullptr ? box->text() : QString();
}

void useFileDialog(Desk& desk, Qt::Key command, const QString& path) {
    desk.key(command);
    desk.giveFile(path);
}

} // namespace

class TestFiles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKilledGameResumesInPlacementAndInBattle() {
        Desk desk;
        QVERIFY(desk.find("resume") == nullptr);
        desk.click("play");
        desk.drag(desk.pointInDock(0), desk.pointOf(at("B2")));
        desk.restart();
        desk.key(Qt::Key_Return);
        QCOMPARE(desk.board().picture().figures.at(0).cells, cells("B2 C2 D2 E2"));

        desk.click("ready");
        QVERIFY(desk.awaitPerson());
        desk.clickOn(1, "E5");
        QVERIFY(desk.awaitPerson());
        const PlayerView before = desk.session().view();
        desk.restart();
        desk.click("resume");
        QVERIFY(desk.session().view() == before);
    }

    void aNewGameKeepsTheUnfinishedOne() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A1");
        desk.key(Qt::Key_F2);
        desk.click("play");
        desk.click("shuffle");
        desk.key(Qt::Key_F2);
        for (const int games : {2, 1}) {
            QCOMPARE(desk.find<QComboBox>("unfinished")->count(), games);
            desk.click("discard");
            desk.click("agree");
        }
        QVERIFY(desk.find("resume") == nullptr);
    }

    void savesAndOpens() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A1");
        const PlayerView saved = desk.session().view();
        useFileDialog(desk, Qt::Key_F4, desk.path("бой"));
        desk.clickOn(1, "B1");
        useFileDialog(desk, Qt::Key_F3, desk.path("бой.seabattle"));
        QVERIFY(desk.session().view() == saved);
    }

    void aDamagedFileChangesNothing() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        const Session* playing = &desk.session();
        const QByteArray damaged =
            SavedGame::write(againstComputer(classicGame())).replace("B1", "B2");
        writeFile(desk.path("<b>bad"), damaged);
        desk.window().openFile(desk.path("<b>bad"));
        QVERIFY2(complaintOf(desk).contains("Fleet 1 has a ship of a shape"),
                 qPrintable(complaintOf(desk)));
        QCOMPARE(desk.window().session(), playing);
        QCOMPARE(contentsOf(desk.path("<b>bad")), damaged);
    }

    void aDamagedAutosaveIsExplainedAndKept() {
        Desk desk;
        QVERIFY(QDir().mkpath(desk.path("unfinished")));
        writeFile(desk.path("unfinished/a.seabattle"), "{\"format\":");
        desk.restart();
        desk.click("resume");
        QVERIFY(complaintOf(desk).contains("not valid JSON"));
        QCOMPARE(contentsOf(desk.path("unfinished/a.seabattle")), "{\"format\":");
    }

    void aFailedWriteIsExplained() {
        Desk desk;
        writeFile(desk.path("unfinished"), "a file where the folder should be");
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A1");
        QVERIFY(desk.find<QLabel>("autosaveWarning")->text().contains("could not be made"));
        useFileDialog(desk, Qt::Key_F4, desk.path("nowhere/game"));
        QVERIFY(complaintOf(desk).contains("does not exist"));
        QCOMPARE(desk.session().view().turns.size(), 1U);
    }

    void anUnsavedGameIsNotLeftWithoutAsking() {
        Desk desk;
        writeFile(desk.path("unfinished"), "a file where the folder should be");
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A1");
        QVERIFY(!desk.window().close());
        desk.key(Qt::Key_Escape);
        desk.key(Qt::Key_F2);
        QVERIFY(complaintOf(desk).contains("will be lost"));
        desk.key(Qt::Key_Escape);
        useFileDialog(desk, Qt::Key_F4, desk.path("rescued"));
        desk.key(Qt::Key_F2);
        QVERIFY(desk.find("play") != nullptr);
    }

    void aFullDiskLosesNothingAndSaysSo() {
#ifdef Q_OS_UNIX
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A1");
        desk.choose("pace1");
        const QByteArray saved = contentsOf(desk.session().autosavePath());
        const QByteArray settings = contentsOf(desk.path("settings.ini"));

        // Every write past the tenth byte of a file now fails, as at the end of a disk.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit room{};
        getrlimit(RLIMIT_FSIZE, &room);
        const rlimit none{10, room.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
        desk.clickOn(1, "B1");
        desk.choose("pace2");
        const QString warning = desk.text("autosaveWarning");
        setrlimit(RLIMIT_FSIZE, &room);

        QVERIFY2(warning.contains("game cannot be saved") &&
                     warning.contains("settings cannot be saved"),
                 qPrintable(warning));
        QCOMPARE(contentsOf(desk.session().autosavePath()), saved);
        QCOMPARE(contentsOf(desk.path("settings.ini")), settings);
        desk.clickOn(1, "C1");
        desk.choose("mute");
        QVERIFY(desk.find("autosaveWarning") == nullptr);
        desk.restart();
        desk.click("resume");
        QCOMPARE(desk.session().view().turns.size(), 3U);
        QCOMPARE(desk.preferences().choices().pace, Pace::Normal);
#else
        QSKIP("This needs a limit on the size of files.");
#endif
    }

    void damagedSettingsAreKeptAndWhatIsWholeIsUsed() {
        const QTemporaryDir folder;
        const QByteArray damaged =
            "[General]\nmarkBorder=false\n\xff\xfe broken line\npace=sideways\n";
        writeFile(folder.filePath("settings.ini"), damaged);
        Desk desk({960, 600}, folder.path());
        QVERIFY(!desk.preferences().choices().markBorder);
        QVERIFY(desk.text("autosaveWarning").contains("settings were damaged"));
        QCOMPARE(contentsOf(QDir(folder.path()).entryInfoList({"*.damaged-*"}).at(0).filePath()),
                 damaged);
        desk.restart();
        QVERIFY(desk.find("autosaveWarning") == nullptr &&
                !desk.preferences().choices().markBorder);
    }

    void aSecondCopyTakesNeitherTheGameNorTheSettings() {
        Desk first;
        first.open(againstComputer(classicGame()));
        first.clickOn(1, "A1");
        Desk second({960, 600}, first.path({}));
        second.click("resume");
        QVERIFY(complaintOf(second).contains("open in another window"));
        second.key(Qt::Key_Escape);
        second.click("discard");
        second.click("agree");
        QVERIFY(complaintOf(second).contains("open in another window"));
        second.key(Qt::Key_Escape);

        second.choose("lettersAtSide");
        first.choose("mute");
        first.key(Qt::Key_F2);
        second.restart();
        second.click("resume");
        QCOMPARE(second.session().view().turns.size(), 1U);
        QVERIFY(second.preferences().choices().lettersAtSide &&
                second.preferences().choices().muted);
    }

    void cancellingADialogChangesNothing() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "A1");
        const PlayerView before = desk.session().view();
        for (const Qt::Key command : {Qt::Key_F1, Qt::Key_F3, Qt::Key_F4, Qt::Key_F9}) {
            desk.key(command);
            QVERIFY(desk.dialog() != nullptr);
            desk.key(Qt::Key_Escape);
            QVERIFY(desk.dialog() == nullptr);
            QVERIFY(desk.session().view() == before);
        }
        desk.choose("ownWord");
        desk.type("pathfinder");
        desk.key(Qt::Key_Escape);
        QVERIFY(desk.preferences().choices().word.isEmpty());
    }

    void leavingWhileTheComputerThinksBringsNoLateMove_data() {
        QTest::addColumn<bool>("closing");
        QTest::newRow("close") << true;
        QTest::newRow("load") << false;
    }
    void leavingWhileTheComputerThinksBringsNoLateMove() {
        QFETCH(bool, closing);
        Desk desk;
        desk.choose("pace1");
        desk.open(againstComputer(classicGame()));
        desk.clickOn(1, "J10");
        const QString autosave = desk.session().autosavePath();
        if (closing)
            desk.window().close();
        else
            desk.open(againstComputer(classicGame()));
        const QByteArray left = contentsOf(autosave);
        const PlayerView view = desk.session().view();
        QTest::qWait(500);
        QCOMPARE(contentsOf(autosave), left);
        QVERIFY(desk.session().view() == view);
    }

    void admiralSaysWhatItRemembersAndForgets() {
        Desk desk;
        desk.open(againstComputer(classicGame()));
        desk.key(Qt::Key_F9);
        desk.click("agree");
        desk.click("newGame");
        desk.click("opponent3");
        QVERIFY(desk.find<QLabel>("remembered")->text().contains("1 fleet "));
        desk.click("name0");
        desk.type("X");
        QVERIFY(desk.find("forget") == nullptr);
        desk.key(Qt::Key_Backspace);
        desk.click("forget");
        desk.click("agree");
        QVERIFY(desk.find("forget") == nullptr);
    }

    void readsVersion1ThemeAndSoundSettings() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("settings.ini"), contentsOf(dataPath("version1/themed.ini")));
        const Preferences preferences(folder.filePath("settings.ini"));
        const Choices& choices = preferences.choices();
        QCOMPARE(choices.theme, theme::Theme::Starships);
        QVERIFY(choices.reducedMotion && choices.muted && choices.setup.onPaper);
        QCOMPARE(choices.volume, 25);
        QCOMPARE(choices.shipNames.at(ShipClass::Cruiser), "Комета");
        QCOMPARE(choices.setup.ruleSet().rules, rulesFrom("{'touching':'corners'}"));
    }

    void readsVersion1Settings() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("settings.ini"), contentsOf(dataPath("version1/settings.ini")));
        const Preferences preferences(folder.filePath("settings.ini"));
        const Choices& choices = preferences.choices();
        QCOMPARE(preferences.language().code, "hy");
        QCOMPARE(choices.alphabet, Alphabet::RussianWithYo);
        QVERIFY(choices.lettersAtSide && !choices.markBorder && !choices.setup.first);
        QCOMPARE(choices.pace, Pace::Quick);
        QCOMPARE(choices.style, Style::Perelman);
        QCOMPARE(choices.setup.rulesAt(choices.setup.size()),
                 rulesFrom("{'preset':'flying-dutchman','size':15,'ships':[7]}"));
        QCOMPARE(choices.setup.seats(), (std::array{Seat{"Анна"}, Seat{"Болд"}}));
    }
};

QTEST_MAIN(TestFiles)
#include "test_files.moc"
