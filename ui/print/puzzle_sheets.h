#pragma once

#include "print/printout.h"
#include "puzzle/puzzle.h"
#include <QCoreApplication>

namespace seabattle {

/// A page of puzzles for each player, and one page with their answers.
class PuzzleSheets : public Printout {
    Q_DECLARE_TR_FUNCTIONS(PuzzleSheets)

public:
    /// Each with its solution's ship cells. They have one size and one fleet.
    using Puzzles = std::vector<std::pair<Puzzle, CellSet>>;

    static int howManyOf(int size) { return size > 8 ? 4 : 6; }

    PuzzleSheets(Puzzles puzzles, QString kind)
        : m_puzzles(std::move(puzzles)), m_kind(std::move(kind)) {}

    bool halves() const override { return false; }

protected:
    QString title() const override { return tr("Find the whole fleet") + " · " + m_kind; }
    QPageLayout layoutOf(const PrintOptions& options) const override;
    std::vector<DrawPage> pages(const PrintOptions& options) const override;

private:
    void drawPage(QPainter& painter, const QRect& room, bool answers) const;

    Puzzles m_puzzles;
    QString m_kind;
};

} // namespace seabattle
