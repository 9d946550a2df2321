#pragma once

class QAbstractScrollArea;

namespace seabattle {

/// Lets a finger drag the area along, without clicking what it began on.
void scrollByFinger(QAbstractScrollArea& area);

} // namespace seabattle
