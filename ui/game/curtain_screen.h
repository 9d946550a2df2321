#pragma once

#include "session/game_commands.h"
#include "session/perspective.h"
#include "settings/preferences.h"
#include "widgets/controls.h"
#include "widgets/page.h"

namespace seabattle {

/// A blank page between the private and the public steps of a game for two at one screen.
///
/// Nothing that a player does in play can open a secret: the button lies along the top, where no
/// page has anything to click, it never has the focus, and its key has no other use.
class CurtainScreen : public Page {
    Q_OBJECT

public:
    CurtainScreen(GameCommands& commands, const Preferences& preferences, QWidget* parent);

    /// `game` must have a curtain.
    void showCurtain(const Perspective& game);

protected:
    void retranslate() override;

private:
    QString reason() const;

    const Preferences& m_preferences;
    Perspective m_game;
    Button* m_lift;
    QLabel* m_how;
    QLabel* m_news;
    QLabel* m_headline;
    QLabel* m_reason;
    Button* m_back;
};

} // namespace seabattle
