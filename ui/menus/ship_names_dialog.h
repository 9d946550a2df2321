#pragma once

#include "settings/preferences.h"
#include "widgets/game_dialog.h"

namespace seabattle {

/// Giving the present theme's ships names of one's own.
class ShipNamesDialog : public GameDialog {
    Q_OBJECT

public:
    ShipNamesDialog(Preferences& preferences, QWidget* parent);
};

} // namespace seabattle
