#pragma once

namespace seabattle {

/// What an administrator may turn off for everyone at a computer.
enum class Freedom { TypedChat, FarAway, Erasing };

bool isAllowed(Freedom freedom);

} // namespace seabattle
