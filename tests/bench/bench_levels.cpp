// Mean shots that each level needs to sink a uniform fleet, and the time to place one.

#include "record/play_json.h"
#include "rules/presets.h"
#include "support/samples.h"

#include <QElapsedTimer>

#include <cmath>
#include <cstdio>

using namespace seabattle;

namespace {

int shotsToSink(const Rules& rules, Level level, int seed) {
    Random random(seed);
    Waters waters(1, toFleet(placeFleet(rules, Style::Uniform, random).layout));
    Tally tally(rules);
    Events seen;
    while (!tally.defeated()) {
        seen.emplace_back(waters.answer(rules, aim(rules, level, seen, 1, random).front()));
        tally.record(rules, seen.back());
    }
    return countOf(seen);
}

} // namespace

int main() {
    constexpr int games = 1000;
    for (const char* preset : {"classic", "milton-bradley"}) {
        for (int level = 0; level < countOf(levelWords); ++level) {
            double sum = 0;
            double squares = 0;
            for (int seed = 0; seed < games; ++seed) {
                const double shots =
                    shotsToSink(findPreset(preset)->at(10), static_cast<Level>(level), seed);
                sum += shots;
                squares += shots * shots;
            }
            const double mean = sum / games;
            std::printf("%s, %s: %.1f ± %.1f shots\n", preset, levelWords[level], mean,
                        std::sqrt((squares / games - mean * mean) / games));
        }
    }
    for (const Preset& preset : presets()) {
        constexpr int fleets = 100;
        Random random(1);
        QElapsedTimer clock;
        clock.start();
        for (int i = 0; i < fleets; ++i)
            placeFleet(preset.at(20), Style::Uniform, random);
        std::printf("%s, 20x20: %.1f ms a uniform fleet\n", preset.id.data(),
                    static_cast<double>(clock.nsecsElapsed()) / 1e6 / fleets);
    }
}
