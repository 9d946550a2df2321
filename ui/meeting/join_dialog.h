#pragma once

#include "link/discovery.h"
#include "link/offer_fetcher.h"
#include "session/game_host.h"
#include "settings/preferences.h"
#include "widgets/game_dialog.h"

#include <QPointer>

class QListWidget;

namespace seabattle {

/// Finds a friend's game, in the list of those nearby or by its invitation, and fetches its rules.
class JoinDialog : public GameDialog {
    Q_OBJECT

public:
    JoinDialog(bool nearby, GameHost& host, const Preferences& preferences, QWidget* parent);

    /// Nothing is connected to until the player presses Join.
    void propose(const QString& invitation) { m_typed->setText(invitation); }

private:
    void addList();
    /// A host who has their guest answers only to the name of that game.
    void lookForOwnGames();
    void showGames();
    void joinChosen();
    void fetch(const Invitation& invitation);
    void showProgress(const QString& text, theme::Role colour);

    GameHost& m_host;
    const Preferences& m_preferences;
    std::vector<HostFinder*> m_finders; ///< The one for new games comes last.
    std::vector<NearbyGame> m_games;    ///< As listed.
    std::vector<UnfinishedGame> m_unfinished;
    QListWidget* m_list = nullptr;
    QLineEdit* m_typed;
    QLabel* m_progress = nullptr;
    QPointer<OfferFetcher> m_fetcher;
};

} // namespace seabattle
