#pragma once

#include "storage/autosaves.h"
#include "storage/household.h"

namespace seabattle {

/// Where everything is kept within the folder of the players' data.
struct PlayerData {
    QString folder;

    Autosaves autosaves() const { return Autosaves(folder + "/unfinished"); }
    Household household() const { return Household(folder); }
    History history() const { return household().history(); }
    FleetMemory fleetMemory() const { return household().fleetMemory(); }
    QString rulesFolder() const { return household().rulesFolder(); }
    QString layoutsFolder() const { return household().layoutsFolder(); }
};

} // namespace seabattle
