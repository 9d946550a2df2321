#pragma once

#include "link/crypto.h"
#include "record/json.h"

namespace seabattle {

/// A secret with the salt that it was sealed with.
struct Secret {
    /// The sealer's side is part of it, so that nobody can copy the other's seal.
    QByteArray sealBy(int side) const;

    QByteArray text;
    QByteArray salt;
};

/// A secret before it is opened.
struct Seal {
    QByteArray hash;
    /// The secret under a key that only its owner's saved game has. An older copy of that game
    /// gets its fleet back from here.
    QByteArray locked;
};

/// The end of a game before its natural one.
struct Stop {
    int after = 0;                 ///< The moves of both players that stand.
    std::optional<int> impossible; ///< The turn of an answer that cannot be true; or it resigns.
};

/// All that one player has said in a game, a line of JSON for each entry. It only ever grows.
class MoveLog {
public:
    static constexpr qsizetype mostBytes = qsizetype{256} * 1024;

    MoveLog(Rules rules, int side) : m_rules(std::move(rules)), m_side(side) {}

    /// Adds whole lines. Throws a Refusal for a malformed or misplaced one, after which this log
    /// must be thrown away. Whether a move is legal is for the Transcript to say.
    void append(const QByteArray& lines);
    const QByteArray& text() const { return m_text; }
    const crypto::RunningHash& hash() const { return m_hash; }

    void addFleet(const Seal& seal, const QByteArray& coinsSeal,
                  std::optional<int> firstToFire = {});
    void addCoin(const QByteArray& revealed);
    void addMove(const Move& move);
    void addFlight(const Seal& seal);
    void addStop(const Stop& entry);
    void addOpening(const std::vector<Secret>& secrets);
    void addDone();

    std::vector<Seal> seals; ///< The fleet's, and then one for each decision of its Dutchman.
    QByteArray coinSeal;
    QByteArray coin;
    std::optional<int> first; ///< Who shall fire first, if the other log says so too.
    std::vector<Move> moves;  ///< A Dutchman's decision is a relocation with no cells.
    std::optional<Stop> stop;
    std::optional<std::vector<Secret>> opening; ///< One for each seal.
    bool done = false;                          ///< Its author has checked the game.

private:
    void read(const Field& entry);

    Rules m_rules;
    int m_side;
    QByteArray m_text;
    crypto::RunningHash m_hash;
};

} // namespace seabattle
