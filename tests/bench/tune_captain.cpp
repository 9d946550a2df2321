// Fits the weights in core/engine/belief/tuning.h, starting from those that are there.
// Usage: tune_captain RULES [ROUNDS [FLEETS]], such as: tune_captain '{"preset":"classic"}'
//
// Each fleet is played twice: with every weight scaled up or down at random, and then the other
// way. The same games show each weight's slope, and it moves as far as that is beyond the noise.

#include "engine/arena/arena.h"
#include "support/samples.h"

#include <cmath>
#include <cstdio>

using namespace seabattle;

namespace {

/// The weights that count under these rules.
std::vector<double*> weightsIn(Tuning& tuning, const Rules& rules) {
    WeaponTuning& weapons = tuning.weapons;
    if (rules.hasWeapons())
        return {&weapons.leastForSonar, &weapons.sonarBits, &weapons.scarcity, &weapons.lookAhead,
                &weapons.bomb,          &weapons.torpedo,   &weapons.spareBits};
    SalvoTuning& salvo = tuning.salvo;
    if (rules.report == Report::Summary)
        return {&salvo.finding,   &salvo.smallest, &salvo.lattice, &salvo.locating,
                &salvo.searching, &salvo.sinking,  &salvo.ending};
    return {&tuning.wounded,    &tuning.smallest, &tuning.large,  &tuning.single,
            &tuning.chessboard, &tuning.lattice,  &tuning.border, &tuning.clearing};
}

constexpr double stride = 1.5;
/// Far from the seeds that the manual's figures are measured on.
constexpr std::uint64_t tuningSeed = 1'000'000;

struct Trial {
    std::array<int, 8> signs{};
    std::array<double, 2> shots{}; ///< With those signs, and with the opposite.
};

Trial play(const Rules& rules, const Tuning& centre, Random random) {
    Trial trial;
    for (int& sign : trial.signs)
        sign = random.oneIn(2) ? 1 : -1;
    const Fleet fleet = toFleet(placeFleet(rules, Style::Uniform, random).layout);
    for (int side = 0; side < 2; ++side) {
        Tuning tuning = centre;
        const std::vector<double*> weights = weightsIn(tuning, rules);
        for (std::size_t i = 0; i < weights.size(); ++i)
            *weights[i] *= std::pow(stride, side == 0 ? trial.signs[i] : -trial.signs[i]);
        Gunner captain(rules, Level::Captain);
        captain.setTuning(tuning);
        Random sameTies = random;
        trial.shots[side] = rules.hasWeapons() ? attackUntilSunk(rules, fleet, captain, sameTies)
                                               : fireUntilSunk(rules, fleet, captain, sameTies);
    }
    return trial;
}

template <typename Measure>
Mean meanOf(const std::vector<Trial>& trials, const Measure& measure) {
    std::vector<double> values(trials.size());
    std::ranges::transform(trials, values.begin(), measure);
    return Mean(values);
}

} // namespace

int main(int argc, char* argv[]) {
    const Rules rules = testing::rulesFrom(argc > 1 ? argv[1] : "{}");
    const int rounds = argc > 2 ? QByteArray(argv[2]).toInt() : 3;
    std::vector<Trial> trials(argc > 3 ? QByteArray(argv[3]).toInt() : 20'000);
    Tuning tuning = Tuning::of(rules);
    tuning.endgameLayouts = 0;
    const std::vector<double*> weights = weightsIn(tuning, rules);
    for (int round = 0; round < rounds; ++round) {
        playGames(countOf(trials), [&](int game) {
            trials[game] = play(rules, tuning, Random(tuningSeed + round, game));
        });
        std::printf("%.2f shots\n", meanOf(trials, [](const Trial& trial) {
                                        return (trial.shots[0] + trial.shots[1]) / 2;
                                    }).value);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const Mean slope = meanOf(trials, [i](const Trial& trial) {
                return trial.signs[i] * (trial.shots[0] - trial.shots[1]);
            });
            *weights[i] *=
                std::pow(stride, std::clamp(-slope.value / (4 * slope.standardError), -1.0, 1.0));
            std::printf("  slope %+.3f ± %.3f, now %.3f\n", slope.value, slope.standardError,
                        *weights[i]);
        }
        std::fflush(stdout);
    }
}
