#pragma once

#include "rules/view.h"

namespace seabattle {

/// How one player's shooting went.
struct Summary {
    int shots = 0; ///< A weapon counts as one. Without dying shots, and a salvo's surplus that had
                   ///< to go into borders.
    int hits = 0;
    int sunk = 0;
    int onTarget = 0; ///< Of those shots. A weapon is one, however often it hits.
};

Summary summarise(const PlayerView& view, int player);

} // namespace seabattle
