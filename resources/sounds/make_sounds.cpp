// Synthesises the game's sounds as WAV files. The build runs it. Usage: make_sounds FOLDER

#include "rules/random.h"

#include <cmath>
#include <fstream>
#include <functional>
#include <numbers>
#include <string>

namespace {

constexpr int sampleRate = 44'100;

using Wave = std::vector<double>;
/// A value for each moment, in seconds.
using Curve = std::function<double(double)>;

int samplesIn(double seconds) {
    return static_cast<int>(seconds * sampleRate);
}
double timeOf(int sample) {
    return 1.0 * sample / sampleRate;
}

Curve glide(double from, double to, double seconds) {
    return [=](double time) { return from * std::pow(to / from, std::min(time / seconds, 1.0)); };
}

/// A quick rise, and a fall that is all but silent at the end.
Wave shaped(Wave wave, double attack) {
    for (int i = 0; i < seabattle::countOf(wave); ++i) {
        const double progress = 1.0 * i / seabattle::countOf(wave);
        wave[i] *= std::min(timeOf(i) / attack, 1.0) * std::exp(-4 * progress) * (1 - progress);
    }
    return wave;
}

/// `overtones` makes it brighter, from a flute at 0 to a horn near 1.
Wave tone(double seconds, const Curve& pitch, double overtones = 0) {
    Wave wave(samplesIn(seconds));
    double phase = 0;
    for (int i = 0; i < seabattle::countOf(wave); ++i) {
        phase += 2 * std::numbers::pi * pitch(timeOf(i)) / sampleRate;
        for (int partial = 1; partial <= 4; ++partial)
            wave[i] += std::pow(overtones, partial - 1) * std::sin(partial * phase);
    }
    return shaped(wave, 0.006);
}

/// Noise with everything above `cutoff` dulled.
Wave rush(double seconds, const Curve& cutoff, double attack = 0.003) {
    seabattle::Random random(1);
    Wave wave(samplesIn(seconds));
    double once = 0;
    double twice = 0;
    for (int i = 0; i < seabattle::countOf(wave); ++i) {
        const double share = 1 - std::exp(-2 * std::numbers::pi * cutoff(timeOf(i)) / sampleRate);
        once += share * (2 * random.fraction() - 1 - once);
        twice += share * (once - twice);
        wave[i] = twice / std::sqrt(share);
    }
    return shaped(wave, attack);
}

struct Part {
    Wave wave;
    double gain = 1;
    double start = 0;
};

Wave mixed(const std::vector<Part>& parts, double peak) {
    Wave sum;
    for (const Part& part : parts) {
        const std::size_t offset = samplesIn(part.start);
        sum.resize(std::max(sum.size(), offset + part.wave.size()));
        for (std::size_t i = 0; i < part.wave.size(); ++i)
            sum[offset + i] += part.gain * part.wave[i];
    }
    const double loudest =
        std::abs(std::ranges::max(sum, {}, [](double value) { return std::abs(value); }));
    for (double& value : sum)
        value *= peak / loudest;
    return sum;
}

/// Notes in semitones above middle C, the last of them held.
Wave tune(const std::vector<int>& notes, double beat, double overtones) {
    std::vector<Part> parts(notes.size());
    for (int i = 0; i < seabattle::countOf(notes); ++i) {
        const double pitch = 261.63 * std::exp2(notes[i] / 12.0);
        parts[i] = {tone(beat * (i + 1 < seabattle::countOf(notes) ? 2.5 : 6),
                         glide(pitch, pitch, 1), overtones),
                    1, 0.25 + i * beat};
    }
    return mixed(parts, 0.85);
}

Wave sinking() {
    std::vector<Part> parts{{rush(0.7, glide(1800, 120, 0.5)), 2},
                            {tone(1.1, glide(240, 55, 1.1), 0.4)}};
    for (const double start : {0.45, 0.6, 0.72, 0.88, 1.0})
        parts.push_back(
            {tone(0.09, glide(900 - 500 * start, 1500 - 700 * start, 0.09)), 0.3, start});
    return mixed(parts, 0.95);
}

Wave shot() {
    return mixed({{rush(0.18, glide(3500, 400, 0.12))},
                  {tone(0.16, glide(220, 70, 0.12))},
                  {tone(0.3, glide(1900, 1100, 0.3)), 0.12, 0.06}},
                 0.8);
}

/// A sonar's ping, and the hull going under.
Wave dive() {
    return mixed({{rush(0.4, glide(1500, 150, 0.3)), 1.5},
                  {tone(0.6, glide(1320, 1320, 1)), 0.5, 0.15},
                  {tone(0.8, glide(300, 70, 0.8), 0.2), 0.8, 0.2}},
                 0.9);
}

/// A ping, and its faint return.
Wave sonar() {
    const Wave ping = tone(0.7, glide(1180, 1150, 0.7));
    return mixed({{ping}, {ping, 0.35, 0.42}}, 0.7);
}

/// An engine goes by, and a bomb whistles down.
Wave plane() {
    return mixed({{tone(1.1, glide(135, 95, 1.1), 0.9)},
                  {tone(1.1, glide(141, 99, 1.1), 0.9), 0.8},
                  {tone(0.55, glide(2300, 700, 0.55)), 0.7, 0.25}},
                 0.7);
}

/// A thump, and a run of bubbles.
Wave torpedo() {
    std::vector<Part> parts{{tone(0.18, glide(150, 60, 0.15))},
                            {rush(0.9, glide(500, 2200, 0.8), 0.15), 1.4}};
    for (int bubble = 0; bubble < 7; ++bubble)
        parts.push_back({tone(0.06, glide(420 + 50 * bubble, 760 + 60 * bubble, 0.06)), 0.3,
                         0.12 + 0.08 * bubble});
    return mixed(parts, 0.7);
}

bool write(const std::string& path, const Wave& wave) {
    std::ofstream file(path, std::ios::binary);
    const auto put = [&file](std::size_t value, int bytes) {
        for (int byte = 0; byte < bytes; ++byte)
            file.put(static_cast<char>(value >> (8 * byte)));
    };
    constexpr std::size_t sampleBytes = 2;
    file << "RIFF";
    put(36 + sampleBytes * wave.size(), 4);
    file << "WAVEfmt ";
    put(16, 4);
    put(1, 2); // Plain samples.
    put(1, 2); // One channel.
    put(sampleRate, 4);
    put(sampleRate * sampleBytes, 4);
    put(sampleBytes, 2);
    put(8 * sampleBytes, 2);
    file << "data";
    put(sampleBytes * wave.size(), 4);
    for (const double value : wave)
        put(std::lround(value * 32'767), 2);
    return file.flush().good();
}

} // namespace

int main(int argc, char* argv[]) {
    if (argc != 2)
        return 2;
    const std::string folder = argv[1];
    const std::vector<std::pair<const char*, Wave>> sounds{
        {"shot", shot()},
        {"salvo",
         mixed({{shot()}, {shot(), 0.9, 0.07}, {shot(), 0.8, 0.15}, {shot(), 0.7, 0.22}}, 0.9)},
        {"laser", mixed({{tone(0.28, glide(2200, 240, 0.25), 0.6)}}, 0.75)},
        {"miss", mixed({{tone(0.1, glide(380, 900, 0.08))},
                        {rush(0.4, glide(5000, 1500, 0.4), 0.05), 0.7, 0.03}},
                       0.6)},
        {"fizzle",
         mixed({{rush(0.3, glide(9000, 3000, 0.3))}, {tone(0.2, glide(700, 1400, 0.2)), 0.3}},
               0.55)},
        {"dive", dive()},
        {"sonar", sonar()},
        {"plane", plane()},
        {"torpedo", torpedo()},
        {"hit",
         mixed({{rush(0.5, glide(2500, 180, 0.3)), 2}, {tone(0.35, glide(130, 50, 0.3), 0.3)}},
               0.95)},
        {"sinking", sinking()},
        {"mine", mixed({{tone(0.12, glide(1250, 1250, 1), 0.5), 0.4},
                        {rush(0.9, glide(900, 70, 0.6)), 2.5, 0.12},
                        {tone(0.7, glide(90, 36, 0.6)), 1, 0.12}},
                       0.9)},
        {"victory", tune({7, 12, 16, 19, 16, 24}, 0.13, 0.55)},
        {"defeat", tune({9, 7, 4, 5, 0}, 0.22, 0.2)},
    };
    return std::ranges::all_of(sounds,
                               [&](const auto& sound) {
                                   return write(folder + '/' + sound.first + ".wav", sound.second);
                               })
               ? 0
               : 1;
}
