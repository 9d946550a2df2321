#include "puzzles/puzzle_clock.h"

namespace seabattle {

PuzzleClock::PuzzleClock(int seconds) : m_before(seconds * qint64{1000}) {
    connect(&m_ticks, &QTimer::timeout, this, &PuzzleClock::ticked);
}

void PuzzleClock::setRunning(bool running, bool shown) {
    m_before += m_run.isValid() ? m_run.elapsed() : 0;
    m_run.invalidate();
    m_ticks.stop();
    if (running)
        m_run.start();
    if (running && shown)
        m_ticks.start(500);
}

} // namespace seabattle
