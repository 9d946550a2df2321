#pragma once

#include "preferences.h"
#include "rules/view.h"
#include <QTimer>

class QSoundEffect;

namespace seabattle {

enum class Sound { Shot, Miss, Hit, Sinking, Mine, Victory, Defeat };

/// Plays the sounds of a game. It follows only what everyone may know, and nothing waits for it.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(const Preferences& preferences);

    /// Starts on a game in silence, wherever it stands.
    void begin(const PlayerView& view);
    /// Sounds what has happened since the last call.
    void follow(const PlayerView& view);
    void play(Sound sound);

Q_SIGNALS:
    /// Whether or not there is a device to hear it on.
    void sounded(seabattle::Sound sound);

private:
    void playNext();

    const Preferences& m_preferences;
    int m_events = 0;
    bool m_called = false; ///< A shot has sounded, and waits for its answer from paper.
    bool m_over = false;
    std::vector<Sound> m_queue;
    QTimer m_gap;
    std::map<Sound, QSoundEffect*> m_effects;
};

} // namespace seabattle
