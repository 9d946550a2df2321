#include "engine/weapons/weapon_habits.h"

#include "engine/weapons/weapon_scales.h"

namespace seabattle::detail {

namespace {

/// Mate listens again rather than fire along a longer ring, while it has sonars to spare.
constexpr int longestRingFiredAt = 8;

Move moveWith(Weapon weapon, Cells aim) {
    return {0, moveKindOf(weapon), std::move(aim)};
}

/// Of some aims drawn at random, or with no `tries` of all, the one that takes most of `waters`.
std::optional<Move> launchInto(const CellSet& waters, Weapon weapon, const Evidence& evidence,
                               Random& random, std::optional<int> tries) {
    const auto taken = [&](const Cells& aim) {
        return (CellSet(pathOf(evidence.rules, {0, weapon, aim}, evidence.tally.fired)) & waters)
            .size();
    };
    std::vector<Cells> aims = aimsOf(evidence.rules, weapon);
    std::erase_if(aims, [&](const Cells& aim) { return taken(aim) == 0; });
    if (aims.empty())
        return {};
    random.shuffle(aims);
    aims.resize(std::min(countOf(aims), tries.value_or(countOf(aims))));
    return moveWith(weapon, std::ranges::max(aims, {}, taken));
}

std::optional<Move> bombOrTorpedo(const CellSet& waters, const Evidence& evidence, Random& random,
                                  std::optional<int> tries) {
    for (const Weapon weapon : {Weapon::Bomb, Weapon::Torpedo}) {
        if (evidence.tally.weaponsLeft[weapon] > 0)
            return launchInto(waters, weapon, evidence, random, tries);
    }
    return {};
}

std::optional<Move> sonarIn(const CellSet& waters, const Evidence& evidence, Random& random) {
    if (evidence.tally.weaponsLeft[Weapon::Sonar] <= 0 || waters.empty())
        return {};
    return moveWith(Weapon::Sonar, {*waters.nth(random.below(waters.size()))});
}

/// By the book: bombs and torpedoes first, and sonars for the last few ships.
std::optional<Move> weaponOfMate(const CellSet& waters, const Evidence& evidence, Random& random) {
    const CellSet heard = whereRingsMeet(evidence) & waters;
    const int sonars = evidence.tally.weaponsLeft[Weapon::Sonar];
    const int sought =
        evidence.rules.relocation ? evidence.tally.decksAfloat : shipsLeftIn(evidence.tally);
    if (!heard.empty())
        return heard.size() > longestRingFiredAt && sonars >= sought
                   ? sonarIn(heard, evidence, random)
                   : std::nullopt;
    if (auto launch = bombOrTorpedo(waters, evidence, random, {}))
        return launch;
    const bool due = evidence.rules.relocation || sought <= std::max(sonars * 2 / 3, 1);
    return due && waters.size() > longestRingFiredAt ? sonarIn(waters, evidence, random)
                                                     : std::nullopt;
}

} // namespace

CellSet whereRingsMeet(const Evidence& evidence) {
    std::vector<CellSet> rings = evidence.openRings();
    std::ranges::stable_sort(rings, {}, &CellSet::size);
    CellSet met = rings.empty() ? CellSet() : rings.front();
    for (const CellSet& ring : rings) {
        if (!(met & ring).empty())
            met &= ring;
    }
    return met;
}

std::optional<Move> weaponByHabit(Level level, const DeducedBoard& deduced, Random& random) {
    const Evidence& evidence = deduced.evidence;
    if (level == Level::CabinBoy) {
        const auto launch = bombOrTorpedo(evidence.unfired(), evidence, random, 1);
        return launch ? launch : sonarIn(evidence.unfired(), evidence, random);
    }
    if (hasWoundedShip(evidence) || !evidence.tally.disclosedShips.empty())
        return {};
    const CellSet waters = evidence.unfired() - deduced.emptyBorder() - evidence.quiet;
    if (level == Level::Mate)
        return weaponOfMate(waters, evidence, random);
    // Cadet reaches for a weapon now and then, when it has nothing to follow.
    if (!evidence.openRings().empty() || !random.oneIn(evidence.rules.relocation ? 2 : 4))
        return {};
    const auto launch = bombOrTorpedo(waters, evidence, random, 3);
    return launch ? launch : sonarIn(waters, evidence, random);
}

} // namespace seabattle::detail
