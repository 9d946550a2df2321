#pragma once

#include "start/seated_players.h"
#include "widgets/row_card.h"

namespace seabattle {

/// A seat's face and name, with what that person has won. A click asks who is playing.
class PlayerChip : public RowCard {
    Q_OBJECT

public:
    PlayerChip(int seat, SeatedPlayers& players, QWidget* parent);

    void retranslate();
    QSize sizeHint() const override;

private:
    int m_seat;
    const SeatedPlayers& m_players;
};

} // namespace seabattle
