// The longest that the GUI thread is kept from the player, in each job that could be slow.
#include "record/saved_game.h"
#include "session/new_games.h"
#include "support/playing.h"

#include <QtTest>
#include <cstdio>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Times every event that is not sent from within another: nothing else runs until it ends.
class TimingApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || m_inEvent)
            return QApplication::notify(receiver, event);
        const QScopedValueRollback inEvent(m_inEvent, true);
        const char* kind = receiver->metaObject()->className();
        const QEvent::Type type = event->type();
        QElapsedTimer clock;
        clock.start();
        const bool handled = QApplication::notify(receiver, event);
        if (const qint64 taken = clock.elapsed(); taken > m_longest) {
            m_longest = taken;
            m_culprit = QString("event %1 to %2").arg(type).arg(kind);
        }
        return handled;
    }

    void measure(const char* job, const std::function<void()>& work) {
        m_longest = 0;
        work();
        finishBriefWork();
        std::printf("%4lld ms  %s (%s)\n", m_longest, job, qPrintable(m_culprit));
        std::fflush(stdout);
    }

private:
    bool m_inEvent = false;
    qint64 m_longest = 0;
    QString m_culprit;
};

GameRecord sample(const char* name) {
    return SavedGame::load(dataPath(QString("faults/") + name + ".seabattle"));
}

void measureRules(TimingApplication& timer, WindowDriver& driver) {
    timer.measure("import big rules", [&] {
        driver.click("moreVariants");
        driver.click("importRules");
        driver.giveFile(dataPath("faults/big-pieces.seabattle-rules"));
    });
    timer.measure("change them quickly, and close the editor", [&] {
        driver.click("editRules");
        driver.click("width");
        driver.key(Qt::Key_Down, {}, 12);
        driver.key(Qt::Key_Up, {}, 12);
        driver.key(Qt::Key_Escape);
        if (driver.find("agree") != nullptr)
            driver.click("agree");
        driver.key(Qt::Key_Escape);
    });
}

void measurePlacing(TimingApplication& timer, WindowDriver& driver) {
    for (const char* name : {"big60-placing", "free-ships-placing"}) {
        timer.measure(name, [&] {
            driver.open(sample(name));

            driver.key(Qt::Key_F5, {}, 3);
            driver.click("rate");
            QTest::qWait(300);
            driver.click("close");
            driver.click("ready");
            driver.key(Qt::Key_F2);
        });
    }
}

void measureBattles(TimingApplication& timer, WindowDriver& driver) {
    GameRecord longest = placedGame(rulesFrom("{'width':26,'height':26}"), 1);
    playOut(longest, Level::Cadet, [&](const Game&) { return longest.moves.size() < 900; });
    for (const auto& [name, record] :
         {std::pair{"60 ships in salvos of 30", sample("big60-summary30-late")},
          {"a long game on 26x26", againstComputer(longest)}}) {
        timer.measure(name, [&] {
            driver.open(record);
            playToTheEnd(driver, {}, [turns = 0]() mutable { return ++turns > 1; });
            driver.key(Qt::Key_F9);
            if (driver.dialog() != nullptr)
                driver.click("agree");
        });
        timer.measure("its review", [&] {
            driver.key(Qt::Key_F9, Qt::ShiftModifier);
            driver.key(Qt::Key_Left, {}, 5);
            driver.key(Qt::Key_Escape);
        });
        for (const char* choice : {"language-hy", "language-en"}) {
            timer.measure(choice, [&] {
                QTimer::singleShot(0, &driver.window(),
                                   [&driver, choice] { driver.trigger(choice); });
            });
        }
        for (const char* choice : {"theme2", "theme1"})
            timer.measure(choice, [&] { driver.choose(choice); });
    }
    timer.measure("answering for 60 ships on paper", [&] {
        const GameRecord big = sample("big60-summary30-late");
        driver.open(onPaper(newRecord(big.rules, {Seat{}, Seat{.level = Level::Cadet}}, 1)));
        playToTheEnd(driver, {Waters(0, big.fleets[0])},
                     [turns = 0]() mutable { return ++turns > 5; });
    });
}

void measureHistory(TimingApplication& timer, WindowDriver& driver) {
    GameRecord record = againstComputer(placedGame({}, 1));
    playOut(record, Level::Mate, [](const Game&) { return true; });
    fillHistory(driver.path("history"), record, 10'000);
    timer.measure("open, export and erase 10,000 games", [&] {
        const auto finish = [&] {
            return QTest::qWaitFor([&] { return driver.find("progress") == nullptr; }, 300'000);
        };
        driver.key(Qt::Key_F3, Qt::ShiftModifier);
        driver.click("exportHistory");
        driver.giveFile(driver.path("all.csv"));
        finish();
        driver.click("eraseHistory");
        driver.click("agree");
        finish();
        driver.click("close");
    });
}

} // namespace

int main(int argc, char* argv[]) {
    TimingApplication timer(argc, argv);
    WindowDriver driver({1366, 768});
    for (const auto part : {measureRules, measurePlacing, measureBattles, measureHistory})
        part(timer, driver);
}
