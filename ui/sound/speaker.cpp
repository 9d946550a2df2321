#include "sound/speaker.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>

namespace seabattle {

using namespace std::chrono_literals;

namespace {

constexpr std::array soundNames{"shot", "miss", "hit", "sinking", "mine", "victory", "defeat"};

Events eventsIn(const PlayerView& view) {
    Events events;
    for (const Turn& turn : view.turns)
        events.insert(events.end(), turn.events.begin(), turn.events.end());
    return events;
}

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

bool awaitsAnswer(const PlayerView& view) {
    return view.pending && view.pending->must == Must::Answer;
}

} // namespace

Speaker::Speaker(const Preferences& preferences) : m_preferences(preferences) {
    m_gap.setSingleShot(true);
    connect(&m_gap, &QTimer::timeout, this, &Speaker::playNext);
}

void Speaker::begin(const PlayerView& view) {
    m_events = countOf(eventsIn(view));
    m_called = awaitsAnswer(view);
    m_over = view.outcome.has_value();
    m_queue.clear();
}

void Speaker::follow(const PlayerView& view) {
    const Events events = eventsIn(view);
    // Of several results at once, the gravest is heard.
    std::optional<Sound> result;
    for (int i = m_events; i < countOf(events); ++i)
        result = std::max(result, soundOf(events[i]));

    std::vector<Sound> sounds;
    if (!m_called && (result || (awaitsAnswer(view) && countOf(events) == m_events)))
        sounds.push_back(Sound::Shot);
    if (result)
        sounds.push_back(*result);
    if (view.outcome && !m_over)
        sounds.push_back(view.player.value_or(view.outcome->winner) == view.outcome->winner
                             ? Sound::Victory
                             : Sound::Defeat);

    std::vector<Sound> waiting = m_queue;
    begin(view);
    // A quick game must not leave the sounds behind it: the newer ones take over.
    m_queue = sounds.empty() ? waiting : sounds;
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
    // With no device, an effect would stay "playing" for ever.
    if (QMediaDevices::audioOutputs().isEmpty())
        return;
    QSoundEffect*& effect = m_effects[sound];
    if (effect == nullptr) {
        effect = new QSoundEffect(this);
        effect->setSource(QUrl("qrc:/sounds/" + wordFor(sound, soundNames) + ".wav"));
    }
    // The ear hears the square root, more or less.
    effect->setVolume(static_cast<float>(choices.volume * choices.volume) / 10'000);
    effect->play();
}

} // namespace seabattle
