#pragma once

#include "record/game_record.h"

namespace seabattle {

/// What a kind of game allows, and what it counts towards. Ask it, rather than testing who plays.
struct GameTerms {
    static GameTerms of(const std::array<Seat, 2>& seats, std::array<bool, 2> onPaper,
                        bool practice);
    static GameTerms of(const GameRecord& record);

    /// Whether a win earns a medal, and its shots a record.
    bool rewards(bool assisted) const { return trophies && !assisted; }

    bool curtain = false;     ///< Two people's secrets share the screen.
    bool sharedInput = false; ///< Both sides' moves are entered at this screen.
    bool calledAloud = false; ///< A shot may be misheard, and so taken back.
    bool overLink = false;    ///< The other PC must check the result, and agree to a rematch.
    bool help = false;        ///< Hints and chances are on offer, and a second try counts as help.
    bool reviewInPlay = false;
    bool foulPlay = false; ///< Either side may be called to account for a sheet.
    bool mending = false;  ///< Answers come from paper, and may be changed.
    bool studied = false;  ///< Admiral makes a note of the person's fleet.
    bool trophies = false;
    bool counts = true; ///< Among a player's games and wins.
    bool review = true;
    bool history = true; ///< It is kept there.
    bool givingUp = true;
};

} // namespace seabattle
