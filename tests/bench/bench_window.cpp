// Start-up, a long history, the cost of a frame, and idle CPU. Needs a display and Linux's /proc.

#include "effects/effects_layer.h"
#include "support/window_driver.h"
#include "theme/page_art.h"
#include "theme/theme.h"

#include <QApplication>
#include <QtTest>

#include <QAbstractButton>
#include <cstdio>
#include <ctime>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Prints the peak resident memory in kB once the first frame is painted, and quits.
class FirstPaint : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            watched->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                const QString status = contentsOf("/proc/self/status");
                std::puts(
                    qPrintable(QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1)));
                std::fflush(stdout);
                QCoreApplication::exit();
            });
        }
        return false;
    }
};

/// Starts as the game does.
int startOnce(QApplication& application, const QString& folder) {
    theme::apply(application);
    QApplication::setWindowIcon(applicationIcon());
    Preferences preferences(folder + "/settings.ini");
    GameHost host(folder);
    MainWindow window(host, preferences);
    FirstPaint reporter;
    window.installEventFilter(&reporter);
    window.show();
    return QApplication::exec();
}

void measureStart(const QString& folder) {
    std::vector<double> times;
    std::vector<double> megabytes;
    for (int i = 0; i < 21; ++i) {
        QProcess child;
        QElapsedTimer clock;
        clock.start();
        child.start(QCoreApplication::applicationFilePath(), {folder});
        child.waitForReadyRead();
        times.push_back(millisecondsOf(clock));
        megabytes.push_back(child.readLine().trimmed().toDouble() / 1024);
        child.waitForFinished();
    }
    std::printf("first paint: %.0f ms, %.0f MB\n", median(times), median(megabytes));
}

void measureHistory() {
    WindowDriver driver;
    GameRecord record = againstComputer(placedGame({}, 1));
    playOut(record, Level::Mate, [](const Game&) { return true; });
    fillHistory(driver.path("history"), record, 10'000);
    std::printf("with 10,000 games, ");
    measureStart(driver.path({}));

    std::vector<double> times;
    for (int i = 0; i < 11; ++i) {
        QElapsedTimer clock;
        clock.start();
        Q_EMIT driver.find<QAbstractButton>("trophies")->clicked();
        finishBriefWork();
        driver.window().grab();
        times.push_back(millisecondsOf(clock));
        driver.click("battle");
    }
    std::printf("the trophies of 10,000 games open in %.0f ms\n", median(times));
}

void measureBattle() {
    WindowDriver driver({1366, 768});
    GameRecord record = placedGame(findPreset("mines")->at(20), 1);
    playOut(record, Level::Mate, [&](const Game& game) {
        return record.moves.size() < 300 || game.pending() != Decision{0, Must::Fire, 1};
    });
    driver.open(againstComputer(record));
    QTest::qWait(500);
    std::vector<double> frames;
    for (int i = 0; i < 201; ++i) {
        QElapsedTimer clock;
        clock.start();
        for (QWidget* widget : driver.window().findChildren<QWidget*>())
            widget->update();
        QCoreApplication::sendPostedEvents(&driver.window(), QEvent::UpdateRequest);
        frames.push_back(millisecondsOf(clock));
    }
    std::printf("a whole 20x20 frame: %.1f ms\n", median(frames));

    QTest::qWait(500);
    QEventLoop idle;
    QTimer::singleShot(5000, &idle, &QEventLoop::quit);
    const std::clock_t before = std::clock();
    idle.exec();
    std::printf("CPU in 5 idle seconds: %.1f ms\n",
                1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
}

void measureSinking() {
    WindowDriver driver({1920, 1080});
    driver.choose("pace3");
    GameRecord record = againstComputer(placedGame(findPreset("classic")->at(20), 1));
    playOut(record, Level::Cadet, [&](const Game& game) {
        return record.moves.size() < 120 || game.pending()->player != 0;
    });
    const Waters target = *replay(record).openView().waters[1];
    const Cells ship = std::ranges::find_if(target.layout(), [&](const Piece& piece) {
                           return (CellSet(piece.cells) & target.fired()).empty();
                       })->cells;
    for (const Cell cell : std::span(ship).subspan(1))
        record.moves.push_back({0, MoveKind::Fire, {cell}});
    driver.open(record);
    QTest::qWait(500);

    EffectsLayer& layer = *driver.window().findChild<EffectsLayer*>();
    driver.host().commands()->play({0, MoveKind::Fire, {ship.front()}});
    std::vector<double> frames;
    for (int time = 0; layer.playing(); time += 16) {
        QElapsedTimer clock;
        clock.start();
        layer.seek(time);
        QCoreApplication::sendPostedEvents(&driver.window(), QEvent::UpdateRequest);
        frames.push_back(millisecondsOf(clock));
    }
    std::printf(
        "a sinking on 20x20 at 1920x1080: %.1f ms a frame, at worst %.1f; %d of %d over 16.7\n",
        median(frames), std::ranges::max(frames),
        static_cast<int>(std::ranges::count_if(frames, [](double taken) { return taken > 16.7; })),
        countOf(frames));
}

} // namespace

int main(int argc, char* argv[]) {
    QApplication application(argc, argv);
    if (argc > 1)
        return startOnce(application, argv[1]);
    measureStart(QTemporaryDir().path());
    measureHistory();
    measureBattle();
    measureSinking();
}
