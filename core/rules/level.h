#pragma once

namespace seabattle {

/// How well a computer player plays, weakest first.
enum class Level { Cadet, Mate, Captain, Admiral };

} // namespace seabattle
