#include "engine/players/gunner.h"

#include "engine/belief/endgame.h"
#include "engine/belief/salvo_scores.h"
#include "engine/odds/dutchman.h"
#include "engine/odds/layout_tree.h"
#include "engine/players/aim.h"
#include "engine/weapons/weapon_habits.h"
#include "engine/weapons/weapon_scales.h"

namespace seabattle {
namespace {

constexpr std::int64_t aimingWork = 600'000;
constexpr int dutchmanWork = 120'000;

/// How much likelier each spot is under `belief` than for a fleet placed at random.
std::vector<std::vector<double>> leaningsOf(const Belief& belief, const ShipGroups& groups) {
    std::vector<std::vector<double>> leanings = weigh(groups, {}, 1).chances;
    for (std::size_t group = 0; group < leanings.size(); ++group)
        std::ranges::transform(
            belief.chances[group], leanings[group], leanings[group].begin(),
            [](double ours, double plain) { return plain > 0 ? ours / plain : 1; });
    return leanings;
}

} // namespace

Gunner::Gunner(const Rules& rules, Level level, const std::vector<Fleet>& past)
    : m_level(level), m_tuning(Tuning::of(rules)), m_evidence(rules, {}) {
    if (level == Level::Admiral) {
        m_habits.emplace(rules, past);
        m_tuning.salvo = SalvoTuning::forDuel(rules);
    }
}

void Gunner::observe(const Event& event) {
    m_seen.push_back(event);
    m_evidence.record(event);
}

Cells Gunner::aim(int count, Random& random) const {
    if (m_level == Level::CabinBoy)
        return aimAsCabinBoy(DeducedBoard(m_evidence), m_seen, count, random);
    if (m_level == Level::Cadet)
        return aimAsCadet(DeducedBoard(m_evidence), count, random);
    if (m_level != Level::Mate) {
        const bool bordered = m_evidence.rules.touching != Touching::Any;
        ShotList shots(m_evidence, bordered ? DeducedBoard(m_evidence).border : CellSet(), count,
                       random);
        shots.takeDisclosed();
        if (shots.full() || aimByBelief(shots) || aimBySampling(shots, random))
            return shots.finish();
    }
    return aimAsMate(DeducedBoard(m_evidence), count, random);
}

Move Gunner::attack(int count, Random& random) const {
    const auto weapon =
        count > 1 || tally().weaponsLeft.empty() ? std::nullopt : chooseWeapon(random);
    return weapon ? *weapon : Move{0, MoveKind::Fire, aim(count, random)};
}

std::optional<Move> Gunner::chooseWeapon(Random& random) const {
    if (strengthOf(m_level) < strengthOf(Level::Captain))
        return detail::weaponByHabit(m_level, DeducedBoard(m_evidence), random);
    if (detail::hasWoundedShip(m_evidence) || !tally().disclosedShips.empty())
        return {};
    const auto use =
        detail::WeaponScales(m_evidence, m_seen, m_tuning.weapons, Random(random.next())).best();
    return use ? std::optional(Move{0, moveKindOf(use->weapon), use->aim}) : std::nullopt;
}

bool Gunner::aimByBelief(ShotList& shots) const {
    const auto groups = ShipGroups::of(m_evidence);
    if (!groups)
        return false;
    Belief belief = m_habits ? m_habits->weigh(*groups) : weigh(*groups, {}, beliefRounds);
    if (!(belief.mass > 0))
        return false;
    if (m_evidence.rules.report == Report::Summary) {
        SalvoScores salvo(m_evidence, *groups, belief, m_tuning);
        while (!shots.full() && shots.takeBest(salvo.gains()))
            salvo.add(shots.taken().back());
        return true;
    }
    Scores scores(*groups, belief, m_tuning);
    if (!m_evidence.rules.firesSalvos() && m_tuning.endgameLayouts > 0 &&
        shots.takeOne(
            playOutEndgame(m_evidence, *groups, scores,
                           m_habits ? leaningsOf(belief, *groups) : decltype(belief.chances){},
                           m_tuning.endgameLayouts)))
        return true;
    while (shots.takeBest(scores.cells) && !shots.full()) {
        discount(belief, *groups, shots.taken().back());
        scores = Scores(*groups, belief, m_tuning);
    }
    return true;
}

bool Gunner::aimBySampling(ShotList& shots, Random& random) const {
    const Rules& rules = m_evidence.rules;
    const Estimate estimate =
        rules.relocation
            ? dutchmanOdds(rules, m_seen, dutchmanWork, random)
            : LayoutTree(m_evidence, ShipCandidates(m_evidence), {})
                  .sample(m_evidence.soundings.empty() ? aimingWork : aimingWork / 3, random);
    while (shots.takeBest(estimate.cells)) {
    }
    return !shots.taken().empty();
}

} // namespace seabattle
