#pragma once

#include "ending/ending_card.h"
#include "ending/tries_table.h"
#include "engine/coach/debrief.h"
#include "record/labels.h"
#include "session/perspective.h"
#include "tasks/latest_task.h"
#include "widgets/controls.h"

namespace seabattle {

/// What a finished game has earned and taught, and where to go from it.
class EndingPanel : public QWidget {
    Q_OBJECT

public:
    explicit EndingPanel(QWidget* parent);

    /// In a low window, the stamp and the stars shrink to leave the tip in sight.
    void setLow(bool low);
    void showGame(const Perspective& game, const Labels& labels);

Q_SIGNALS:
    void turnWanted(int turn);
    /// The medal, the stars and the tip, each once, as it comes.
    void found(const QString& words);

private:
    /// Worked out in the background, the quickest first.
    struct Findings {
        std::optional<int> shots;
        std::optional<int> stars = 0;
        std::optional<Debrief> pupils; ///< With the tip.
    };

    /// With two people, the stars are the winner's and the lesson is the other's.
    int rated() const { return m_game.seats.you().value_or(m_game.view.outcome->winner); }
    int pupil() const { return m_game.seats.you().value_or(opponentOf(rated())); }
    void findShots();
    void findStars();
    void findTip(const Debrief& ofRated);
    void showCard();
    void showTip();
    void showFindings();
    QString shotsLine(bool counts) const;

    bool m_crowded = false; ///< The tip would be cut off, unless the rest is drawn low.
    bool m_low = false;
    Perspective m_game;
    Labels m_labels;
    Findings m_findings;
    LatestTask m_worker;
    EndingCard* m_card;
    QLabel* m_shots;
    TriesTable* m_tries;
    QWidget* m_medal;
    QLabel* m_medalText;
    QLabel* m_lessonTitle;
    QLabel* m_lesson;
    Button* m_showMe;
};

} // namespace seabattle
