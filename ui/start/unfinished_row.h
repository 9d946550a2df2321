#pragma once

#include "start/unfinished_card.h"
#include "widgets/controls.h"

namespace seabattle {

/// Offers the two latest unfinished games, and a way to all of them. Hidden when there is none.
class UnfinishedRow : public QWidget {
    Q_OBJECT

public:
    UnfinishedRow(GameHost& host, QWidget* parent);

    void showGames(const std::vector<UnfinishedGame>& games);
    void retranslate();
    /// Puts the keyboard on the latest game.
    void offerLatest() { m_cards.front()->setFocus(); }

Q_SIGNALS:
    void reloaded();
    void reloadWanted();

private:
    GameHost& m_host;
    std::vector<UnfinishedGame> m_games;
    std::array<UnfinishedCard*, 2> m_cards;
    Button* m_all;
};

} // namespace seabattle
