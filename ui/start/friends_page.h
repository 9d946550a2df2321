#pragma once

#include "session/game_host.h"
#include "settings/preferences.h"
#include "widgets/controls.h"
#include "widgets/page.h"
#include "widgets/row_card.h"

namespace seabattle {

/// The games with friends who are not at this computer, and the ways to begin or join one.
/// It opens no socket itself.
class FriendsPage : public Page {
    Q_OBJECT

public:
    FriendsPage(GameHost& host, Preferences& preferences, QWidget* parent);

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
    void showGames();

    GameHost& m_host;
    Preferences& m_preferences;
    std::vector<UnfinishedGame> m_games;
    QLabel* m_gamesTitle;
    QScrollArea* m_list;
    QLabel* m_newTitle;
    Button* m_rules;
    RowCard* m_far = nullptr;
    RowCard* m_nearby = nullptr;
    RowCard* m_voice = nullptr;
    QLabel* m_joinTitle;
    RowCard* m_paste = nullptr;
    RowCard* m_find = nullptr;
    RowCard* m_challenge = nullptr;
};

} // namespace seabattle
