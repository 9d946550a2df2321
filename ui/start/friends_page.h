#pragma once

#include "meeting/turns_advice.h"
#include "session/game_host.h"
#include "start/friend_card.h"
#include "widgets/page.h"

namespace seabattle {

/// The games with friends who are not at this computer, and the ways to begin or join one.

class FriendsPage : public Page {
    Q_OBJECT

public:
    FriendsPage(GameHost& host, Preferences& preferences, QWidget* parent);

    void showGames(const std::vector<UnfinishedGame>& games);
    /// Asks whether to join with this link.
    void proposeInvitation(const QString& invitation);

Q_SIGNALS:
    void rulesWanted();
    void challengeWanted();

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* buildNewGame();
    QLayout* buildJoining();
    RowCard* addWay(const char* name, const char* art, const std::function<void()>& take);
    /// Calls `next` once the player has been asked for the name that friends will see.
    void withName(const std::function<void()>& next);
    void inviteFarAway();
    void openAndAskAgain(const QString& path);
    void showCards();

    GameHost& m_host;
    Preferences& m_preferences;
    std::vector<UnfinishedGame> m_games;
    QLabel* m_gamesTitle;
    QScrollArea* m_list;
    QLabel* m_noGames;
    std::vector<FriendCard*> m_cards;
    QLabel* m_newTitle;
    Button* m_rules;
    Button* m_options;
    TurnsAdvice* m_advice;
    RowCard* m_far = nullptr;
    RowCard* m_nearby = nullptr;
    RowCard* m_voice = nullptr;
    QLabel* m_joinTitle;
    RowCard* m_paste = nullptr;
    RowCard* m_find = nullptr;
    RowCard* m_challenge = nullptr;
};

} // namespace seabattle
