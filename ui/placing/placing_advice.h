#pragma once

#include "placing/fleet_editor.h"
#include "widgets/banner.h"

namespace seabattle {

/// What to do next while placing, or why the last step was refused.
class PlacingAdvice {
    Q_DECLARE_TR_FUNCTIONS(PlacingAdvice)

public:
    static void show(const FleetEditor& editor, Banner& banner);

private:
    static QString describe(FleetEditor::Problem problem, const Rules& rules);
};

} // namespace seabattle
