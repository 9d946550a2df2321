#pragma once

#include "dialogs/game_dialog.h"
#include "preferences.h"

namespace seabattle {

/// Giving the starships names of one's own.
class ShipNamesDialog : public GameDialog {
    Q_OBJECT

public:
    ShipNamesDialog(Preferences& preferences, QWidget* parent);
};

} // namespace seabattle
