#pragma once

#include "meeting/chat_bubble.h"
#include "meeting/chat_dialog.h"
#include "meeting/link_prompts.h"
#include "settings/preferences.h"
#include "widgets/announcer.h"
#include "widgets/caption.h"

class QMenuBar;

namespace seabattle {

/// The state of the link in words, with the chat's button. It stands at the end of the menu bar,
/// where it is in sight on every page and takes no room from the boards.
class LinkBar : public QWidget {
    Q_OBJECT

public:
    LinkBar(GameHost& host, Preferences& preferences, QMenuBar& menu);

    /// The host has begun another game, or has none.
    void begin();
    void follow();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showState(const Perspective& game);
    int unreadIn(const Perspective& game) const;
    void showChat(const Perspective& game);
    void announcePresence(const Perspective& game);
    void explain();
    void askAboutEnding();
    void arrange();

    GameHost& m_host;
    Preferences& m_preferences;
    QMenuBar& m_menu;
    LinkPrompts* m_prompts;
    Caption* m_state;
    Button* m_more;
    Button* m_end;
    Button* m_chat;
    ChatBubble* m_bubble;
    QPointer<ChatDialog> m_chatDialog;
    qint64 m_lastHeard = -1; ///< The id of the friend's latest line.
    Announcer m_voice{*this};
    bool m_wasHere = false;
    bool m_wasAsked = false; ///< For a decision.
};

} // namespace seabattle
