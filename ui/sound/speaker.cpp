#include "sound/speaker.h"

namespace seabattle {

using namespace std::chrono_literals;

namespace {

constexpr std::array soundNames{"shot", "miss", "hit", "sinking", "mine", "victory", "defeat"};

std::optional<Sound> soundOf(const Event& event) {
    using enum Sound;
    if (const auto* shot = std::get_if<seabattle::Shot>(&event))
        return std::array{Miss, Hit, Sinking, Mine, Mine, Sinking}[static_cast<int>(shot->result)];
    const auto* salvo = std::get_if<Salvo>(&event);
    if (salvo == nullptr)
        return {};
    if (!salvo->sunk.empty())
        return Sinking;
    return salvo->hits.empty() ? Miss : Hit;
}

} // namespace

Speaker::Speaker(const Preferences& preferences) : m_preferences(preferences) {
    m_gap.setSingleShot(true);
    connect(&m_gap, &QTimer::timeout, this, &Speaker::playNext);
}

void Speaker::follow(const GameEvents& events, std::optional<int> you) {
    std::vector<Sound> sounds;
    for (const GameEvent& event : events) {
        if (const auto* report = std::get_if<Reported>(&event)) {
            // Of several results at once, the gravest is heard.
            std::optional<Sound> result;
            for (const Event& told : report->events)
                result = std::max(result, soundOf(told));
            if (result && !report->calledBefore)
                sounds.push_back(Sound::Shot);
            if (result)
                sounds.push_back(*result);
        } else if (std::holds_alternative<ShotsCalled>(event)) {
            sounds.push_back(Sound::Shot);
        } else if (const auto* end = std::get_if<GameEnded>(&event)) {
            sounds.push_back(you && you != end->outcome.winner ? Sound::Defeat : Sound::Victory);
        }
    }
    if (sounds.empty())
        return;
    // A quick game must not leave the sounds behind it: the newer ones take over.
    m_queue = sounds;
    if (!m_gap.isActive())
        m_gap.start(0ms);
}

void Speaker::playNext() {
    if (m_queue.empty())
        return;
    const Sound sound = m_queue.front();
    m_queue.erase(m_queue.begin());
    m_gap.start(140ms);
    play(sound);
}

void Speaker::play(Sound sound) {
    const Choices& choices = m_preferences.choices();
    if (choices.muted)
        return;
    Q_EMIT sounded(sound);
    // The ear hears the square root, more or less.
    m_output.play(":/sounds/" + wordFor(sound, soundNames) + ".wav",
                  static_cast<float>(choices.volume * choices.volume) / 10'000);
}

} // namespace seabattle
