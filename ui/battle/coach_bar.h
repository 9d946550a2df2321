#pragma once

#include "board/board_picture.h"
#include "engine/coach/hint.h"
#include "record/labels.h"
#include "tasks/latest_task.h"
#include "widgets/controls.h"

namespace seabattle {

/// Help in a game against the computer: a hint, the odds, and the cells that are proved empty.
/// It is shown the events on the enemy's board and nothing else.
class CoachBar : public QWidget {
    Q_OBJECT

public:
    CoachBar(Rules rules, QWidget* parent);

    /// `shots` is how many the person must fire now; 0 if it is not their turn.
    void follow(const Events& seen, int shots, const Labels& labels, bool assisted);
    /// The button that opens the bar, for the parent to place.
    Button& opener() const { return *m_opener; }
    /// Whether there is help to be had now.
    void offer(bool offered);
    /// Adds what was asked for to the picture of the enemy's board.
    void draw(BoardPicture& picture, const DeducedBoard& deduced) const;
    /// Whether the hint is to use this very weapon there.
    bool advises(const std::optional<Sight>& sight) const {
        return sight && m_findings.hint && m_findings.hint->weapon == sight->weapon &&
               m_findings.hint->cells == sight->aim;
    }
    /// The hint's sentence; empty if there is none.
    QString advice() const;

Q_SIGNALS:
    void used();
    void changed();
    /// A hint for a single shot has come.
    void hinted(seabattle::Cell cell);
    void weaponHinted(seabattle::Weapon weapon, const seabattle::Cells& aim);

private:
    struct Findings {
        std::optional<Odds> odds;
        std::optional<Hint> hint;
        bool impossible = false; ///< No fleet agrees with the events, so there are no odds.
    };

    Button* addButton(const char* name, Qt::Key key, bool toggles);
    void work();
    void showStatus();

    Rules m_rules;
    Events m_seen;
    int m_shots = 0;
    Labels m_labels;
    bool m_assisted = false;
    bool m_hintWanted = false;
    Findings m_findings;
    Button* m_opener;
    Button* m_hint = nullptr;
    Button* m_odds = nullptr;
    Button* m_empty = nullptr;
    QLabel* m_status;
    LatestTask m_worker;
};

} // namespace seabattle
