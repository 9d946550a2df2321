#pragma once

#include "engine/coach/review.h"
#include "record/game_record.h"
#include "record/labels.h"
#include "session/seating.h"
#include "widgets/controls.h"
#include "widgets/figures_table.h"
#include "widgets/line_chart.h"
#include "widgets/page.h"

class QProgressBar;

namespace seabattle {

/// The margin of a review: luck beside skill, the race, and the costliest moments.
class ReviewPanel : public Margin {
    Q_OBJECT

public:
    explicit ReviewPanel(QWidget* parent);

    void showProgress(int done, int all);
    void showStopped();
    void showReview(const Review& review, const Seating& seats, std::optional<int> winner,
                    const Labels& labels);
    void showTurn(int turn, bool canRetry);
    void showOddsKind(const QString& kind) { m_oddsKind->setText(kind); }

Q_SIGNALS:
    void turnChosen(int turn);
    /// To stop the work, or to start it again.
    void workToggled();
    void retryWanted();
    void closeWanted();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { dropWordsIfLow(); }

private:
    void showState(bool working, bool done);
    void dropWordsIfLow();
    void showFigures(const Review& review, const QStringList& names, int left);
    void showRace(const Review& review, const QStringList& names, int left,
                  std::optional<int> winner);
    void showMoments(const Review& review, const std::vector<int>& people, const Labels& labels);

    QLabel* m_title;
    QProgressBar* m_progress;
    Button* m_toggle;
    FiguresTable* m_figures;
    LineChart* m_race;
    QLabel* m_raceNote;
    QLabel* m_momentsTitle;
    std::array<Button*, 3> m_moments{};
    std::vector<int> m_momentTurns;
    QLabel* m_oddsKind;
    Button* m_retry;
    Button* m_close;
};

} // namespace seabattle
