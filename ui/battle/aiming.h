#pragma once

#include "engine/deduction/deduced_board.h"
#include "record/labels.h"
#include "session/game_commands.h"
#include "settings/choices.h"

#include <QObject>

namespace seabattle {

/// Turns the cells that a person chooses on the enemy's board into shots, salvos and sweeps.
class Aiming : public QObject {
    Q_OBJECT

public:
    explicit Aiming(GameCommands& commands) : m_commands(commands) {}

    /// `deduced` is the enemy's board. A salvo's picks last until clear(). Shots that a friend
    /// has `called` are taken wherever the rules allow them.
    void begin(const Decision& decision, const DeducedBoard& deduced, const Choices& choices,
               bool called);
    void clear() { m_picks.clear(); }

    const Cells& picks() const { return m_picks; }
    int picksNeeded() const { return std::min(m_decision.count, m_open.size()); }

    /// A lone shot may wait among the picks to be confirmed.
    void choose(Cell cell);
    /// Fires a lone shot at once, or picks or drops a salvo's.
    void chooseSurely(Cell cell);
    /// Adds all these to a salvo, or says why not and adds none.
    bool pickAll(const Cells& cells);
    void fireSalvo();
    void sweep(Cells cells);

Q_SIGNALS:
    void warned(const QString& sentence);
    void picksChanged();

private:
    /// Says why if it is not.
    bool isOpen(Cell cell);
    void togglePick(Cell cell);

    GameCommands& m_commands;
    bool m_salvos = false;
    bool m_called = false;
    bool m_confirms = false;
    Decision m_decision;
    Labels m_labels;
    CellSet m_marked;
    CellSet m_quiet;
    CellSet m_open;
    Cells m_picks;
};

} // namespace seabattle
