#pragma once

#include "engine/deduction/deduced_board.h"

#include <stop_token>

namespace seabattle {

/// For salvos that are answered as a whole: every hit and miss among the cells fired at that a
/// bounded search can prove, and each ship's places. Throws Cancelled if asked to stop.
DeducedBoard workOutSalvos(const Evidence& evidence, const std::stop_token& stop = {});

} // namespace seabattle
