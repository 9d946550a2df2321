#pragma once

#include "session/player.h"

namespace seabattle::detail {

/// A friend at another PC.
class RemotePlayer : public Player {
public:
    /// Replies to the open question with a move that has come over the link.
    void submit(const Move& move) { Q_EMIT replied(m_question, move); }

    bool needsView() const override { return false; }

protected:
    void decide(Question question) override { m_question = question.id; }
    void stopDeciding() override {}

private:
    std::uint64_t m_question = 0;
};

} // namespace seabattle::detail
