#pragma once

#include "session/perspective.h"
#include "widgets/controls.h"

namespace seabattle {

/// After a game: the same again, or an opponent who is one step harder or easier.
class NextSteps : public QWidget {
    Q_OBJECT

public:
    explicit NextSteps(QWidget* parent);

    /// Hidden unless the game is over.
    void showGame(const Perspective& game);

Q_SIGNALS:
    void rematchWanted();
    void opponentWanted(seabattle::Level level);

private:
    std::optional<Level> m_level;
    Button* m_again;
    Button* m_other;
};

} // namespace seabattle
