#pragma once

#include "session/game_events.h"
#include "settings/preferences.h"
#include "sound/audio_output.h"
#include <QTimer>

namespace seabattle {

enum class Sound {
    Shot,
    Miss,
    Hit,
    Sinking,
    Mine,
    Victory,
    Defeat,
    Salvo,
    Dive,
    Sonar,
    Plane,
    Torpedo
};

/// Plays the sounds of a game. It follows only what everyone may know, and nothing waits for it.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(const Preferences& preferences);

    /// `you` is the only person at the screen, if there is one, who may hear a defeat.
    void follow(const GameEvents& events, std::optional<int> you);
    /// Drops the sounds that have not begun.
    void hush() { m_queue.clear(); }
    void play(Sound sound);
    /// Under a voice the guns are silent, since they would cover a cell's letter, and the rest is
    /// soft.
    void setUnderVoice(bool under) { m_underVoice = under; }

Q_SIGNALS:
    /// Whether or not there is a device to hear it on.
    void sounded(seabattle::Sound sound);

private:
    struct Cue {
        Sound sound;
        std::chrono::milliseconds gap; ///< Until the next, if shots are animated.
    };

    void playNext();

    const Preferences& m_preferences;

    std::vector<Cue> m_queue;
    QTimer m_gap;
    bool m_underVoice = false;
    AudioOutput m_output;
};

} // namespace seabattle
