#include "record/saved_game.h"
#include "support/window_driver.h"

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

QString complaintOf(WindowDriver& driver) {
    const auto* box = qobject_cast<QMessageBox*>(driver.dialog());
    return box != nullptr ? box->text() : QString();
}

/// While `action` runs, every write past this many bytes of a file fails, as at the end of a disk.
QString onFullDisk([[maybe_unused]] int bytes, const std::function<QString()>& action) {
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit room{};
    getrlimit(RLIMIT_FSIZE, &room);
    const rlimit none{static_cast<rlim_t>(bytes), room.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &room); });
#else
    QTest::qSkip("This needs a limit on the size of files.", __FILE__, __LINE__);
#endif
    return action();
}

void useFileDialog(WindowDriver& driver, Qt::Key command, const QString& path) {
    driver.key(command);
    driver.giveFile(path);
}

} // namespace

class TestFiles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKilledGameResumesInPlacementAndInBattle() {
        WindowDriver driver;
        QVERIFY(driver.find("resume") == nullptr);
        driver.click("play");
        driver.drag(driver.pointInDock(0), driver.pointOf(at("B2")));
        driver.restart();
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.board().picture().figures.at(0).cells, cells("B2 C2 D2 E2"));

        driver.click("ready");
        QVERIFY(driver.awaitPerson());
        driver.clickOn(1, "E5");
        QVERIFY(driver.awaitPerson());
        const PlayerView before = driver.view();
        driver.restart();
        driver.click("resume");
        QVERIFY(driver.view() == before);
    }

    void aNewGameKeepsTheUnfinishedOne() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        driver.key(Qt::Key_F2);
        driver.click("play");
        driver.click("shuffle");
        driver.restart();
        driver.click("allUnfinished");
        for (const int games : {2, 1}) {
            QVERIFY(driver.find("unfinished" + QString::number(games - 1)) != nullptr);
            QVERIFY(driver.find("unfinished" + QString::number(games)) == nullptr);
            driver.click("discard0");
            driver.click("agree");
        }
        QVERIFY(driver.find("resume") == nullptr);
    }

    void savesAndOpens() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        const PlayerView saved = driver.view();
        useFileDialog(driver, Qt::Key_F4, driver.path("бой"));
        driver.clickOn(1, "B1");
        useFileDialog(driver, Qt::Key_F3, driver.path("бой.seabattle"));
        QVERIFY(driver.view() == saved);
    }

    void aDamagedFileChangesNothing() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        const GameSession* playing = &driver.session();
        const QByteArray damaged =
            SavedGame::write(againstComputer(classicGame())).replace("B1", "B2");
        // The name is as much like markup as the system allows.
        const QString file = driver.path(QSysInfo::kernelType() == "winnt" ? "&lt;bad" : "<b>bad");
        writeFile(file, damaged);
        driver.openFile(file);
        QVERIFY2(complaintOf(driver).contains("Fleet 1 has a ship of a shape"),
                 qPrintable(complaintOf(driver)));
        QCOMPARE(&driver.session(), playing);
        QCOMPARE(contentsOf(file), damaged);
    }

    void aDamagedAutosaveIsExplainedAndKept() {
        WindowDriver driver;
        QVERIFY(QDir().mkpath(driver.path("unfinished")));
        writeFile(driver.path("unfinished/a.seabattle"), "{\"format\":");
        driver.restart();
        driver.click("resume");
        QVERIFY(complaintOf(driver).contains("not valid JSON"));
        QCOMPARE(contentsOf(driver.path("unfinished/a.seabattle")), "{\"format\":");
    }

    void anAutosaveWithAnIllegalMoveIsExplained() {
        WindowDriver driver;
        GameRecord record = againstComputer(classicGame());
        record.moves.assign(2, {0, MoveKind::Fire, cells("A1")});
        QVERIFY(QDir().mkpath(driver.path("unfinished")));
        writeFile(driver.path("unfinished/a.seabattle"), SavedGame::write(record));
        driver.restart();
        driver.click("resume");
        QVERIFY2(complaintOf(driver).contains("Move 2"), qPrintable(complaintOf(driver)));
    }

    void aFailedWriteIsExplained() {
        WindowDriver driver;
        writeFile(driver.path("unfinished"), "a file where the folder should be");
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        QVERIFY(driver.find<QLabel>("autosaveWarning")->text().contains("could not be made"));
        useFileDialog(driver, Qt::Key_F4, driver.path("nowhere/game"));
        QVERIFY(complaintOf(driver).contains("does not exist"));
        QCOMPARE(driver.view().turns.size(), 1U);
    }

    void anUnsavedGameIsNotLeftWithoutAsking() {
        WindowDriver driver;
        writeFile(driver.path("unfinished"), "a file where the folder should be");
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        QVERIFY(!driver.window().close());
        finishBriefWork();
        driver.key(Qt::Key_Escape);
        driver.key(Qt::Key_F2);
        QVERIFY(complaintOf(driver).contains("will be lost"));
        driver.key(Qt::Key_Escape);
        useFileDialog(driver, Qt::Key_F4, driver.path("rescued"));
        driver.key(Qt::Key_F2);
        QVERIFY(driver.find("play") != nullptr);
    }

    void aFullDiskLosesNothingAndSaysSo_data() {
        QTest::addColumn<int>("bytes");
        QTest::newRow("no room at all") << 10;
        QTest::newRow("room for a lock and half a file") << 150;
    }

    void aFullDiskLosesNothingAndSaysSo() {
        QFETCH(int, bytes);
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        driver.preferences().change(
            [](Choices& choices) { choices.setup.variant = RuleSet{"A long value"}; });
        driver.choose("pace1");
        const QByteArray saved = contentsOf(driver.autosavePath());
        const QByteArray settings = contentsOf(driver.path("settings.ini"));

        const QString warning = onFullDisk(bytes, [&] {
            driver.clickOn(1, "B1");
            driver.choose("pace2");
            return driver.text("autosaveWarning");
        });

        QVERIFY2(warning.contains("game cannot be saved") &&
                     warning.contains("settings cannot be saved"),
                 qPrintable(warning));
        QCOMPARE(contentsOf(driver.autosavePath()), saved);
        QCOMPARE(contentsOf(driver.path("settings.ini")), settings);
        driver.clickOn(1, "C1");
        driver.choose("mute");
        QVERIFY(driver.find("autosaveWarning") == nullptr);
        driver.restart();
        driver.click("resume");
        QCOMPARE(driver.view().turns.size(), 3U);
        QCOMPARE(driver.preferences().choices().pace, Pace::Normal);
    }

    void aGameFinishedOnAFullDiskIsSavedOnceThereIsRoom() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        const QString warning = onFullDisk(150, [&] {
            driver.key(Qt::Key_F9);
            driver.click("agree");
            return driver.text("autosaveWarning");
        });
        QVERIFY(warning.contains("game cannot be saved") && driver.dialog() == nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("autosaveWarning") == nullptr, 60'000);
        const PlayerData& data = driver.host().data();
        QCOMPARE(data.history().read().entries.size(), 1U);
        QCOMPARE(data.fleetMemory().recall({}).size(), 1U);
        QVERIFY(data.autosaves().latest().empty());
    }

    void theGamePlayedLastComesFirstWhateverTheClockSays() {
        WindowDriver driver;
        QVERIFY(QDir().mkpath(driver.path("unfinished")));
        for (int game = 0; game < 14; ++game) {
            QFile file(driver.path(QString("unfinished/%1.seabattle").arg(game)));
            SavedGame::save(classicGame(), file.fileName());
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(QDateTime::currentDateTime().addYears(1),
                                     QFile::FileModificationTime));
        }
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        driver.restart();
        driver.click("resume");
        QCOMPARE(driver.view().turns.size(), 1U);
    }

    void damagedSettingsAreKeptAndWhatIsWholeIsUsed() {
        const QTemporaryDir folder;
        const QByteArray damaged =
            "[General]\nmarkBorder=false\n\xff\xfe broken line\npace=sideways\n";
        writeFile(folder.filePath("settings.ini"), damaged);
        WindowDriver driver({960, 600}, folder.path());
        QVERIFY(!driver.preferences().choices().markBorder);
        QVERIFY(driver.text("autosaveWarning").contains("settings were damaged"));
        QCOMPARE(contentsOf(QDir(folder.path()).entryInfoList({"*.damaged-*"}).at(0).filePath()),
                 damaged);
        driver.restart();
        QVERIFY(driver.find("autosaveWarning") == nullptr &&
                !driver.preferences().choices().markBorder);
    }

    void aSecondCopyTakesNeitherTheGameNorTheSettings() {
        WindowDriver first;
        first.open(againstComputer(classicGame()));
        first.clickOn(1, "A1");
        WindowDriver second({960, 600}, first.path({}));
        second.click("resume");
        QVERIFY(complaintOf(second).contains("open in another window"));
        second.key(Qt::Key_Escape);
        second.click("allUnfinished");
        second.click("discard0");
        second.click("agree");
        QVERIFY(complaintOf(second).contains("open in another window"));
        second.key(Qt::Key_Escape, {}, 2);

        second.choose("lettersAtSide");
        first.choose("reducedMotion");
        first.key(Qt::Key_F2);
        second.restart();
        second.click("resume");
        QCOMPARE(second.view().turns.size(), 1U);
        QVERIFY(second.preferences().choices().lettersAtSide &&
                second.preferences().choices().reducedMotion);
    }

    void cancellingADialogChangesNothing() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "A1");
        const PlayerView before = driver.view();
        for (const Qt::Key command : {Qt::Key_F1, Qt::Key_F3, Qt::Key_F4, Qt::Key_F9}) {
            driver.key(command);
            QVERIFY(driver.dialog() != nullptr);
            driver.key(Qt::Key_Escape);
            QVERIFY(driver.dialog() == nullptr);
            QVERIFY(driver.view() == before);
        }
        driver.choose("ownWord");
        driver.type("pathfinder");
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.preferences().choices().word.isEmpty());
    }

    void leavingWhileTheComputerThinksBringsNoLateMove_data() {
        QTest::addColumn<bool>("closing");
        QTest::newRow("close") << true;
        QTest::newRow("load") << false;
    }
    void leavingWhileTheComputerThinksBringsNoLateMove() {
        QFETCH(bool, closing);
        WindowDriver driver;
        driver.choose("pace1");
        driver.open(againstComputer(classicGame()));
        driver.clickOn(1, "J10");
        const QString autosave = driver.autosavePath();
        if (closing)
            driver.window().close();
        else
            driver.open(againstComputer(classicGame()));
        const QByteArray left = contentsOf(autosave);
        const PlayerView view = driver.view();
        QTest::qWait(500);
        QCOMPARE(contentsOf(autosave), left);
        QVERIFY(driver.view() == view);
    }

    void admiralSaysWhatItRemembersAndForgets() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.key(Qt::Key_F9);
        driver.click("agree");
        driver.click("newGame");
        driver.click("opponent3");
        driver.name(0, "Ann");
        driver.name(0, "X");
        driver.click("options");
        QVERIFY(driver.find("remembered") != nullptr && driver.find("forget") == nullptr);
        driver.click("close");
        driver.name(0, "Ann");
        driver.click("options");
        QVERIFY(driver.find<QLabel>("remembered")->text().contains("1 fleet "));
        driver.click("forget");
        driver.click("agree");
        QVERIFY(driver.find("forget") == nullptr);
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
        QCOMPARE(choices.languageInUse().code, "hy");
        QCOMPARE(choices.alphabet, Alphabet::RussianWithYo);
        QVERIFY(choices.lettersAtSide && !choices.markBorder && !choices.setup.first);
        QCOMPARE(choices.pace, Pace::Quick);
        QCOMPARE(choices.style, Style::Perelman);
        QCOMPARE(choices.setup.rulesAt(choices.setup.size()),
                 rulesFrom("{'preset':'flying-dutchman','size':15,'ships':[7]}"));
        QCOMPARE(choices.setup.seats(),
                 (std::array{Profile{"Анна", "first", PlayerId::ofName("Анна")}.seat(),
                             Profile{"Болд", "second", PlayerId::ofName("Болд")}.seat()}));
    }
};

QTEST_MAIN(TestFiles)
#include "test_files.moc"
