#pragma once

#include "board/board_picture.h"
#include "record/labels.h"
#include "session/game_commands.h"
#include <QObject>

namespace seabattle {

/// Turns the cells that a person chooses into the use of a weapon. The first choice only aims it,
/// so that none is spent by a slip.
class WeaponAiming : public QObject {
    Q_OBJECT

public:
    explicit WeaponAiming(GameCommands& commands) : m_commands(commands) {}

    /// `deduced` is the enemy's board. A weapon that a friend has `called` goes wherever the rules
    /// allow.
    void begin(int player, const DeducedBoard& deduced, const Labels& labels, bool called);
    void clear();

    /// None while plain shots are fired.
    std::optional<Weapon> weapon() const { return m_weapon; }
    const std::optional<Sight>& held() const { return m_held; }
    /// Where it would go if this cell were chosen.
    Sight sightAt(Cell cell) const;
    /// What to do next, in a sentence.
    QString advice() const;

    /// Taking the torpedo again turns it.
    void take(std::optional<Weapon> weapon);
    /// To the next weapon in stock, or the one before. The plain shot stands between the ends.
    void takeNext(int step);
    void hold(Weapon weapon, const Cells& aim);
    /// Aims at the cell, or uses the weapon if it is aimed there already.
    void choose(Cell cell);
    /// Between a torpedo's row and its column.
    void turn();
    void use();

Q_SIGNALS:
    void warned(const QString& sentence);
    void changed();

private:
    GameCommands& m_commands;
    int m_player = 0;
    std::optional<Evidence> m_evidence;
    CellSet m_open; ///< The cells that are worth a shot.
    Labels m_labels;
    std::optional<Weapon> m_weapon;
    std::optional<Sight> m_held;
    Cell m_chosen;
    bool m_turned = false;
};

} // namespace seabattle
