#include "voyage/setting_out.h"

#include "engine/odds/effort.h"
#include "engine/odds/odds.h"
#include "engine/players/computer.h"
#include "engine/players/gunner.h"

namespace seabattle {

namespace {

int movesToFinish(Game game, Level level, Random& random) {
    Gunner gunner(game.rules(), level);
    const int given = countOf(game.turns());
    for (int told = 0; game.pending();) {
        for (; told < countOf(game.turns()); ++told) {
            for (const Event& event : game.turns()[told].events)
                gunner.observe(event);
        }
        if (game.apply(gunner.attack(1, random)))
            throw std::logic_error("the referee refused a computer player's move");
    }
    return countOf(game.turns()) - given;
}

/// The median of some hunts from this very position, so that an easy fleet is no gift.
void setPars(GameRecord& record, Random& random, const std::stop_token& stop) {
    const Game game = replay(record);
    int easier = limits::maxSide * limits::maxSide;
    for (Goal& goal : record.errand->goals) {
        if (goal.kind != Goal::Kind::Moves)
            continue;
        std::vector<int> moves(record.rules.area() > 100 ? 5 : 15);
        for (int& taken : moves) {
            checkStop(stop);
            taken = movesToFinish(game, goal.level, random);
        }
        std::ranges::sort(moves);
        // A weaker level may be luckier, but a later star must never be the easier one.
        easier = goal.number = std::min(moves[moves.size() / 2], easier);
    }
    // Two stars must not ask for the same thing.
    if (auto& goals = record.errand->goals;
        goals[1].kind == Goal::Kind::Moves && goals[2].kind == Goal::Kind::Moves)
        goals[1].number = std::max(goals[1].number, goals[2].number + 1);
}

bool hasSureCell(const GameRecord& record) {
    const Odds odds = oddsOf(record.rules, replay(record).view({}).eventsOn(1)).value();
    return odds.layouts && std::ranges::any_of(odds.chance.values(),
                                               [](double chance) { return chance > 1 - 1e-9; });
}

void playOpening(GameRecord& record, const Opening& opening, Random& random) {
    const auto fireAt = [&record](Cell cell) {
        record.moves.push_back({0, MoveKind::Fire, {cell}});
    };
    const std::vector<Cells>& ships = record.fleets[1].ships;
    CellSet water = CellSet::wholeBoard(record.rules) - CellSet(decksOf(record.fleets[1]));
    for (int ship = 0; ship < countOf(ships); ++ship) {
        if (ship < opening.wounded) {
            fireAt(random.pick(ships[ship]));
        } else if (ship >= countOf(ships) - opening.sunk) {
            std::ranges::for_each(ships[ship], fireAt);
            water -= CellSet(ships[ship]).keepOut(record.rules.touching);
        }
    }
    for (int misses = 0;
         !water.empty() && (misses < opening.misses || (opening.sure && !hasSureCell(record)));
         ++misses) {
        const Cell cell = *water.nth(random.below(water.size()));
        water.erase(cell);
        fireAt(cell);
    }
    record.errand->given = countOf(record.moves);
}

Fleet anyFleet(const Rules& rules, Random& random) {
    return toFleet(placeFleet(rules, Style::Uniform, random).layout);
}

} // namespace

Cell guideTo(const Rules& rules, const Events& seen) {
    Random random(1);
    return aim(rules, Level::Captain, seen, 1, random).front();
}

GameRecord setOut(const Mission& mission, std::uint64_t seed, const std::stop_token& stop) {
    using enum Mission::Kind;
    Random random(seed);
    GameRecord record{
        .rules = mission.rules,
        .first = mission.kind == Hiding ? 1 : 0,
        .seats = {Seat(), Seat{.level = mission.host()}},
        .errand =
            Errand{.mission = mission.id, .goals = mission.goals, .hunt = mission.kind != Duel}};
    if (mission.kind == Hunt || mission.kind == Position) {
        record.fleets = {anyFleet(record.rules, random), anyFleet(record.rules, random)};
        // A child's very first shot should hit.
        while (mission.guided && !contains(decksOf(record.fleets[1]), guideTo(record.rules, {})))
            record.fleets[1] = anyFleet(record.rules, random);
        playOpening(record, mission.opening, random);
        setPars(record, random, stop);
    }
    return record;
}

GameRecord setOut(QDate day, const Fleet& hidden, const std::stop_token& stop) {
    using enum Goal::Kind;
    Random random(day.toJulianDay(), 1);
    GameRecord record{
        .fleets = {anyFleet({}, random), hidden},
        .seats = {Seat(), Seat{.level = Level::Cadet}},
        .errand = Errand{.day = day,
                         .goals = {{{Finish}, {Moves, Level::Mate}, {Moves, Level::Captain}}},
                         .hunt = true}};
    setPars(record, random, stop);
    return record;
}

} // namespace seabattle
