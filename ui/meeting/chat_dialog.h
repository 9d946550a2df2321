#pragma once

#include "session/game_host.h"
#include "settings/preferences.h"
#include "widgets/game_dialog.h"

class QPlainTextEdit;

namespace seabattle {

/// What has been said, the ready-made phrases, and a line to type in.
class ChatDialog : public GameDialog {
    Q_OBJECT

public:
    /// The host's game must have a link.
    ChatDialog(GameHost& host, Preferences& preferences, QWidget* parent);

    static bool isShown(const ChatLine& friends, const Choices& choices);
    void showLines();
    void done(int result) override;

private:
    void say(std::optional<Phrase> phrase, const QString& text);

    GameHost& m_host;
    const Preferences& m_preferences;
    QPlainTextEdit* m_lines;
    qint64 m_read; ///< The friend's last line that was read before it opened.
};

} // namespace seabattle
