#include "session/linked_session.h"

#include "session/remote_player.h"

#include <QPointer>

namespace seabattle {

namespace {

/// The events on one board, each with its turn.
struct Answers {
    Answers(const Game& game, int board) : rules(game.rules()) {
        for (int turn = 0; turn < countOf(game.turns()); ++turn) {
            for (const Event& event : game.turns()[turn].events) {
                if (boardOf(event) == board) {
                    events.push_back(event);
                    turns.push_back(turn);
                }
            }
        }
    }

    /// The first turn, after the `believed` ones, with an event that no fleet could give.
    std::optional<int> impossibleTurn(int believed) const {
        for (auto index = std::ranges::lower_bound(turns, believed) - turns.begin();
             index < countOf(events); ++index) {
            if (objectionTo(rules, {events.begin(), events.begin() + index}, events[index]))
                return turns[index];
        }
        return {};
    }

    Rules rules;
    Events events;
    std::vector<int> turns;
};

} // namespace

LinkedSession::LinkedSession(GameSession& session, Link& link, Flush flush)
    : m_session(session),
      m_link(link),
      m_flush(std::move(flush)),
      // What was played before is left to the check at the end, but for its latest turns.
      m_believed(countOf(session.game().turns()) - 2) {
    connect(&link, &Link::changed, this, [this] { follow(true); });
    connect(&link, &Link::statusChanged, this, [this] { follow(false); });
    // The next game gets a session of its own.
    connect(&link, &Link::rematchBegan, this, [this] { m_link.disconnect(this); });
    connect(&session, &GameSession::decided, this, [this](const Reply& reply) {
        if (const auto* fleet = std::get_if<Fleet>(&reply))
            m_link.place(*fleet);
        else
            m_link.play(std::get<Move>(reply));
    });
}

void LinkedSession::start() {
    follow(true);
    m_link.open();
}

void LinkedSession::follow(bool recordChanged) {
    const LinkStatus status = m_link.status();
    if (std::exchange(m_shown, status) == status && !recordChanged)
        return;
    Q_EMIT statusChanged(status);
    const bool held = status.hold != Hold::Nothing;
    if (!recordChanged) {
        m_session.noteLink(std::nullopt, held);
        return;
    }
    m_session.together(
        [&] {
            if (passMovesOn()) {
                m_session.noteLink(m_link.state().write(), held);
                return;
            }
            GameRecord record = m_session.record();
            m_link.writeInto(record);
            m_session.catchUp(std::move(record), held);
        },
        [this] {
            checkAnswers();
            m_flush([link = QPointer(&m_link), version = m_link.version()] {
                if (link)
                    link->kept(version);
            });
        });
}

bool LinkedSession::passMovesOn() {
    const int them = opponentOf(m_link.state().side);
    auto* remote = dynamic_cast<detail::RemotePlayer*>(&m_session.player(them));
    const auto moves = m_link.game().movesAfter(m_session.record());
    if (remote == nullptr || !moves || m_session.held())
        return false;
    for (const Move& move : *moves) {
        m_session.resume();
        remote->submit(move);
    }
    return true;
}

void LinkedSession::checkAnswers() {
    const int board = opponentOf(m_link.state().side);
    // A shot of the friend's says nothing of their fleet.
    const auto told = static_cast<int>(std::ranges::count_if(
        m_link.game().logs()[board].moves, [](const Move& move) { return !isAttack(move.kind); }));
    if (m_check.busy() || m_session.game().outcome() || std::exchange(m_movesChecked, told) == told)
        return;
    // The latest turn is looked at again next time, since it may still grow.
    const int believed = std::exchange(m_believed, countOf(m_session.game().turns()) - 1);
    m_check.run([answers = Answers(m_session.game(), board),
                 believed](const std::stop_token&) { return answers.impossibleTurn(believed); },
                [this](std::optional<int> turn) {
                    if (turn && !m_session.game().outcome())
                        m_link.accuse(*turn);
                    else
                        checkAnswers();
                });
}

} // namespace seabattle
