#pragma once

#include "record/json.h"
#include "record/labels.h"
#include "record/player_id.h"
#include "rules/game.h"
#include "rules/level.h"

#include "record/errand.h"
#include <map>

namespace seabattle {

constexpr int longestName = 24;
constexpr int longestTitle = 48;

/// Simplified, and no longer than so many characters as people see them.
QString shortened(const QString& text, int characters);

/// Without the control characters that could break a line or turn a sentence round.
QString printable(QString text);

enum class Whereabouts {
    Here,
    ByVoice,     ///< The person here enters what this friend calls out.
    AtAnotherPc, ///< Their moves come over the link.
};

struct Seat {
    QString name;               ///< A person's; may be empty.
    std::optional<Level> level; ///< Set for the computer.
    Whereabouts where = Whereabouts::Here;
    QString face;
    PlayerId id; ///< If a person here has none, their name stands for it.

    bool isPersonHere() const { return !level && where == Whereabouts::Here; }

    friend bool operator==(const Seat&, const Seat&) = default;
};

/// The player of this computer who has a seat. Empty for the computer, a friend away or a guest.
PlayerId playerIn(const std::array<Seat, 2>& seats, int player);

/// A placement in progress.
struct Draft {
    Layout layout;
    Cells sketch; ///< The decks drawn so far of a ship that is not finished.

    friend bool operator==(const Draft&, const Draft&) = default;
};

enum class Guess { Ship, Water };
/// The shooter's pencil marks on one board.
using Guesses = std::map<Cell, Guess>;

/// A look at one's own fleet, in a game for two at one screen.
struct Peek {
    int player = 0;
    int turn = 0; ///< How many turns had been played.

    friend bool operator==(const Peek&, const Peek&) = default;
};

/// Why a game ends with a resignation.
enum class Concession {
    GaveUp,
    DemandedCheck, ///< Of the other's sheet, in mid-game. It loses unless that sheet fails.
    Looked,        ///< At the other's sheet.
    SkippedMove,
    WrongGrid, ///< Of another size, or with other letters.
};

/// What the check of a game between two PCs has found against a player.
struct Foul {
    enum class Kind {
        IllegalFleet,
        FalseAnswer,
        ImpossibleAnswer,
        IllegalMove,
        BrokenSeal,
        SealNotOpened, ///< It costs only the win. Each of the others loses the game.
    };

    int player = 0;
    Kind kind = Kind::IllegalFleet;
    std::optional<int> turn; ///< Counted from 0.

    friend bool operator==(const Foul&, const Foul&) = default;
};

/// A game as it is stored: its moves, and what resuming needs beside them.
struct GameRecord {
    Rules rules;
    int first = 0;
    std::vector<Fleet> fleets; ///< Fewer than two while they are being placed.
    std::vector<Move> moves;

    std::array<Seat, 2> seats;
    std::uint64_t placingSeed = 0;
    std::uint64_t aimingSeed = 0;
    std::array<int, 2> score{}; ///< Games won before this one, in a run of rematches.
    std::optional<Draft> draft;
    std::array<Guesses, 2> guesses;                ///< By board.
    std::array<bool, 2> onPaper{};                 ///< Such a player's entry in `fleets` is empty.
    std::array<std::optional<Fleet>, 2> inspected; ///< A sheet as it was shown after the game.
    QByteArray salt;       ///< The secret of the computer's envelopes; empty if it sealed none.
    QString title;         ///< The players' own name for the rules, if any.
    bool assisted = false; ///< A person had help, or took shots back.
    bool practice = false; ///< It was taken up from another game, or its hidden fleet was known.
    QString challenge;     ///< The code that it began from, if any.
    std::vector<Peek> peeks;
    std::optional<Alphabet> letters; ///< Of the language in which it was played.
    std::optional<Foul> foul;
    QJsonObject link; ///< What a game between two PCs needs to go on; see LinkState.
    Concession concession = Concession::GaveUp;
    bool forgiven = false;     ///< The false answers that an inspection found cost nothing.
    std::vector<Move> lastTry; ///< All the moves of the game that this one was taken up from.
    std::optional<Errand> errand;

    bool isHunt() const { return errand && errand->hunt; }
    bool isDaily() const { return errand && errand->day.isValid(); }
    /// The moves that nobody chose.
    int givenMoves() const { return errand ? errand->given : 0; }
    /// Whether anything has yet to come from the other PC.
    bool linkIsOpen() const { return !link.isEmpty() && !link["closed"].toBool(); }
    /// Whether the link outlasts the game, so that the friend can be asked to play again.
    bool keepsFriend() const { return link["lasting"].toBool(); }
    /// The last shot is fired, but the result waits for the other player to open their seal.
    bool awaitsSeal() const {
        return foul && foul->kind == Foul::Kind::SealNotOpened && linkIsOpen();
    }
    bool hotSeat() const { return !seats[0].level && !seats[1].level; }
    /// The person who plays the computer, or else player 0.
    int lonePerson() const { return seats[0].level ? 1 : 0; }
    friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

/// A finished game needs neither the keys nor the chat.
inline GameRecord withoutLink(GameRecord record) {
    record.link = {};
    return record;
}

/// Reads what a referee request and a saved game share: rules, first, fleets and moves.
GameRecord readPlay(const Field& field);

/// The referee with the fleets of a record, before any move.
Game setUp(const GameRecord& record);

/// Plays a record through the referee. Throws a Refusal for the first fleet or move refused.
Game replay(const GameRecord& record);

} // namespace seabattle
