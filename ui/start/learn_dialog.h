#pragma once

#include "board/still_board.h"
#include "placing/trial_runner.h"
#include "widgets/choice_row.h"
#include "widgets/game_dialog.h"

namespace seabattle {

/// A short illustrated guide to the classic game. The engine measures its figures as it is read.
class LearnDialog : public GameDialog {
    Q_OBJECT

public:
    /// `labels` are for the classic board.
    LearnDialog(Labels labels, QWidget* parent);

private:
    void showLesson(int index);
    void present(const BoardPicture& picture, const QStringList& paragraphs);
    void teachRules();
    void teachBorder();
    void teachDiagonals();
    void teachPerelman();

    Labels m_labels;
    ChoiceRow* m_lessons;
    StillBoard* m_board;
    QLabel* m_text;
    QLabel* m_measured;
    TrialRunner m_runner;
};

} // namespace seabattle
