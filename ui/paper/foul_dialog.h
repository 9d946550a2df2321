#pragma once

#include "session/perspective.h"
#include "widgets/game_dialog.h"

namespace seabattle {

/// The claims that end a game on paper.
class FoulDialog : public GameDialog {
    Q_OBJECT

public:
    FoulDialog(const Perspective& game, QWidget* parent);

Q_SIGNALS:
    void called(int player, seabattle::Concession why);

private:
    void addClaim(const QString& question, const Seating& seats, const char* name, Concession why);
};

} // namespace seabattle
