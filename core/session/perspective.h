#pragma once

#include "engine/deduction/deduced_board.h"
#include "link/link_status.h"
#include "record/envelope.h"
#include "session/paper_slips.h"
#include "session/seating.h"
#include "storage/standing.h"

#include "voyage/missions.h"
#include <memory>

namespace seabattle {

/// What may be done now, other than choosing cells.
enum class Action {
    Peek,
    EndPeek,
    Flee,
    Stay,
    Redraw,
    StopSweep,
    Rematch,
    NewGame,
    TakeBack,
    Inspect,      ///< Player 0's sheet.
    InspectOther, ///< Player 1's.
    Review,
    Challenge,
    AskAgain,    ///< A player that has failed.
    StopWaiting, ///< For a friend who does not open their seal.
    Forgive,     ///< The false answers that an inspection has found.
};

/// A blank page between the private and the public steps of a game for two at one screen.
struct Curtain {
    std::optional<int> opensFor; ///< Nobody if both may look at what is behind it.
    bool forPeek = false;
};

/// What was found out about a game as it was opened.
struct Circumstances {
    std::optional<int> challengersShots; ///< If the game is a challenge.
    std::array<Standing, 2> standings;   ///< Blank if it was over already.
};

/// All that the screen may show now. Widgets get this value and nothing else of a game.
struct Perspective {
    PlayerView view;
    std::vector<DeducedBoard> deduced; ///< By board, from the public events alone.
    Seating seats;
    QString title;
    std::array<int, 2> score{}; ///< In this run of rematches, this game included.
    bool practice = false;
    bool assisted = false;

    std::optional<Curtain> curtain;
    bool peeking = false;
    std::optional<Decision> decision; ///< What the person who is looking may decide.
    std::vector<Action> actions;      ///< The likeliest first.
    TakeBack takeBack = TakeBack::Nothing;
    QString failure; ///< Why the player who must decide cannot; usually empty.

    std::optional<Draft> draft;     ///< While the decision is to place a fleet.
    std::array<Guesses, 2> guesses; ///< By board.
    std::array<Cells, 2> sweeps;    ///< By shooter.
    std::vector<Peek> peeks;
    std::optional<Alphabet> letters;     ///< Those that it has been played in.
    QStringList seals;                   ///< The hashes of what the computer has sealed.
    std::optional<int> challengersShots; ///< If the game is a challenge.
    Standing standing;                   ///< Of the person who is looking.
    /// Null until the game is over, when nothing is secret any more.
    std::shared_ptr<const GameRecord> finished;
    std::optional<LinkStatus> link; ///< While a friend at another PC is, or may be, in touch.
    bool drawing = false;           ///< The game waits until the fleets are drawn on paper.
    bool mayMend = false;           ///< An earlier answer from paper may be changed.
    std::optional<Errand> errand;
    std::optional<int> hunted; ///< In a hunt, the only board that is fired at.

    /// Null unless it is one of the voyage's.
    const Mission* mission() const { return errand ? findMission(errand->mission) : nullptr; }
    const Rules& rules() const { return view.rules; }
    const GameTerms& terms() const { return seats.terms(); }
    bool over() const { return view.outcome.has_value(); }
    /// Both fleets are placed, and nobody has won.
    bool underWay() const { return view.pending && view.pending->must != Must::Place; }
    bool must(Must kind) const { return decision && decision->must == kind; }
    /// Whether hints and odds are on offer.
    bool coached() const { return terms().help && underWay(); }
    /// Whether the person must be told that the computer's fleet is one that they know.
    bool fleetIsKnown() const { return seats.againstComputer() && !terms().counts && !over(); }
    /// Between two PCs, a game can be given up only while the other PC owes nothing but its move.
    bool mayResign() const {
        return underWay() && !drawing && terms().givingUp &&
               (!link || link->hold == Hold::Nothing || link->hold == Hold::Flight);
    }
    /// Against a friend who is not here, help would be unfair, so it waits for the end.
    bool mayReview() const {
        return terms().review && (over() || (underWay() && terms().reviewInPlay));
    }
    /// Between two people with a sheet, either may demand its check, or be caught in a foul.
    bool mayCallFoul() const { return underWay() && !drawing && terms().foulPlay; }
    /// The player whose sheet has been called for in mid-game, and is not yet checked.
    std::optional<int> sheetDemanded() const {
        if (!finished || finished->concession != Concession::DemandedCheck ||
            !view.outcome->resigned)
            return {};
        const int owner = view.outcome->winner;
        return seats.onPaper(owner) && !view.inspections[owner] && !rules().relocation
                   ? std::optional(owner)
                   : std::nullopt;
    }
    /// Nothing can happen until a friend far away comes back.
    bool waitsForAbsentFriend() const {
        return link && link->farAway && link->presence != Presence::Here && !decision && !over();
    }
    bool mayRematch() const {
        if (errand)
            return mission() != nullptr && mission()->kind != Mission::Kind::Puzzle;
        return !terms().overLink ||
               (over() && link && (link->lasting || link->presence == Presence::Here));
    }
};

} // namespace seabattle
