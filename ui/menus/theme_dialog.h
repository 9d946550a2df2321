#pragma once

#include "settings/preferences.h"
#include "widgets/card.h"
#include "widgets/game_dialog.h"

namespace seabattle {

/// A picture of each theme. A click puts it in force at once.
class ThemeDialog : public GameDialog {
    Q_OBJECT

public:
    ThemeDialog(Preferences& preferences, QWidget* parent);

private:
    void showChosen();

    Preferences& m_preferences;
    std::vector<std::pair<Card*, std::optional<theme::Theme>>> m_cards;
};

} // namespace seabattle
