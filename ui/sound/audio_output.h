#pragma once

#include <QString>
#include <memory>

namespace seabattle {

/// Plays sounds on whichever device is the default at the time, and never waits for one.
class AudioOutput {
public:
    AudioOutput();
    /// Cuts off what is still playing.
    ~AudioOutput();

    /// Takes a WAV resource or file of 16-bit mono samples at 44,100 Hz, and a linear volume from 0
    /// to 1. A sound that cannot be played is dropped.
    void play(const QString& wavPath, float volume);

private:
    class Mixer;

    std::shared_ptr<Mixer> m_mixer;
};

} // namespace seabattle
