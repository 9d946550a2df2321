#pragma once

#include "session/game_host.h"
#include "widgets/game_dialog.h"

namespace seabattle {

/// Every unfinished game, the latest first, to go on with or to delete.
class UnfinishedDialog : public GameDialog {
    Q_OBJECT

public:
    UnfinishedDialog(GameHost& host, QWidget* parent);

private:
    void reload();
    void showGames(const std::vector<UnfinishedGame>& games);
    void discard(const QString& path);

    GameHost& m_host;
    QScrollArea* m_list;
};

} // namespace seabattle
