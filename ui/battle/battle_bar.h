#pragma once

#include "battle/action_bar.h"
#include "battle/battle_input.h"
#include "battle/fire_control.h"
#include "battle/weapon_bar.h"

namespace seabattle {

/// The controls under the boards: the buttons of actions, the weapons, and Fire.
class BattleBar {
public:
    /// `game` and `input` are kept up to date by the caller. The controls belong to `page`.
    BattleBar(const Perspective& game, BattleInput& input, QWidget* page);

    ActionBar& actions() const { return *m_actions; }
    WeaponBar& weapons() const { return *m_weapons; }
    FireControl& fire() const { return *m_fire; }

    /// Whether the game goes on only by one of the actions.
    bool needsButton() const;
    void show(const Labels& labels);
    /// `right` is the part of `whole` that is under the target. `buttons`, if any, come first.
    void place(QRect whole, QRect right, QWidget* buttons);

private:
    /// They share `room` with the Fire button.
    void placeWeapons(QRect& room);

    const Perspective& m_game;
    BattleInput& m_input;
    ActionBar* m_actions;
    WeaponBar* m_weapons;
    FireControl* m_fire;
};

} // namespace seabattle
