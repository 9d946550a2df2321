#pragma once

#include "session/player.h"

#include <QTimer>

namespace seabattle {

/// A person at this screen. The window hands it their decisions.
class PersonPlayer : public Player {
    Q_OBJECT

public:
    PersonPlayer();

    /// Replies to the open question. Without one, it does nothing.
    void submit(const Reply& reply);
    /// Fires at these cells, one a turn, beginning now.
    void sweep(const Cells& cells);

    /// A person is told why, and tries again.
    void refuse(const QString& /*why*/) override {}
    Cells plannedShots() const override { return m_sweep; }
    void dropPlans() override;

protected:
    void decide(Question question) override;
    void stopDeciding() override;

private:
    void continueSweep();

    std::optional<Question> m_question;
    Cells m_sweep;
    QTimer m_nextShot;
};

} // namespace seabattle
