#include "rules/rules.h"

#include "rules/packing.h"

#include <numeric>

namespace seabattle {
namespace {

bool within(int value, int least, int most) {
    return value >= least && value <= most;
}

std::optional<RulesError> checkRanges(const Rules& rules) {
    using namespace limits;
    if (!within(rules.width, minSide, maxSide) || !within(rules.height, minSide, maxSide))
        return RulesError::BoardSize;
    if (!within(countOf(rules.ships), 1, maxShips))
        return RulesError::ShipCount;
    if (!std::ranges::all_of(rules.ships, [](int decks) { return within(decks, 1, maxDecks); }))
        return RulesError::ShipLength;
    if (!within(rules.shots, 1, maxShots))
        return RulesError::ShotCount;
    for (const int count : {rules.mines, rules.minesweepers, rules.submarines}) {
        if (!within(count, 0, maxSmallPieces))
            return RulesError::SmallPieceCount;
    }
    for (const int count : {rules.sonars, rules.bombs, rules.torpedoes}) {
        if (!within(count, 0, maxWeapons))
            return RulesError::WeaponCount;
    }
    return {};
}

std::optional<RulesError> checkCombination(const Rules& rules) {
    const bool smallPieces = rules.mines + rules.minesweepers + rules.submarines > 0;
    const bool outline = rules.report == Report::Outline;
    if (rules.firesSalvos() && rules.extraShot)
        return RulesError::SalvoWithExtraShot;
    if (rules.firesSalvos() && smallPieces)
        return RulesError::SalvoWithSmallPieces;
    if (rules.firesSalvos() && rules.relocation)
        return RulesError::SalvoWithRelocation;
    if (rules.submarines > 0 && !outline)
        return RulesError::SubmarinesNeedOutline;
    if (rules.minesweepers > 0 && rules.mines == 0)
        return RulesError::MinesweepersNeedMines;
    if (rules.relocation && (rules.ships.size() != 1 || smallPieces || !outline))
        return RulesError::RelocationNeedsLoneShip;
    if (rules.lastTurn && (smallPieces || rules.relocation))
        return RulesError::LastTurnWithSurprises;
    if (rules.firesSalvos() && rules.hasWeapons())
        return RulesError::SalvoWithWeapons;
    if (rules.relocation && rules.bombs + rules.torpedoes > 0)
        return RulesError::RelocationWithBombs;
    return {};
}

} // namespace

int Rules::decks() const {
    return std::accumulate(ships.begin(), ships.end(), 0);
}

std::optional<RulesError> checkRules(const Rules& rules) {
    if (const auto error = checkRanges(rules))
        return error;
    if (const auto error = checkCombination(rules))
        return error;
    const Packing packing = pack(rules, emptyLayout(rules));
    if (packing.layout)
        return {};
    return packing.impossible ? RulesError::CannotFit : RulesError::TooTight;
}

} // namespace seabattle
