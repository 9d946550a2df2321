#include "effects/effects_layer.h"

namespace seabattle {

EffectsLayer::EffectsLayer(std::function<Stage(const Effect&)> stageOf, QWidget* page)
    : QWidget(page), m_stageOf(std::move(stageOf)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this,
            [this] { advanceTo(static_cast<int>(m_clock.elapsed())); });
}

void EffectsLayer::play(std::vector<Effect> effects) {
    if (effects.empty())
        return;
    for (Effect& earlier : m_effects)
        earlier.start -= m_now;
    std::ranges::move(effects, std::back_inserter(m_effects));
    m_now = 0;
    m_clock.start();
    m_frames.start();
}

void EffectsLayer::clear() {
    m_effects.clear();
    m_frames.stop();
    update(std::exchange(m_painted, {}));
}

void EffectsLayer::seek(int milliseconds) {
    m_frames.stop();
    advanceTo(milliseconds);
}

void EffectsLayer::advanceTo(int now) {
    const int before = std::exchange(m_now, now);
    const bool landed = std::ranges::any_of(m_effects, [&](const Effect& effect) {
        return before < effect.landing() && effect.landing() <= now;
    });
    const bool ended =
        std::erase_if(m_effects, [now](const Effect& effect) { return effect.end() <= now; }) > 0;
    QRegion painted;
    for (const Effect& effect : m_effects)
        painted += extentOf(effect, m_stageOf(effect), now);
    update(std::exchange(m_painted, painted) + painted);
    if (landed || ended)
        Q_EMIT revealed();
    if (ended && !playing()) {
        m_frames.stop();
        Q_EMIT finished();
    }
}

void EffectsLayer::withhold(BoardPicture& picture, const BoardPicture& shown, int board) const {
    for (const Effect& effect : m_effects) {
        if (effect.board != board)
            continue;
        effect.withhold(picture, m_now);
        // A sonar's ring changes with each hit and each sinking.
        if (m_now < effect.landing() && !picture.echoes.empty()) {
            picture.echoes = shown.echoes;
            picture.marks[Mark::Quiet] =
                shown.marks.contains(Mark::Quiet) ? shown.marks.at(Mark::Quiet) : CellSet();
        }
    }
}

void EffectsLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const Effect& effect : m_effects)
        drawEffect(painter, effect, m_stageOf(effect), m_now);
}

} // namespace seabattle
