#include "sound/speaker.h"

#include "effects/effect.h"
#include "theme/theme.h"

namespace seabattle {

using namespace std::chrono_literals;

namespace {

QString fileOf(Sound sound) {
    const theme::Design::Sounds& own = theme::design().sounds;
    return wordFor(sound, std::array{own.shot, own.miss, "hit", "sinking", "mine", "victory",
                                     "defeat", own.salvo, "dive", "sonar", "plane", "torpedo"});
}

bool isSalvo(const Events& events) {
    const auto* last = shotOf(events.back());
    return last == nullptr || (events.size() > 1 && !last->dying);
}

std::optional<Sound> soundOf(const Event& event) {
    using enum Sound;
    return match(
        event,
        [](const seabattle::Shot& shot) {
            return std::optional(
                std::array{Miss, Hit, Sinking, Mine, Mine, Dive}[static_cast<int>(shot.result)]);
        },
        [](const seabattle::Salvo& salvo) {
            const Sound afloat = salvo.hits.empty() ? Miss : Hit;
            return std::optional(salvo.sunk.empty() ? afloat : Sinking);
        },
        [](const Disclosure&) { return std::optional<Sound>(); },
        [](const Echo&) { return std::optional<Sound>(); },
        [](const Launch&) { return std::optional<Sound>(); });
}

} // namespace

Speaker::Speaker(const Preferences& preferences) : m_preferences(preferences) {
    m_gap.setSingleShot(true);
    connect(&m_gap, &QTimer::timeout, this, &Speaker::playNext);
}

void Speaker::follow(const GameEvents& events, std::optional<int> you) {
    std::vector<Cue> sounds;
    const auto add = [&sounds](Sound sound, std::chrono::milliseconds gap = flightTime) {
        sounds.push_back({sound, gap});
    };
    for (const GameEvent& event : events) {
        if (const auto* report = std::get_if<Reported>(&event)) {
            // Of several results at once, the gravest is heard.
            std::optional<Sound> result;
            for (const Event& told : report->events)
                result = std::max(result, soundOf(told));
            if (const auto weapon = weaponOf(report->events.front()))
                add(std::array{Sound::Sonar, Sound::Plane,
                               Sound::Torpedo}[static_cast<int>(*weapon)],
                    timeToStrike(report->events));
            else if (result && !report->calledBefore)
                add(isSalvo(report->events) ? Sound::Salvo : Sound::Shot);
            if (result)
                add(*result);
        } else if (const auto* call = std::get_if<ShotsCalled>(&event);
                   call != nullptr && !call->weapon) {
            add(Sound::Shot);
        } else if (const auto* end = std::get_if<GameEnded>(&event)) {
            add(you && end->outcome.victor() == opponentOf(*you) ? Sound::Defeat : Sound::Victory);
        }
    }
    if (sounds.empty())
        return;
    // A quick game must not leave the sounds behind it: the newer ones take over.
    m_queue = sounds;
    if (!m_gap.isActive() || m_preferences.choices().animated())
        m_gap.start(0ms);
}

void Speaker::playNext() {
    if (m_queue.empty())
        return;
    const auto [sound, gap] = m_queue.front();
    m_queue.erase(m_queue.begin());
    // The result is heard as the shell lands.
    m_gap.start(m_preferences.choices().animated() ? gap : 140ms);
    play(sound);
}

void Speaker::play(Sound sound) {
    const Choices& choices = m_preferences.choices();
    if (choices.muted || (m_underVoice && (sound == Sound::Shot || sound == Sound::Salvo)))
        return;
    Q_EMIT sounded(sound);
    const float volume = static_cast<float>(choices.volume) / 100;
    m_output.play(":/sounds/" + fileOf(sound) + ".wav", m_underVoice ? volume / 4 : volume);
}

} // namespace seabattle
