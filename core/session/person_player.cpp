#include "session/person_player.h"

namespace seabattle {

PersonPlayer::PersonPlayer() {
    m_nextShot.setSingleShot(true);
    connect(&m_nextShot, &QTimer::timeout, this, &PersonPlayer::continueSweep);
}

void PersonPlayer::decide(Question question) {
    if (question.view.pending->must == Must::Fire && !m_sweep.empty())
        m_nextShot.start(question.pause);
    m_question = std::move(question);
}

void PersonPlayer::stopDeciding() {
    m_nextShot.stop();
    m_question.reset();
}

void PersonPlayer::submit(const Reply& reply) {
    if (!m_question)
        return;
    if (m_question->view.pending->must != Must::Answer)
        dropPlans();
    Q_EMIT replied(m_question->id, reply);
}

void PersonPlayer::sweep(const Cells& cells) {
    if (!m_question || m_question->view.pending->must != Must::Fire)
        return;
    m_sweep = cells;
    continueSweep();
}

void PersonPlayer::dropPlans() {
    m_nextShot.stop();
    m_sweep.clear();
}

void PersonPlayer::continueSweep() {
    const PlayerView& view = m_question->view;
    const int player = view.pending->player;
    CellSet open = CellSet::wholeBoard(view.rules);
    for (const Event& event : view.eventsOn(opponentOf(player))) {
        if (isFire(event))
            open -= CellSet(cellsOf(event));
    }
    std::erase_if(m_sweep, [&](Cell cell) { return !open.contains(cell); });
    if (m_sweep.empty())
        return;
    const Cell cell = m_sweep.front();
    m_sweep.erase(m_sweep.begin());
    Q_EMIT replied(m_question->id, Move{player, MoveKind::Fire, {cell}});
}

} // namespace seabattle
