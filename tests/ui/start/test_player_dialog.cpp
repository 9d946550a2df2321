#include "support/window_driver.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// The present player beats Mate, and comes back to the start screen.
void winAMedal(WindowDriver& driver, bool practice = false) {
    GameRecord record = againstComputer(classicGame());
    record.seats[0] = driver.preferences().choices().ownSeat();
    record.moves = {{1, MoveKind::Resign}};
    record.practice = practice;
    driver.host().data().history().keep(record);
    driver.restart();
}

QString chip(WindowDriver& driver, int seat = 0) {
    const auto* found = driver.find<QAbstractButton>("player" + QString::number(seat));
    return found->text() + ": " + found->accessibleDescription();
}

void retype(WindowDriver& driver, const QString& name, const char* button) {
    driver.click("player0");
    driver.type(name);
    driver.click(button);
}

QStringList listed(WindowDriver& driver) {
    driver.click("player0");
    QStringList names;
    const auto* known = driver.find<QListWidget>("known");
    for (int row = 0; known != nullptr && row < known->count(); ++row)
        names << known->item(row)->text();
    driver.click("close");
    names.sort();
    return names;
}

} // namespace

class TestPlayerDialog : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstNameTakesOverAndANewNameKeepsAll() {
        WindowDriver driver;
        winAMedal(driver);
        driver.name(0, "Anan");
        QCOMPARE(chip(driver), "Anan: 1 win · 3 medals");
        retype(driver, "Anna", "renamePlayer");
        driver.restart();
        QCOMPARE(chip(driver), "Anna: 1 win · 3 medals");
        driver.name(0, "Anan");
        QCOMPARE(chip(driver), "Anan: 0 wins");
        QCOMPARE(listed(driver), (QStringList{"Anan", "Anna"}));
    }

    void playersAreMergedAndRemoved() {
        WindowDriver driver;
        for (const char* name : {"Anna", "Ana"}) {
            driver.name(0, name);
            winAMedal(driver);
        }
        retype(driver, "anna", "mergePlayers");
        driver.click("agree");
        QCOMPARE(chip(driver), "Anna: 2 wins · 3 medals");
        QCOMPARE(listed(driver), QStringList{"Anna"});
        retype(driver, {}, "removePlayer");
        driver.click("agree");
        driver.restart();
        QCOMPARE(chip(driver), "You: Choose a name and a face");
        QCOMPARE(listed(driver), QStringList());
    }

    void twoRunningCopiesKeepEachOthersPlayers() {
        WindowDriver one;
        WindowDriver other({1360, 780}, one.path({}));
        one.name(0, "Ann");
        other.name(0, "Bob");
        other.name(0, "Eve");
        one.name(0, "Dan");
        QCOMPARE(listed(one), (QStringList{"Ann", "Bob", "Dan", "Eve"}));
    }

    void namesInOldSettingsBecomePlayers() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("settings.ini"), contentsOf(dataPath("version1/named.ini")));
        WindowDriver driver({1360, 780}, folder.path());
        QCOMPARE(listed(driver), (QStringList{"Анна", "Болд", "Оля"}));
        QCOMPARE(driver.preferences().choices().ownSeat().face, "granny");
        QVERIFY(driver.preferences().choices().taught.contains("salvo " +
                                                               PlayerId::ofName("Анна").text()));
        retype(driver, "Аня", "renamePlayer");
        driver.restart();
        QCOMPARE(listed(driver), (QStringList{"Аня", "Болд", "Оля"}));
    }

    void everyPageCountsTheSameGamesEvenWithNoIndex() {
        WindowDriver driver;
        winAMedal(driver);
        winAMedal(driver, true);
        QVERIFY(QFile::remove(driver.path("history/index-1.tsv")));
        driver.restart();
        QCOMPARE(chip(driver), "You: 1 win · 3 medals");
        driver.click("trophies");
        QVERIFY(driver.find("shelf")->accessibleName().contains("1 game · 1 win"));
        driver.click("everyone");
        QCOMPARE(driver.tableText("league", 0, 1), "1");
        driver.click("close");
        driver.click("myGames");
        QVERIFY(driver.text("historyStatus").startsWith("1 game."));
        driver.click("historyPage1");
        QCOMPARE(driver.tableText("results", 0, static_cast<int>(Level::Mate)), "won 1 of 1");
    }

    void nothingOfOnePlayersFleetIsLeftForTheOther() {
        WindowDriver driver;
        driver.click("opponent5");
        driver.name(1, "Bob");
        driver.click("play");
        driver.click("lift");
        QVERIFY(driver.rareTool("favourites") == nullptr);
        driver.click("fill");
        driver.key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!QApplication::clipboard()->text().isEmpty());
        driver.click("ready");
        driver.click("lift");
        QVERIFY(driver.rareTool("favourites") != nullptr);
        driver.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(driver.board().picture().figures.empty());
    }
};

QTEST_MAIN(TestPlayerDialog)
#include "test_player_dialog.moc"
