#include "session/new_games.h"

#include "engine/arena/arena.h"
#include "engine/placement/placement.h"
#include "session/seating.h"
#include "tasks/fresh_seed.h"

#include "link/crypto.h"
#include "voyage/setting_out.h"

namespace seabattle {

GameRecord newRecord(const Rules& rules, const std::array<Seat, 2>& seats,
                     std::optional<int> first) {
    return {.rules = rules,
            .first = first.value_or(static_cast<int>(freshSeed() % 2)),
            .seats = seats,
            .placingSeed = freshSeed(),
            .aimingSeed = freshSeed(),
            .onPaper = {seats[0].where != Whereabouts::Here, seats[1].where != Whereabouts::Here},
            .salt = seats[0].level || seats[1].level ? crypto::randomBytes(32) : QByteArray()};
}

GameRecord linkedRecord(const RuleSet& rules, const Seat& own, const Seat& other,
                        const LinkState& link) {
    std::array seats{own, other};
    seats[1].where = Whereabouts::AtAnotherPc;
    if (link.side == 1)
        std::swap(seats[0], seats[1]);
    GameRecord record = newRecord(rules.rules, seats, 0);
    record.title = rules.name;
    record.link = link.write();
    takePaperFleets(record);
    return record;
}

GameRecord onPaper(GameRecord record) {
    const Seating seats(record);
    record.onPaper = {seats.isPerson(0), seats.isPerson(1)};
    takePaperFleets(record);
    return record;
}

void takePaperFleets(GameRecord& record) {
    while (record.fleets.size() < 2 && record.onPaper[record.fleets.size()])
        record.fleets.emplace_back();
}

GameRecord recordFor(const Challenge& challenge, const QString& name) {
    // Fleets are placed in order, so the computer is player 0.
    GameRecord record = newRecord(challenge.rules, {Seat{.level = challenge.level}, Seat{name}},
                                  challenge.personFirst ? 1 : 0);
    record.fleets = {challenge.fleet};
    record.challenge = challenge.code();
    return record;
}

Challenge challengeOfTheDay(QDate date) {
    Random random(date.toJulianDay());
    Challenge challenge{.level = Level::Cadet};
    challenge.fleet = toFleet(placeFleet(challenge.rules, Style::Uniform, random).layout);
    challenge.shots = fireUntilSunk(challenge.rules, challenge.fleet,
                                    Gunner(challenge.rules, Level::Mate), random);
    return challenge;
}

GameRecord recordFor(const Errand& errand, const Seat& own, const std::stop_token& stop) {
    const auto today =
        errand.day.isValid() ? std::optional(challengeOfTheDay(errand.day)) : std::nullopt;
    const GameRecord plan = today ? setOut(errand.day, today->fleet, stop)
                                  : setOut(*findMission(errand.mission), freshSeed(), stop);
    GameRecord record = newRecord(plan.rules, {own, plan.seats[1]}, plan.first);
    record.fleets = plan.fleets;
    record.moves = plan.moves;
    record.errand = plan.errand;
    // By its code, a second try is known for one.
    record.challenge = today ? today->code() : QString();
    return record;
}

GameRecord recordBefore(GameRecord record, int turn) {
    const auto next = std::ranges::find_if(record.moves, [&turn](const Move& move) {
        const bool makesTurn = isAttack(move.kind) || move.kind == MoveKind::Disclose;
        return move.kind == MoveKind::Resign || (makesTurn && turn-- == 0);
    });
    record.moves.erase(next, record.moves.end());
    record.inspected = {};
    record.foul.reset();
    record.forgiven = false;
    return record;
}

GameRecord practiceFrom(const GameRecord& record, int turn) {
    const GameRecord before = recordBefore(record, turn);
    std::array<Seat, 2> seats = record.seats;
    // A friend who is away takes no part, so their side is played here, as a guest's.
    for (Seat& seat : seats) {
        if (std::exchange(seat.where, Whereabouts::Here) != Whereabouts::Here)
            seat.id = PlayerId::guest();
    }
    return {.rules = record.rules,
            .first = record.first,
            .fleets = record.fleets,
            .moves = before.moves,
            .seats = seats,
            .placingSeed = freshSeed(),
            .aimingSeed = freshSeed(),
            .onPaper = record.onPaper,
            .title = record.title,
            .practice = true,
            .lastTry = record.moves};
}

} // namespace seabattle
