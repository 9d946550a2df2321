#pragma once

#include "effects/effect_painter.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace seabattle {

/// Plays effects over a page. It takes no input, and uses no time while nothing moves.
class EffectsLayer : public QWidget {
    Q_OBJECT

public:
    EffectsLayer(std::function<Stage(const Effect&)> stageOf, QWidget* page);

    /// They join those that are still playing.
    void play(std::vector<Effect> effects);
    void clear();
    bool playing() const { return !m_effects.empty(); }
    /// Whether a shell has yet to land.
    bool inFlight() const {
        return std::ranges::any_of(
            m_effects, [this](const Effect& effect) { return m_now < effect.landing(); });
    }
    /// Takes out of a board's next picture what has not yet been seen to happen since `shown`.
    void withhold(BoardPicture& picture, const BoardPicture& shown, int board) const;

    /// Stops the clock and goes this far into the latest effects, for recording frame by frame.
    void seek(int milliseconds);

Q_SIGNALS:
    /// A shell has landed, or an effect has ended: the boards have more to show.
    void revealed();
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void advanceTo(int now);

    std::function<Stage(const Effect&)> m_stageOf;
    std::vector<Effect> m_effects;
    int m_now = 0; ///< Since the latest effects began.
    QElapsedTimer m_clock;
    QTimer m_frames;
    QRegion m_painted;
};

} // namespace seabattle
