#include "engine/gunner.h"

#include "engine/aim.h"
#include "engine/belief/endgame.h"
#include "engine/dutchman.h"
#include "engine/odds/layout_tree.h"

namespace seabattle {
namespace {

constexpr std::int64_t samplingWork = 600'000;
constexpr int dutchmanWork = 120'000;

/// How much likelier each spot is under `belief` than for a fleet placed at random.
std::vector<std::vector<double>> leaningsOf(const Belief& belief, const Squads& squads) {
    std::vector<std::vector<double>> leanings = weigh(squads, {}, 1).chances;
    for (std::size_t squad = 0; squad < leanings.size(); ++squad)
        std::ranges::transform(
            belief.chances[squad], leanings[squad], leanings[squad].begin(),
            [](double ours, double plain) { return plain > 0 ? ours / plain : 1; });
    return leanings;
}

} // namespace

Gunner::Gunner(const Rules& rules, Level level, const std::vector<Fleet>& past)
    : m_level(level), m_tuning(Tuning::of(rules)), m_evidence(rules, {}) {
    if (level == Level::Admiral)
        m_habits.emplace(rules, past);
}

void Gunner::observe(const Event& event) {
    m_seen.push_back(event);
    m_evidence.record(event);
}

Cells Gunner::aim(int count, Random& random) const {
    if (m_level == Level::Cadet)
        return aimAsCadet(Chart(m_evidence), count, random);
    if (m_level != Level::Mate) {
        const bool bordered = m_evidence.rules.touching != Touching::Any;
        ShotList shots(m_evidence, bordered ? Chart(m_evidence).border : CellSet(), count, random);
        shots.takeDisclosed();
        if (shots.full() || aimByBelief(shots) || aimBySampling(shots, random))
            return shots.finish();
    }
    return aimAsMate(Chart(m_evidence), count, random);
}

bool Gunner::aimByBelief(ShotList& shots) const {
    const auto squads = Squads::of(m_evidence);
    if (!squads)
        return false;
    Belief belief = m_habits ? m_habits->weigh(*squads) : weigh(*squads, {}, beliefRounds);
    if (!(belief.mass > 0))
        return false;
    Scores scores(*squads, belief, m_tuning);
    if (!m_evidence.rules.firesSalvos() && m_tuning.endgameLayouts > 0 &&
        shots.takeOne(
            playOutEndgame(m_evidence, *squads, scores,
                           m_habits ? leaningsOf(belief, *squads) : decltype(belief.chances){},
                           m_tuning.endgameLayouts)))
        return true;
    while (shots.takeBest(scores.cells) && !shots.full()) {
        discount(belief, *squads, shots.taken().back());
        scores = Scores(*squads, belief, m_tuning);
    }
    return true;
}

bool Gunner::aimBySampling(ShotList& shots, Random& random) const {
    const Rules& rules = m_evidence.rules;
    const Estimate estimate =
        rules.relocation
            ? dutchmanOdds(rules, m_seen, dutchmanWork, random)
            : LayoutTree(m_evidence, Prospects(m_evidence), {}).sample(samplingWork, random);
    while (shots.takeBest(estimate.cells)) {
    }
    return !shots.taken().empty();
}

} // namespace seabattle
