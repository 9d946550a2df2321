#pragma once

#include "engine/placement/placement.h"
#include "record/game_record.h"

#include "tasks/latest_task.h"

#include <QUndoStack>

namespace seabattle {

/// A placement in progress, with its history. A piece in the hand stays in the draft until it is
/// put down, so whatever interrupts a drag cannot lose or double it.
class FleetEditor : public QObject {
    Q_OBJECT

public:
    enum class Problem { Overlap, Touching, NearMine, FiredAt, TooLong, NotJoined, NoRoom };

    struct Carry {
        int piece = 0;
        Cells shape;              ///< Relative to the deck that is held.
        std::optional<Cell> over; ///< The cell under that deck; none off the board.
    };

    /// `fired` are cells where nothing may lie: a ship that moves must avoid them.
    FleetEditor(Rules rules, Draft draft, const CellSet& fired);

    const Rules& rules() const { return m_rules; }
    const Draft& draft() const { return m_draft; }
    const std::optional<Carry>& carry() const { return m_carry; }
    /// What is wrong with the carried piece's place, or why the last edit was refused.
    std::optional<Problem> problem() const { return m_problem; }
    QUndoStack& history() { return m_history; }

    std::optional<int> pieceAt(Cell cell) const;
    std::optional<int> nextInDock() const;
    /// The ship that a click on an empty cell adds a deck to, where shapes are drawn.
    std::optional<int> shipToDraw() const;
    /// Where the carried piece would land: slid onto the board if it overhangs.
    Cells landing() const;
    /// The cells denied to the carried piece, or to the ship being drawn.
    CellSet keepOut() const;
    /// A cell of the ship that was moved last, to show that a click turns it.
    std::optional<Cell> turnHandle() const;

    void lift(Cell cell);
    void liftFromDock(int piece, int heldDeck, Cell direction);
    /// `shape` is relative to the deck that is held.
    void liftShaped(int piece, Cells shape);
    void carryTo(std::optional<Cell> cell);
    void turnCarried(bool clockwise);
    /// Off the board it returns to the dock. False, and still carried, if it may not lie there.
    bool drop();
    /// Puts the piece back where it came from; the problem, if any, stays to be read.
    /// False if nothing was carried.
    bool cancelCarry();

    void turnInPlace(Cell cell, bool clockwise);
    /// Turns the carried piece, or else the one put down last.
    void turnLatest();
    /// Mirrors the carried piece, or else the one on `cell`, or else the one put down last.
    void mirror(std::optional<Cell> cell);
    void returnToDock(Cell cell);
    /// Adds or removes one deck of a ship that is drawn cell by cell.
    void toggleDeck(Cell cell);
    // These three work off the GUI thread. Any other edit, or stopPlacing(), gives them up.
    void shuffle(Style style);
    /// `then` is called once the layout is whole. A shuffle that is under way serves for it.
    void fillRest(Style style, const std::function<void()>& then = {});
    /// Lays out a fleet from text, or changes nothing and tells `refused` why.
    void paste(const QString& text, const Labels& labels,
               const std::function<void(const QString&)>& refused);
    /// Whether one of them has been at work for long enough to be noticed.
    bool slowlyPlacing() const { return m_placer.busy() && !m_noticed.isActive(); }
    bool placing() const { return m_placer.busy(); }
    void stopPlacing();
    void clear();
    void lay(const Fleet& fleet) { commit({toLayout(fleet)}); }

Q_SIGNALS:
    void changed();
    void draftChanged();

private:
    class Step;

    std::optional<Problem> problemWith(int piece, const Cells& cells) const;
    Cells slidOntoBoard(Cells cells) const;
    void reshape(int piece, Cell pivot, const Cells& shape);
    void placeAtRandom(const Draft& begun, Style style);
    void commit(const Draft& draft);
    void commit(int piece, const Cells& cells);
    void refuse(Problem problem);
    void show(const Draft& draft);

    Rules m_rules;
    Draft m_draft;
    CellSet m_fired;
    std::optional<Carry> m_carry;
    std::optional<Problem> m_problem;
    int m_lastMoved = 0;
    Random m_random;
    QUndoStack m_history;
    LatestTask m_placer{Lane::Brief};
    std::function<void()> m_afterPlacing;
    QTimer m_noticed;
};

} // namespace seabattle
