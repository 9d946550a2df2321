#pragma once

#include "session/game_events.h"
#include "session/perspective.h"
#include "settings/preferences.h"

#include <QThread>

namespace seabattle {

/// Calls shots and answers aloud, if the player wants that.
class Caller : public QObject {
    Q_OBJECT

public:
    explicit Caller(const Preferences& preferences);
    ~Caller() override;

    void follow(const GameEvents& events, const Perspective& game);
    /// Drops what has not been said.
    void hush() { Q_EMIT hushed(); }
    /// Whether it is turned on and has a voice.
    bool speaks() const { return m_preferences.choices().callsAloud && m_hasVoice; }
    /// Why it stays silent although it is turned on; usually empty.
    QString problem() const;

Q_SIGNALS:
    /// Whether or not there is a voice to say it.
    void called(const QString& words);
    void hushed();
    void languageChosen(const QLocale& language);
    void problemChanged();

private:
    void findVoice();

    const Preferences& m_preferences;
    QThread m_thread;
    bool m_hasVoice = true;
};

} // namespace seabattle
