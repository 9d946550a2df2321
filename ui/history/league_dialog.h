#pragma once

#include "history/league_table.h"
#include "settings/choices.h"
#include "storage/household.h"
#include "tasks/latest_task.h"
#include "widgets/game_dialog.h"

namespace seabattle {

/// The table of everyone who plays at this computer, from which one of them can be chosen.
class LeagueDialog : public GameDialog {
    Q_OBJECT

public:
    LeagueDialog(const Household& household, const Setup& setup, QWidget* parent);

Q_SIGNALS:
    void chosen(const seabattle::Profile& player);

private:
    LeagueTable m_table;
    LatestTask m_reader{Lane::Disk};
};

} // namespace seabattle
