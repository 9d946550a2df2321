#pragma once

#include "session/game_host.h"
#include "widgets/row_card.h"

namespace seabattle {

/// A game to go on with: whose move it is, the rules, the players, and when it was left.
class UnfinishedCard : public RowCard {
    Q_OBJECT

public:
    using RowCard::RowCard;

    void showGame(const UnfinishedGame& game);
    const QString& path() const { return m_path; }

private:
    static QString whoseMove(const UnfinishedGame& game);

    QString m_path;
};

} // namespace seabattle
