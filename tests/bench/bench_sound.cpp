// How long a sound takes from the call, which comes with its picture, to a PulseAudio device.

#include "sound/audio_output.h"
#include "support/sound_server.h"

#include <QtTest>
#include <cstdio>

using namespace seabattle;
using namespace seabattle::testing;

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    SoundServer server;
    if (!server.start() || !server.plug("device", 2))
        qFatal("PulseAudio did not start");
    const QString click = server.steadySound(SoundServer::sampleRate / 50);
    AudioOutput output;
    for (const auto& [name, pause] :
         {std::pair{"after a silence", 2500}, std::pair{"after another sound", 200}}) {
        std::array<double, 15> times{};
        for (double& time : times) {
            QTest::qWait(pause);
            const int before = server.samplesAt("device", SoundServer::level);
            QElapsedTimer clock;
            clock.start();
            output.play(click, 1);
            while (server.samplesAt("device", SoundServer::level) == before) {
                if (clock.hasExpired(SoundServer::patience))
                    qFatal("nothing was heard");
            }
            time = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        }
        std::ranges::sort(times);
        std::printf("A sound %s: %.0f ms, and %.0f at worst\n", name, times[times.size() / 2],
                    times.back());
    }
}
