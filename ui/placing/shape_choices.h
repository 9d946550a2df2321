#pragma once

#include "rules/cell.h"

namespace seabattle {

/// The shapes that the picker offers for a ship: those joined by sides, the straightest first,
/// each once however it is turned or mirrored. Long ships get the first dozen.
std::vector<Cells> shapeChoices(int decks);

} // namespace seabattle
