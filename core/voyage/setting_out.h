#pragma once

#include "record/game_record.h"
#include "voyage/missions.h"
#include <stop_token>

namespace seabattle {

/// Where a guided mission shows the person to fire.
Cell guideTo(const Rules& rules, const Events& seen);

// These two leave the person's seat blank, and throw Cancelled if asked to stop.

/// A try at a mission that is no puzzle. The person has yet to place any fleet that matters.
GameRecord setOut(const Mission& mission, std::uint64_t seed, const std::stop_token& stop = {});

/// The hunt of a day, for that day's classic fleet. It is the same for everyone.
GameRecord setOut(QDate day, const Fleet& hidden, const std::stop_token& stop = {});

} // namespace seabattle
