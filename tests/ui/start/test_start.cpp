#include "support/window_driver.h"

#include <QApplication>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

class TestStart : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void medalsComeFromUnaidedWinsInTheHistory() {
        WindowDriver driver;
        const auto win = [&](const char* name, Level level, bool assisted) {
            GameRecord record = againstComputer(classicGame(), level);
            record.seats[0].name = name;
            record.assisted = assisted;
            record.moves = {{1, MoveKind::Resign}};
            driver.host().data().history().keep(record);
        };
        win("Ann", Level::Cadet, false);
        win("Ann", Level::Mate, false);
        win("ANN", Level::Mate, false);
        win("Ann", Level::Captain, true);
        win("Bob", Level::Admiral, false);
        driver.restart();
        QCOMPARE(driver.text("wins"), "0 wins · 0 medals");
        const QImage bare = driver.find("classic")->grab().toImage();
        driver.fill("name0", "ann");
        QCOMPARE(driver.text("wins"), "4 wins · 1 medal");
        QVERIFY(driver.find("classic")->grab().toImage() != bare);
    }

    void tabReachesEveryControlInReadingOrder() {
        WindowDriver driver;
        QStringList reached;
        do {
            driver.key(Qt::Key_Tab);
            reached << QApplication::focusWidget()->objectName();
        } while (reached.back() != "play" && reached.size() < 50);
        QCOMPARE(
            reached.join(' '),
            "name0 language0 language1 language2 language3 learn history challenge "
            "moreVariants classic milton-bradley salvo mines flying-dutchman opponent4 "
            "opponent0 opponent1 opponent2 opponent3 opponent5 size0 size1 size2 options play");
    }
};

QTEST_MAIN(TestStart)
#include "test_start.moc"
