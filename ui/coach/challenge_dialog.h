#pragma once

#include "dialogs/game_dialog.h"
#include "record/challenge.h"

class QLineEdit;

namespace seabattle {

/// Shows the code of a finished game, and takes a friend's.
class ChallengeDialog : public GameDialog {
    Q_OBJECT

public:
    ChallengeDialog(const std::optional<Challenge>& toSet, QWidget* parent);

    /// The challenger's result, and once the game is over the person's own beside it.
    static QString comparison(int challengersShots, const PlayerView& view);

Q_SIGNALS:
    void taken(const seabattle::Challenge& challenge);

private:
    void check(bool insist);

    QLineEdit* m_input;
    QLabel* m_verdict = nullptr;
    std::optional<Challenge> m_read;
};

} // namespace seabattle
