#pragma once

#include "settings/preferences.h"

class QMenu;

namespace seabattle {

/// Fills the View and Settings menus from the preferences as they stand.
class SettingsMenus {
    Q_DECLARE_TR_FUNCTIONS(SettingsMenus)

public:
    static void fillView(QMenu& menu, Preferences& preferences);
    static void fillSettings(QMenu& menu, Preferences& preferences);
    static void fillLanguages(QMenu& menu, Preferences& preferences);
};

} // namespace seabattle
