#pragma once

#include "session/perspective.h"
#include "session/seating.h"
#include "text/narrator.h"
#include "widgets/game_dialog.h"

namespace seabattle {

/// Asks again for an earlier answer from paper.
class MendDialog : public GameDialog {
    Q_OBJECT

public:
    /// `slip` is one of the view's shots or salvos.
    MendDialog(const Perspective& game, const Event& slip, const Labels& labels, QWidget* parent);

    /// The answer on that line of the log, if it can be changed.
    static std::optional<Event> slipAt(const PlayerView& view, const LogLine& line);
    /// Names the later shots, by shooter, that a changed answer has undone, if there are any.
    static void tellOfDropped(QWidget* parent, const std::array<Cells, 2>& dropped,
                              const Seating& seats, const Labels& labels);

Q_SIGNALS:
    void answered(const seabattle::Event& answer);
};

} // namespace seabattle
