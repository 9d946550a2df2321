#pragma once

#include "record/challenge.h"
#include "tasks/latest_task.h"
#include "widgets/game_dialog.h"

class QLineEdit;

namespace seabattle {

/// Shows the code of a finished game, and takes a friend's.
class ChallengeDialog : public GameDialog {
    Q_OBJECT

public:
    /// `code` is empty if there is no finished game to make one of.
    ChallengeDialog(const QString& code, QWidget* parent);

Q_SIGNALS:
    void taken(const seabattle::Challenge& challenge);

private:
    void check(bool insist);

    QLineEdit* m_input;
    QLabel* m_verdict = nullptr;
    LatestTask m_reader{Lane::Brief};
};

} // namespace seabattle
