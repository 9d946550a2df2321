#pragma once

#include "rules/view.h"

#include <QObject>
#include <chrono>

namespace seabattle {

/// A decision that is asked of a player.
struct Question {
    std::uint64_t id = 0; ///< A reply must carry it, so that a late one is known.
    PlayerView view;      ///< The player's own. Its `pending` is what must be decided.
    std::chrono::milliseconds pause{0}; ///< How long a move that comes by itself should take.
};

using Reply = std::variant<Fleet, Move>;

/// Whoever decides for a seat. It is given questions and nothing else, and the session judges
/// its replies.
class Player : public QObject {
    Q_OBJECT

public:
    enum class State { Waiting, Deciding, Failed };

    State state() const { return m_state; }
    /// Why it has failed, in a sentence.
    const QString& failure() const { return m_failure; }

    /// It replies later, never from within this call.
    void ask(Question question);
    /// No reply to the last question is wanted any more.
    void cancel();
    /// False if it decides elsewhere, so that a question need not carry a view.
    virtual bool needsView() const { return true; }
    /// Its reply broke the rules. Unless a kind of player can try again, it has then failed.
    virtual void refuse(const QString& why) { fail(why); }

    /// The shots that it means to fire in its next turns, one a turn, without being asked.
    virtual Cells plannedShots() const { return {}; }
    virtual void dropPlans() {}

Q_SIGNALS:
    void replied(std::uint64_t id, const seabattle::Reply& reply);
    void stateChanged();

protected:
    virtual void decide(Question question) = 0;
    virtual void stopDeciding() = 0;
    void fail(const QString& why);

private:
    void setState(State state);

    State m_state = State::Waiting;
    QString m_failure;
};

} // namespace seabattle
