#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace seabattle {

/// Counts the time that a puzzle is in front of its player.
class PuzzleClock : public QObject {
    Q_OBJECT

public:
    explicit PuzzleClock(int seconds);

    int seconds() const {
        return static_cast<int>((m_before + (m_run.isValid() ? m_run.elapsed() : 0)) / 1000);
    }
    /// It ticks only while it is running and `shown`.
    void setRunning(bool running, bool shown);

Q_SIGNALS:
    void ticked();

private:
    qint64 m_before; ///< In milliseconds.
    QElapsedTimer m_run;
    QTimer m_ticks;
};

} // namespace seabattle
