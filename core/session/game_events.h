#pragma once

#include "engine/deduction/paper_answers.h"
#include "session/player.h"

namespace seabattle {

// What happens in a running game. Both players may know all of it: no event holds a secret.

struct FleetPlaced {
    int player = 0;
};

/// Shots at a sheet of paper, which now wait for their answer.
struct ShotsCalled {
    int board = 0;
    Cells cells;
    std::optional<Weapon> weapon; ///< That has called them.
};

/// The results of shots, or a disclosure.
struct Reported {
    int player = 0; ///< Whose turn it was.
    Events events;
    bool calledBefore = false; ///< These shots were fired in an earlier ShotsCalled or Launch.
};

/// A Flying Dutchman has stayed or fled. Which, is its secret.
struct FlightDecided {
    int player = 0;
};

struct GameEnded {
    Outcome outcome;
};

struct TakenBack {
    std::array<Cells, 2> dropped; ///< By shooter: the later shots that a mended answer has undone.
};

struct SheetInspected {
    int player = 0;
};

struct DraftChanged {};

struct PencilMarked {
    int board = 0;
    Cell cell;
};

struct Peeked {
    int player = 0;
};

/// The game counts as assisted from now on.
struct HelpUsed {};

struct SweepsStopped {};

/// A player has failed, or is asked again after that.
struct SeatChanged {
    int player = 0;
    Player::State state = Player::State::Waiting;
};

struct ReplyRefused {
    int player = 0;
    std::optional<Objection> objection; ///< For an answer from paper that cannot be true.
};

/// The curtain has come down or gone up.
struct CurtainMoved {};

/// A search has found where a sunk ship lay.
struct WreckLocated {};

/// A decision has gone to the other PC, or one has come that made no report.
struct MovePassed {};

/// What the saved game keeps of its link to the other PC has changed.
struct LinkChanged {};

/// The link's status has changed, or what the game waits for.
struct LinkNews {};

using GameEvent = std::variant<FleetPlaced, ShotsCalled, Reported, FlightDecided, GameEnded,
                               TakenBack, SheetInspected, DraftChanged, PencilMarked, Peeked,
                               HelpUsed, SweepsStopped, SeatChanged, ReplyRefused, CurtainMoved,
                               WreckLocated, MovePassed, LinkChanged, LinkNews>;
/// All that one decision or command caused, in order.
using GameEvents = std::vector<GameEvent>;

/// Whether any of the events is of one of these kinds.
template <typename... Kinds>
bool anyOf(const GameEvents& events) {
    return std::ranges::any_of(events, [](const GameEvent& event) {
        return (std::holds_alternative<Kinds>(event) || ...);
    });
}

/// Whether the referee has taken or undone a decision.
inline bool movesGameOn(const GameEvents& events) {
    return anyOf<FleetPlaced, ShotsCalled, Reported, FlightDecided, GameEnded, TakenBack,
                 SheetInspected, MovePassed>(events);
}

/// Whether the record has changed, and so must be saved.
inline bool changesRecord(const GameEvents& events) {
    return movesGameOn(events) ||
           anyOf<DraftChanged, PencilMarked, Peeked, HelpUsed, LinkChanged>(events);
}

} // namespace seabattle
