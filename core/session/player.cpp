#include "session/player.h"

namespace seabattle {

void Player::ask(Question question) {
    setState(State::Deciding);
    decide(std::move(question));
}

void Player::cancel() {
    stopDeciding();
    setState(State::Waiting);
}

void Player::fail(const QString& why) {
    stopDeciding();
    m_failure = why;
    setState(State::Failed);
}

void Player::setState(State state) {
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged();
}

} // namespace seabattle
