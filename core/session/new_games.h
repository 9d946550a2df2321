#pragma once

#include "link/link_state.h"
#include "record/challenge.h"

#include <QDate>
#include <stop_token>

namespace seabattle {

/// A record with nothing placed and fresh seeds. With no `first`, the lot decides.
GameRecord newRecord(const Rules& rules, const std::array<Seat, 2>& seats,
                     std::optional<int> first);

/// A game against a friend at another PC, with nothing placed.
GameRecord linkedRecord(const RuleSet& rules, const Seat& own, const Seat& other,
                        const LinkState& link);

/// Keeps the people's fleets on paper, in a record with nothing placed.
GameRecord onPaper(GameRecord record);
/// Counts the next fleets as placed while they are on paper.
void takePaperFleets(GameRecord& record);

/// The computer has the challenge's fleet, and the person has yet to place theirs.
GameRecord recordFor(const Challenge& challenge, const QString& name);

/// A classic game against Cadet with the same hidden fleet for everyone on this date. The shots to
/// beat are Mate's.
Challenge challengeOfTheDay(QDate date);

/// A fresh try at the errand's mission, which must exist, or at its day's hunt. Throws Cancelled if
/// asked to stop.
GameRecord recordFor(const Errand& errand, const Seat& own, const std::stop_token& stop);

/// A game as it stood before one of its turns; with the number of its turns, the whole of it.
GameRecord recordBefore(GameRecord record, int turn);
/// The same, to be played on as practice.
GameRecord practiceFrom(const GameRecord& record, int turn);

} // namespace seabattle
