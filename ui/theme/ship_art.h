#pragma once

#include "rules/presets.h"

#include <QPainter>
#include <QPainterPath>

namespace seabattle {

/// How a theme draws ships, in cell units with the bow to the right. The pen and the brush are set.
struct ShipArt {
    QPainterPath (*hull)(ShipClass shipClass, int decks);
    void (*drawFittings)(QPainter& painter, ShipClass shipClass, int decks);
    /// On each deck of a ship that is not straight.
    void (*drawEmblem)(QPainter& painter, QPointF centre);
};

extern const ShipArt seaShipArt;
extern const ShipArt starshipArt;

} // namespace seabattle
