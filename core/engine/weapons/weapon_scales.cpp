#include "engine/weapons/weapon_scales.h"

#include "engine/belief/belief.h"
#include "engine/weapons/information.h"

namespace seabattle::detail {

namespace {

/// Of the sonars that tell most, so many are followed a move further.
constexpr int sonarsCompared = 24;
/// A sample of layouts cannot tell a higher chance from certainty.
constexpr double nearlySure = 0.98;

} // namespace

bool hasWoundedShip(const Evidence& evidence) {
    int decks = 0;
    for (int ship = 0; ship < countOf(evidence.rules.ships); ++ship)
        decks += evidence.tally.afloat[ship] ? evidence.rules.ships[ship] : 0;
    return !evidence.rules.relocation && decks > evidence.tally.decksAfloat;
}

WeaponScales::WeaponScales(const Evidence& evidence, const Events& seen, const WeaponTuning& tuning,
                           Random random)
    : m_evidence(evidence),
      m_seen(seen),
      m_tuning(tuning),
      m_random(random),
      m_chances(evidence.rules) {
    const auto groups = ShipGroups::of(evidence);
    if (const Belief belief = groups ? seabattle::weigh(*groups, {}, beliefRounds) : Belief();
        belief.mass > 0) {
        m_chances = chancesIn(*groups, belief);
        m_doubt = log2Of(belief.mass);
        // A belief tells ships of one length apart.
        for (const ShipGroup& group : groups->squads) {
            for (int twins = 2; twins <= group.count; ++twins)
                m_doubt -= log2Of(twins);
        }
    } else {
        m_chances = forecast().chances();
        m_doubt = forecast().doubt();
    }
    for (const Cell cell : evidence.tally.fired.cells())
        m_chances[cell] = 0;
    if (const double best = std::min(std::ranges::max(m_chances.values()), nearlySure); best > 0)
        m_price = (1 - best) / bitsOfShot(best);
}

const Forecast& WeaponScales::forecast() {
    return m_forecast ? *m_forecast : m_forecast.emplace(m_evidence, m_seen, m_random);
}

double WeaponScales::keptFor(Weapon weapon) const {
    const Stock& left = m_evidence.tally.weaponsLeft;
    const double beyondSonars = std::max(0.0, m_doubt - m_tuning.sonarBits * left[Weapon::Sonar]);
    if (weapon == Weapon::Sonar)
        return m_tuning.leastForSonar +
               m_tuning.scarcity * beyondSonars / std::max(left[weapon], 1);
    const double enough =
        m_tuning.spareBits * std::max(left[Weapon::Bomb] + left[Weapon::Torpedo], 1);
    return (weapon == Weapon::Bomb ? m_tuning.bomb : m_tuning.torpedo) *
           std::min(1.0, m_doubt / enough);
}

double WeaponScales::worthOfSonar(Cell cell) {
    if (!m_sonarBits)
        m_sonarBits = forecast().bitsOfSonars();
    return m_price * (*m_sonarBits)[cell];
}

double WeaponScales::worthOfLaunch(const Launch& launch) const {
    double worth = 0;
    double reaching = 1;
    for (const Cell cell : pathOf(m_evidence.rules, launch, m_evidence.tally.fired)) {
        const double chance = std::min(m_chances[cell], 1.0);
        worth += reaching * (m_price * bitsOfShot(chance) + chance);
        reaching *= launch.weapon == Weapon::Torpedo ? 1 - chance : 1;
    }
    return worth;
}

WeaponScales::Use WeaponScales::weigh(Weapon weapon, const Cells& aim) {
    return {weapon, aim,
            weapon == Weapon::Sonar ? worthOfSonar(aim.front()) : worthOfLaunch({0, weapon, aim}),
            keptFor(weapon)};
}

WeaponScales::Use WeaponScales::bestOf(Weapon weapon) {
    std::vector<Use> uses;
    for (const Cells& aim : aimsOf(m_evidence.rules, weapon))
        uses.push_back(weigh(weapon, aim));
    m_random.shuffle(uses);
    std::ranges::stable_sort(uses, std::greater(), &Use::worth);
    if (weapon != Weapon::Sonar)
        return uses.front();
    uses.resize(std::min(countOf(uses), sonarsCompared));
    std::vector<double> scores;
    scores.reserve(uses.size());
    for (const Use& use : uses)
        scores.push_back(use.worth / m_price +
                         m_tuning.lookAhead * forecast().chanceAfterSonar(use.aim.front()));
    return uses[std::ranges::max_element(scores) - scores.begin()];
}

std::optional<WeaponScales::Use> WeaponScales::best() {
    std::optional<Use> best;
    const Rules& rules = m_evidence.rules;
    // A sonar has no more answers than the board has cells along a side.
    const double mostForSonar = m_price * log2Of(std::max(rules.width, rules.height));
    for (const Weapon weapon : allWeapons) {
        if (!usable() || m_evidence.tally.weaponsLeft[weapon] <= 0 ||
            (weapon == Weapon::Sonar && mostForSonar - keptFor(weapon) <= 1))
            continue;
        if (const Use use = bestOf(weapon); use.merit() > (best ? best->merit() : 1))
            best = use;
    }
    return best;
}

} // namespace seabattle::detail
