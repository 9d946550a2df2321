#include "session/presenter.h"

#include "session/finished_games.h"

namespace seabattle {

namespace {

std::vector<Action> actionsIn(const Perspective& now) {
    using enum Action;
    if (now.curtain)
        return {};
    if (now.peeking)
        return {EndPeek};
    std::vector<Action> actions;
    if (now.over() && now.errand)
        actions = now.mayReview() ? std::vector{Review} : std::vector<Action>();
    else if (now.over())
        actions = {Rematch, Review, NewGame};
    else if (now.link && now.link->hold == Hold::Seal && now.link->presence != Presence::Connecting)
        actions = {StopWaiting};
    else if (!now.failure.isEmpty())
        actions = {AskAgain};
    else if (now.must(Must::Relocate))
        actions = {Flee, Stay, Redraw};
    else if (now.must(Must::Fire) && now.seats.needsCurtain(now.decision->player))
        actions = {Peek};
    if (const auto you = now.seats.you();
        now.over() && now.terms().help && !now.seats.onPaper(*you))
        actions.push_back(Challenge);
    for (const int player : {0, 1}) {
        if (now.over() && now.seats.onPaper(player) && !now.rules().relocation)
            actions.push_back(player == 0 ? Inspect : InspectOther);
    }
    if (now.waitsForAbsentFriend())
        actions.push_back(NewGame);
    if (!now.sweeps[0].empty() || !now.sweeps[1].empty())
        actions.push_back(StopSweep);
    if (now.takeBack != seabattle::TakeBack::Nothing)
        actions.push_back(TakeBack);
    return actions;
}

} // namespace

Presenter::Presenter(GameSession& session, Circumstances circumstances)
    : m_session(session),
      m_circumstances(std::move(circumstances)),
      m_bothLooking(!session.seats().needsCurtain(0) && !session.seats().needsCurtain(1)) {
    connect(&session, &GameSession::happened, this, &Presenter::follow);
    connect(&m_deducer, &BoardDeducer::wreckLocated, this, [this] { follow({WreckLocated{}}); });
    derive();
}

std::optional<int> Presenter::playerNeedingPrivacy() const {
    const auto next = m_session.game().pending();
    if (!next || !m_session.seats().needsCurtain(next->player))
        return {};
    return next->must == Must::Fire ? m_peeking : next->player;
}

std::optional<Curtain> Presenter::curtain() const {
    const auto needed = playerNeedingPrivacy();
    if (m_session.over() || (needed ? needed == m_admitted : m_bothLooking))
        return {};
    return Curtain{needed, m_peeking.has_value()};
}

void Presenter::follow(const GameEvents& events) {
    // The curtain is lifted for one decision.
    if (movesGameOn(events)) {
        m_admitted.reset();
        m_peeking.reset();
    }
    derive();
    Q_EMIT happened(events);
}

void Presenter::derive() {
    const GameRecord& record = m_session.record();
    const Seating& seats = m_session.seats();
    PlayerView view = m_session.game().view(seats.terms().curtain ? m_admitted : seats.you());
    if (record.awaitsSeal()) {
        view.outcome.reset();
        view.pending = Decision{record.foul->player, Must::Answer};
    }
    Perspective now{
        .view = std::move(view),
        .seats = seats,
        .title = record.title,
        .score = scoreAfter(record, m_session.over() && !record.errand ? m_session.game().outcome()
                                                                       : std::nullopt),
        .practice = record.practice,
        .assisted = record.assisted,
        .curtain = curtain(),
        .peeking = m_peeking && m_admitted,
        .takeBack = m_session.canTakeBack(),
        .guesses = record.guesses,
        .sweeps = {m_session.player(0).plannedShots(), m_session.player(1).plannedShots()},
        .peeks = record.peeks,
        .letters = record.letters,
        .challengersShots = m_circumstances.challengersShots,
        .link = m_link,
        .drawing = m_session.held() && seats.terms().mending && !m_session.over(),
        .mayMend = m_session.canMend(),
        .errand = record.errand,
        .hunted = record.isHunt() ? std::optional(opponentOf(record.first)) : std::nullopt};
    if (now.view.player)
        now.standing = m_circumstances.standings[*now.view.player];
    m_deducer.follow(now.view);
    now.deduced = m_deducer.boards();
    if (const auto& next = now.view.pending) {
        if (seats.enteredHere(next->player) && !m_session.held() && !now.curtain && !now.peeking)
            now.decision = next;
        if (const Player& player = m_session.player(next->player);
            player.state() == Player::State::Failed)
            now.failure = player.failure();
    } else {
        now.finished = std::make_shared<GameRecord>(record);
    }
    if (now.must(Must::Place))
        now.draft = record.draft.value_or(Draft{emptyLayout(record.rules)});
    for (const Envelope& envelope : envelopesOf(record))
        now.seals << envelope.hash();
    now.actions = actionsIn(now);
    if (m_session.canForgive())
        now.actions.push_back(Action::Forgive);
    m_perspective = std::move(now);
}

void Presenter::setDraft(const Draft& draft) {
    if (m_perspective.must(Must::Place))
        m_session.setDraft(draft);
}

void Presenter::place(const Fleet& fleet) {
    if (m_perspective.must(Must::Place))
        m_session.person(m_perspective.decision->player)->submit(fleet);
}

void Presenter::play(const Move& move) {
    if (m_perspective.decision && m_perspective.decision->player == move.player)
        m_session.person(move.player)->submit(move);
}

void Presenter::sweep(const Cells& cells) {
    if (m_perspective.must(Must::Fire))
        m_session.person(m_perspective.decision->player)->sweep(cells);
}

void Presenter::setGuess(int board, Cell cell, std::optional<Guess> guess) {
    if (m_perspective.underWay() && !m_perspective.curtain)
        m_session.setGuess(board, cell, guess);
}

void Presenter::resign(int player) {
    if (m_session.seats().enteredHere(player) && m_perspective.terms().givingUp &&
        (!m_link || m_perspective.mayResign()))
        m_session.resign(player);
}

void Presenter::concede(int player, Concession why) {
    if (m_perspective.mayCallFoul())
        m_session.concede(player, why);
}

void Presenter::finishDrawing() {
    if (!m_perspective.drawing)
        return;
    m_session.setHeld(false);
    m_session.resume();
    follow({CurtainMoved{}});
}

void Presenter::takeBack() {
    if (contains(m_perspective.actions, Action::TakeBack))
        m_session.takeBack();
}

void Presenter::askToPeek() {
    if (!contains(m_perspective.actions, Action::Peek))
        return;
    m_peeking = m_perspective.decision->player;
    follow({CurtainMoved{}});
    // A sweep would fire on behind the curtain.
    m_session.stopSweeps();
}

void Presenter::liftCurtain() {
    if (!m_perspective.curtain)
        return;
    m_admitted = m_perspective.curtain->opensFor;
    m_bothLooking = !m_admitted;
    if (m_peeking)
        m_session.notePeek(*m_peeking);
    follow({CurtainMoved{}});
}

void Presenter::hideSecrets() {
    m_admitted.reset();
    m_peeking.reset();
    follow({CurtainMoved{}});
}

} // namespace seabattle
