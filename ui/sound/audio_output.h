#pragma once

#include <QDeadlineTimer>
#include <QObject>

namespace seabattle {

/// Plays sounds on whichever device is the default at the time, and never waits for one.
///
/// Each sound is played by a short-lived copy of this program, which stops short of main().
/// A thread would not do. Qt 6.4 misses a change of the default device, and waits for ever on a
/// device that has gone; a thread stuck there keeps the whole program from exiting.
class AudioOutput {
public:
    AudioOutput() = default;
    /// Cuts off what is still playing.
    ~AudioOutput();

    /// Takes a resource or file of 16-bit samples with the plain 44-byte header, and a linear
    /// volume from 0 to 1. A sound that cannot be played is dropped.
    void play(const QString& wavPath, float volume);

private:
    QObject m_players;      ///< The parent of the running processes.
    QDeadlineTimer m_retry; ///< Spares a computer with no device a process for every sound.
};

} // namespace seabattle
