// Checks the coach against what really happens. Arguments choose among stars, tips and fleets.

#include "engine/coach/improvement.h"
#include "engine/placement/placement.h"
#include "rules/presets.h"
#include "support/pupils.h"

#include <QElapsedTimer>
#include <cstdio>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

void measureStars() {
    std::puts("Games in which Cadet earns one star, Mate two and Captain three:");
    for (const Preset& preset : presets()) {
        const Rules& rules = preset.at(10);
        const int games = rules.relocation ? 40 : 200;
        std::printf("  %-16s", preset.id.c_str());
        int stars = 0;
        for (const Level level : {Level::Cadet, Level::Mate, Level::Captain}) {
            ++stars;
            std::vector<double> right(games);
            playGames(games, [&](int game) {
                const Game played = playedGame(rules, {level, Level::Mate}, game % 2, 1000 + game);
                right[game] = debriefOf(rules, played.turns(), 0).stars == stars ? 100 : 0;
            });
            std::printf(" %4.0f%%", Mean(right).value);
        }
        std::printf(" of %d\n", games);
    }
}

void measureTips() {
    constexpr std::array habits{"leaves hits", "any side of a hit", "borders", "gaps", "no plan"};
    std::puts("Pupils with one habit, in 400 games:");
    for (const Preset& preset : presets().first(2)) {
        for (int habit = 0; habit < countOf(habits); ++habit) {
            const Tuition tuition(static_cast<Tip::Kind>(habit), preset.at(10), 400);
            std::printf("  %-16s%-18s named %3.0f%%, promised %.1f, saved %.1f ± %.1f\n",
                        preset.id.c_str(), habits[habit], 100 * tuition.named, tuition.promised,
                        tuition.saved, tuition.error);
        }
    }
}

void measureFleets() {
    constexpr int fleets = 30;
    constexpr int games = 12;
    std::puts("Shots that 30 improved fleets last, in 12 fresh games each:");
    for (const Preset& preset : presets().first(2)) {
        for (const Level level : {Level::Captain, Level::Admiral}) {
            const Searchers searchers(preset.at(10), {level});
            std::vector<double> shots;
            qint64 longest = 0;
            for (int number = 0; number < fleets; ++number) {
                Random random(1000, number);
                QElapsedTimer clock;
                clock.start();
                Layout layout = placeFleet(preset.at(10), Style::Uniform, random).layout;
                layout = improved(searchers, layout, random);
                longest = std::max(longest, clock.elapsed());
                shots.push_back(Mean(searchers.play([&](Random&) { return layout; }, number * games,
                                                    (number + 1) * games, {}))
                                    .value);
            }
            std::printf("  %-16s%-8s %.1f ± %.1f, found in %lld ms at most\n", preset.id.c_str(),
                        level == Level::Captain ? "Captain" : "Admiral", Mean(shots).value,
                        Mean(shots).standardError, longest);
        }
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const std::vector<std::string> wanted(argv + 1, argv + argc);
    for (const auto& [name, measure] :
         {std::pair{"stars", &measureStars}, {"tips", &measureTips}, {"fleets", &measureFleets}}) {
        if (wanted.empty() || contains(wanted, std::string(name)))
            measure();
    }
}
