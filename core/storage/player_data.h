#pragma once

#include "storage/autosaves.h"
#include "storage/fleet_memory.h"
#include "storage/history.h"

namespace seabattle {

/// Where everything is kept within the folder of the players' data.
struct PlayerData {
    QString folder;

    Autosaves autosaves() const { return Autosaves(folder + "/unfinished"); }
    History history() const { return History(folder + "/history"); }
    FleetMemory fleetMemory() const { return FleetMemory(folder + "/fleets"); }
    QString rulesFolder() const { return folder + "/rules"; }
    QString layoutsFolder() const { return folder + "/layouts"; }
};

} // namespace seabattle
