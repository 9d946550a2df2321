#pragma once

#include "engine/odds/odds.h"
#include "engine/players/computer.h"
#include "record/game_record.h"

#include <chrono>
#include <functional>

namespace seabattle::testing {

Cell at(const char* name);
/// Such as "A1 B1 C1".
Cells cells(const QString& names);
/// A Rules value of the protocol, in which single quotes may stand for double ones.
Rules rulesFrom(const QByteArray& json);
QByteArray withDoubleQuotes(QByteArray json);

QString dataPath(const QString& name);
QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& contents);
std::vector<QJsonObject> casesIn(const QString& name);

/// Playable rules on a small board, with any options that may be combined.
Rules randomRules(Random& random);
/// Both fleets placed at random, and no move made.
GameRecord placedGame(const Rules& rules, std::uint64_t seed);
/// Lets the computer play both sides, calling `visit` before each move and after the last.
/// Stops early if `visit` returns false.
void playOut(GameRecord& record, Level level, const std::function<bool(const Game&)>& visit);

/// The same moves and answers with another fleet for player 1, if one turns up.
std::optional<GameRecord> twinOf(const GameRecord& record, Random& random);

/// A classic fleet: the battleship on A1 to D1, torpedo boats along row 10.
Fleet classicFleet();
/// A game in which both sides have this fleet.
GameRecord gameWith(const Rules& rules, const Fleet& fleet);
GameRecord classicGame();

/// Two Flying Dutchmen on 10×10, each on A5 to E5.
GameRecord dutchmanGame();
/// A finished game with player 0's sheet already painted in, and the honest fleet on it, which is
/// too tangled for the search.
std::pair<GameRecord, Fleet> tangledSheet();

/// Makes a history of this many copies of a finished game.
void fillHistory(const QString& folder, const GameRecord& record, int games);
/// What this thread's clock says, while it moves only by letTimePass(). The program must be linked
/// with still_clock.cpp.
inline thread_local std::optional<std::chrono::milliseconds> stillTime;
void letTimePass(std::chrono::milliseconds time);

/// Runs the event loop until the disk, and all that a player would wait for, is done.
void finishBriefWork();
/// Lets all long work run to its end. With `thenHold`, none runs until this is called again.
void finishLongWork(bool thenHold);
/// The same game with the computer as player 1.
GameRecord againstComputer(GameRecord record, Level level = Level::Mate);

/// From now on nothing leaves this PC, and games nearby are those of this program and its children.
void keepToLoopback();

/// The code of the Refusal that this throws, or nothing.
QString refusalOf(const std::function<void()>& action);

} // namespace seabattle::testing
