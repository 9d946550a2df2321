#pragma once

#include "screens/battle_screen.h"
#include "screens/curtain_screen.h"
#include "screens/placing_screen.h"

#include "screens/review_screen.h"
#include <QStackedWidget>

namespace seabattle {

/// One game from placing to the end. It chooses the page, and in hot-seat who may see it.
/// A new game gets a new one, so nothing of the last can linger.
class GameScreen : public QStackedWidget {
    Q_OBJECT

public:
    /// Favourite layouts are kept in `layoutFolder`; with none, they are not offered.
    GameScreen(std::unique_ptr<Session> session, Preferences& preferences, QWidget* parent,
               QString layoutFolder = {});

    Session& session() const { return *m_session; }

    /// In mid-game against the computer, this makes the game an assisted one.
    void openReview();

Q_SIGNALS:
    void practiceWanted(const seabattle::GameRecord& record);
    void challengeWanted();
    void rematchWanted();
    void newGameWanted();
    void rulesWanted();

private:
    void showPage();
    void turnTo(QWidget* page);
    std::optional<int> playerNeedingPrivacy() const;
    void drawCurtain(std::optional<int> player);
    void openPlacing(int player);
    void openRedraw();
    void openInspection(int player);
    void openAside(PlacingScreen::Task task);
    void closePlacing();
    void closeReview();

    Session* m_session;
    Preferences& m_preferences;
    QString m_layoutFolder;
    BattleScreen* m_battle;
    CurtainScreen* m_curtain;
    PlacingScreen* m_placing = nullptr;
    ReviewScreen* m_review = nullptr;
    std::optional<int> m_admitted; ///< The player who has lifted the curtain.
    std::optional<int> m_peeking;
    bool m_bothLooking;
};

} // namespace seabattle
