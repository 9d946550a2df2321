#pragma once

#include "engine/placement/placement.h"
#include "puzzle/step.h"
#include "record/errand.h"

namespace seabattle {

/// How a position is made from a fresh fleet.
struct Opening {
    int wounded = 0; ///< So many of the first ships have one hit.
    int sunk = 0;    ///< So many of the last are sunk.
    int misses = 0;
    bool sure = false; ///< More misses follow until some cell must hold a ship.
};

struct Mission {
    enum class Kind { Hunt, Position, Hiding, Puzzle, Duel };

    /// The host of its island.
    Level host() const;
    /// Its place in missions().
    int index() const;

    const char* id; ///< Players' stars are kept by it, so it may never change.
    Kind kind;
    const char* title; ///< With the next, to be translated in the context "Missions".
    const char* brief;
    const char* sketch; ///< See ui/chart/sketch.h.
    Rules rules;        ///< Of a puzzle, only the width.
    Goals goals;
    Opening opening;
    Difficulty difficulty = Difficulty::Easy;
    std::optional<Style> teaches; ///< A way to hide a fleet.
    bool guided = false;          ///< A frame shows where to fire.
};

/// Each level has an island, in the order of their strength.
constexpr int islandCount = 5;
constexpr int missionsOnIsland = 5;

/// In the order of the voyage.
const std::vector<Mission>& missions();
const Mission* findMission(const QString& id);

} // namespace seabattle
