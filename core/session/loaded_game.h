#pragma once

#include "link/invitation.h"
#include "session/perspective.h"
#include "storage/game_files.h"
#include "storage/player_data.h"

namespace seabattle::detail {

/// Either a record that is made here, or a file.
struct GameSource {
    std::optional<GameRecord> record;
    QString path;
    bool isAutosave = false;
    QString historyId;
    bool keepsLink = false; ///< It is a rematch over the link that is open.
    std::optional<Invitation> movedTo;
    std::shared_ptr<QLockFile> claim; ///< On `path`, if it is held already.
};

/// All that a game needs from the disk before it begins.
struct LoadedGame {
    /// It waits for the disk. Throws a Refusal.
    static LoadedGame from(const GameSource& source, const PlayerData& data,
                           const PlayerId& viewer);

    GameRecord record;
    GameFiles files;
    std::shared_ptr<QLockFile> claim;
    std::vector<Fleet> past;
    Circumstances circumstances;
    bool keepsLink = false;
};

} // namespace seabattle::detail
