#pragma once

#include "board/board_picture.h"
#include "puzzle/step.h"
#include "puzzle/working.h"
#include "record/labels.h"
#include "tasks/latest_task.h"
#include <QObject>

namespace seabattle {

/// Gives a hint a page at a time: where to look, then why, and only then the move.
class PuzzleHints : public QObject {
    Q_OBJECT

public:
    /// `working` is kept up to date by the caller, who must forget() the hint when it changes.
    explicit PuzzleHints(const Working& working) : m_working(working) {}

    /// What the coach says now.
    struct Words {
        QString title;
        QString text;
        QString button; ///< Calls goOn(); empty if there is nothing to do.
    };

    bool isShown() const { return m_worker.busy() || m_found.has_value(); }
    Words words(const Labels& labels) const;
    void draw(BoardPicture& picture) const;

    /// Finds a hint, turns to its next page, or at the last asks for its move to be made.
    void goOn();
    /// As goOn(), but it makes no move.
    void tellMore();
    void forget();

Q_SIGNALS:
    void changed();
    void began();
    void moveWanted(const seabattle::Drawing& proved);
    void returnWanted(int strokes);

private:
    struct Finding {
        std::optional<CellSet> solution;
        int lastRight = 0;
        std::optional<PuzzleStep> step;
    };

    bool isWrong() const { return m_found->lastRight < m_working.done; }
    /// After the reason of a Suppose come its chain and its clash.
    int lastPage() const;
    /// The step that this page gives the reason of, if any.
    const PuzzleStep* linkShown() const;

    const Working& m_working;
    std::optional<CellSet> m_solution;
    std::optional<Finding> m_found;
    int m_page = 0;
    LatestTask m_worker;
};

} // namespace seabattle
