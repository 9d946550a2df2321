#pragma once

#include "link/invitation.h"
#include "link/letter.h"
#include "record/rule_set.h"
#include "session/seating.h"
#include <QDateTime>

namespace seabattle {

/// How things stand with a friend far away.
struct FarAwayGame {
    enum class Stage {
        Inviting, ///< Nobody has joined yet.
        YourMove,
        Waiting,
        Over,
        AskedAgain,   ///< The friend offers a rematch.
        OfferedAgain, ///< This player does.
    };

    Stage stage = Stage::Waiting;
    bool unsent = false;
    bool putAway = false;
    bool endSeen = false;
    bool closed = false;  ///< Nothing more of this game is to come from the friend.
    bool lasting = false; ///< The friend can be asked to play again.
    QDateTime since;
    std::array<int, 2> score{};
    std::optional<int> winner;
    bool fair = true;
    std::optional<ChatLine> unread; ///< The latest.

    /// The player has something to do, or to see.
    bool callsPlayer() const {
        return !putAway && (stage == Stage::YourMove || stage == Stage::AskedAgain ||
                            (stage == Stage::Over && !endSeen));
    }
};

/// What Home may know of a game that was left unfinished.
struct UnfinishedGame {
    QDateTime lastMoved() const {
        return farAway && farAway->since.isValid() ? farAway->since : saved;
    }

    QString path;
    QDateTime saved;
    std::optional<RuleSet> rules; ///< None if the file is damaged.
    Seating seats;
    std::optional<Invitation> joinedBy; ///< If it is a guest's.
    QString room;                       ///< Of a game between two PCs.
    int mover = 0;                      ///< The player whom it waits for.
    std::optional<FarAwayGame> farAway;
    std::optional<Errand> errand;

    /// The game is over, and its file is kept for a rematch.
    bool isOnlyAFriend() const {
        return farAway && farAway->stage == FarAwayGame::Stage::Over && farAway->endSeen;
    }
    bool callsPlayer() const { return farAway && farAway->callsPlayer(); }
};

struct PlayerData;

namespace detail {

/// It waits for the disk.
std::vector<UnfinishedGame> unfinishedGamesIn(const PlayerData& data);

} // namespace detail

} // namespace seabattle
