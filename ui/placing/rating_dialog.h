#pragma once

#include "board/still_board.h"
#include "engine/coach/fleet_rating.h"
#include "record/labels.h"
#include "settings/choices.h"
#include "tasks/latest_task.h"
#include "widgets/game_dialog.h"

class QProgressBar;

namespace seabattle {

/// Stars for how long a layout lasts against the opponent, a tip, and a way to improve it.
class RatingDialog : public GameDialog {
    Q_OBJECT

public:
    RatingDialog(Rules rules, const Layout& layout, Opposition opposition, const Choices& choices,
                 QWidget* parent);

Q_SIGNALS:
    /// The player wants this in place of their own.
    void chosen(const seabattle::Fleet& fleet);

private:
    void rate(const Layout& layout);
    void clear(const QString& news);
    void playOn();
    void showRating();
    void findTip();
    void improve();

    Rules m_rules;
    Labels m_labels;
    Layout m_layout;
    std::shared_ptr<const Searchers> m_searchers; ///< Null until Admiral has studied the past.
    FleetRating m_rating;
    int m_stars = 0;
    StillBoard* m_board;
    QWidget* m_starRow;
    QLabel* m_verdict;
    QLabel* m_figures;
    QLabel* m_tip;
    QProgressBar* m_progress;
    Button* m_improve = nullptr;
    Button* m_use = nullptr;
    LatestTask m_worker;
};

} // namespace seabattle
