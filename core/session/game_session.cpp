#include "session/game_session.h"

#include "session/computer_player.h"
#include "session/new_games.h"
#include "session/remote_player.h"

namespace seabattle {

namespace {

constexpr std::chrono::milliseconds longestSweepPause{110};
constexpr std::chrono::milliseconds longestHuntPause{400};

/// Whether all the turns of `before` but its latest, which may have grown, stand in `after`.
bool goesOnFrom(const Game& before, const Game& after) {
    const std::vector<Turn>& old = before.turns();
    return old.empty() || (old.size() <= after.turns().size() &&
                           std::equal(old.begin(), old.end() - 1, after.turns().begin()));
}

/// A sweep goes on only while nothing but misses happen.
bool endsSweeps(const GameEvents& events) {
    const auto notAMiss = [](const Event& event) {
        const auto* shot = shotOf(event);
        return shot == nullptr || shot->result != Result::Miss;
    };
    return anyOf<FlightDecided, GameEnded, TakenBack>(events) ||
           std::ranges::any_of(events, [&](const GameEvent& event) {
               const auto* report = std::get_if<Reported>(&event);
               return report != nullptr && std::ranges::any_of(report->events, notAMiss);
           });
}

} // namespace

Players playersFor(const GameRecord& record, const std::vector<Fleet>& past) {
    const Seating seats(record);
    Players players;
    for (const int player : {0, 1}) {
        switch (seats.decider(player)) {
        case Decider::Person:
        case Decider::Voice: players[player] = std::make_unique<PersonPlayer>(); break;
        case Decider::Remote: players[player] = std::make_unique<detail::RemotePlayer>(); break;
        case Decider::Computer:
            players[player] = std::make_unique<ComputerPlayer>(
                *seats.level(player), ComputerPlayer::Seeds{record.placingSeed, record.aimingSeed},
                past);
        }
    }
    return players;
}

GameSession::GameSession(GameRecord record, Players players)
    : m_record(std::move(record)),
      m_game(replay(m_record)),
      m_seats(m_record),
      m_players(std::move(players)),
      m_openedFinished(over()) {
    for (const int index : {0, 1}) {
        m_holders[index] = detail::Holder::make(
            m_seats.holder(index), index, [this](const Reply& reply) { Q_EMIT decided(reply); });
        connect(&player(index), &Player::replied, this,
                [this, index](std::uint64_t id, const Reply& reply) { judge(index, id, reply); });
        connect(&player(index), &Player::stateChanged, this, [this, index] { followState(index); });
    }
}

void GameSession::followState(int index) {
    const Player::State state = player(index).state();
    const bool failed = state == Player::State::Failed;
    if (std::exchange(m_failed[index], failed) != failed)
        Q_EMIT happened({SeatChanged{index, state}});
}

void GameSession::resume() {
    const auto decision = m_game.pending();
    if (!decision || m_held || player(decision->player).state() == Player::State::Deciding)
        return;
    const bool sweeping = !player(0).plannedShots().empty() || !player(1).plannedShots().empty();
    const auto pause = m_record.isHunt() ? std::min(m_pause, longestHuntPause) : m_pause;
    Player& asked = player(decision->player);
    asked.ask({++m_questionId, asked.needsView() ? m_game.view(decision->player) : PlayerView(),
               sweeping ? std::min(pause, longestSweepPause) : pause});
}

void GameSession::stop() {
    ++m_questionId;
    for (const int index : {0, 1}) {
        m_holders[index]->cancel();
        player(index).cancel();
    }
}

bool GameSession::awaitsAnswerByHand() const {
    const auto next = m_game.pending();
    return next && next->must == Must::Answer && m_holders[next->player]->answersByHand();
}

void GameSession::together(const std::function<void()>& work, const std::function<void()>& told) {
    const bool outermost = !m_news;
    if (const std::vector<Turn>& turns = m_game.turns(); outermost)
        m_news = News{countOf(turns), turns.empty() ? 0 : countOf(turns.back().events),
                      awaitsAnswerByHand(), over(), m_held};
    if (told)
        m_news->afterwards.push_back(told);
    work();
    if (!outermost)
        return;

    const News news = *std::exchange(m_news, std::nullopt);
    const GameEvents events = eventsOf(news);
    if (movesGameOn(events) || m_held != news.wasHeld) {
        stop();
        for (const auto& each : m_players) {
            if (endsSweeps(events))
                each->dropPlans();
        }
        resume();
    }
    if (!events.empty())
        Q_EMIT happened(events);
    for (const auto& next : news.afterwards)
        next();
}

GameEvents GameSession::eventsOf(const News& news) const {
    const std::vector<Turn>& turns = m_game.turns();
    const bool undone = anyOf<TakenBack>(news.others);
    GameEvents events;
    // An answer may add to the latest turn rather than begin one.
    for (int turn = std::max(0, news.turns - 1); turn < countOf(turns) && !undone; ++turn) {
        const Events& all = turns[turn].events;
        if (const int known = turn < news.turns ? news.events : 0; known < countOf(all))
            events.emplace_back(
                Reported{turns[turn].player,
                         {all.begin() + known, all.end()},
                         news.calledBefore || (known > 0 && weaponOf(all.front()))});
    }
    events.insert(events.end(), news.others.begin(), news.others.end());
    if (const auto next = m_game.pending();
        news.moved && awaitsAnswerByHand() && (!news.calledBefore || next->dying))
        events.emplace_back(ShotsCalled{next->player, next->called, next->weapon});
    if (over() && (undone || !news.wasOver))
        events.emplace_back(GameEnded{*m_game.outcome()});
    if (news.moved && !movesGameOn(events))
        events.emplace_back(MovePassed{});
    return events;
}

void GameSession::judge(int player, std::uint64_t id, const Reply& reply) {
    const auto decision = m_game.pending();
    // While an answer is being checked, another would be taken for the same shot's.
    if (id != m_questionId || !decision || decision->player != player || m_holders[player]->busy())
        return;
    const auto* move = std::get_if<Move>(&reply);
    // The referee lets anyone resign at any time, so a player must not speak for the other.
    if (move != nullptr ? move->player != player : decision->must != Must::Place)
        refuse(player, Refusal::of(MoveError::OutOfTurn, countOf(m_record.moves)).message);
    else if (move == nullptr)
        accept(player, std::get<Fleet>(reply));
    else if (m_trustsPaper)
        accept(*move);
    else
        m_holders[player]->vouch(
            m_game, *move, [this, word = *move](const std::optional<Objection>& objection) {
                if (objection)
                    refuse(word.player,
                           Refusal::of(MoveError::BadAnswer, countOf(m_record.moves)).message,
                           objection);
                else
                    accept(word);
            });
}

void GameSession::refuse(int index, const QString& why, const std::optional<Objection>& objection) {
    player(index).refuse(why);
    together([&] { m_news->others.emplace_back(ReplyRefused{index, objection}); });
}

void GameSession::accept(int player, const Fleet& fleet) {
    if (const auto error = checkFleet(m_game.rules(), fleet)) {
        refuse(player, Refusal::of(*error, player).message);
        return;
    }
    GameRecord record = m_record;
    record.fleets.push_back(fleet);
    record.draft.reset();
    takePaperFleets(record);
    together([&] {
        rewrite(std::move(record), FleetPlaced{player});
        m_holders[opponentOf(player)]->hear(fleet);
    });
}

void GameSession::accept(const Move& move) {
    together([&] {
        if (const auto error = m_game.apply(move)) {
            refuse(move.player, Refusal::of(*error, countOf(m_record.moves)).message);
            return;
        }
        m_record.moves.push_back(move);
        m_news->moved = true;
        if (move.kind == MoveKind::Relocate)
            m_news->others.emplace_back(FlightDecided{move.player});
        stop();
        m_holders[opponentOf(move.player)]->hear(move);
    });
}

void GameSession::rewrite(GameRecord record, const GameEvent& event) {
    together([&] {
        m_game = replay(record);
        m_record = std::move(record);
        m_news->others.push_back(event);
    });
}

void GameSession::catchUp(GameRecord record, bool held) {
    together([&] {
        const auto playOf = [](const GameRecord& any) {
            return std::tie(any.first, any.fleets, any.moves, any.foul, any.inspected);
        };
        if (playOf(record) != playOf(m_record)) {
            const Game before = std::exchange(m_game, replay(record));
            m_news->moved = true;
            if (!goesOnFrom(before, m_game))
                m_news->others.emplace_back(TakenBack{});
            if (m_record.fleets.size() < record.fleets.size())
                m_news->others.emplace_back(FleetPlaced{m_seats.left()});
        }
        if (record.link != m_record.link)
            m_news->others.emplace_back(LinkChanged{});
        m_news->others.emplace_back(LinkNews{});
        m_record = std::move(record);
        m_seats = Seating(m_record);
        m_held = held;
    });
}

void GameSession::noteLink(const std::optional<QJsonObject>& link, bool held) {
    together([&] {
        if (link) {
            m_record.link = *link;
            m_news->others.emplace_back(LinkChanged{});
        }
        m_news->others.emplace_back(LinkNews{});
        m_held = held;
    });
}

void GameSession::concede(int player, Concession why) {
    if (const Move move{player, MoveKind::Resign}; !Game(m_game).apply(move)) {
        m_record.concession = why;
        accept(move);
    }
}

bool GameSession::inspect(int player, const Fleet& fleet) {
    const auto after = m_holders[player]->inspect(m_record, fleet);
    if (after)
        rewrite(*after, SheetInspected{player});
    return after.has_value();
}

std::optional<std::pair<int, GameRecord>> GameSession::forgiving() const {
    for (const int culprit : {0, 1}) {
        if (const auto after = m_holders[culprit]->forgive(m_record, m_game))
            return std::pair(culprit, *after);
    }
    return {};
}

bool GameSession::canForgive() const {
    return forgiving().has_value();
}

void GameSession::forgive() {
    if (const auto pardon = forgiving())
        rewrite(pardon->second, SheetInspected{pardon->first});
}

bool GameSession::canMend() const {
    const bool settled = over() && (m_openedFinished || m_game.outcome()->resigned ||
                                    m_record.inspected[0] || m_record.inspected[1]);
    return m_seats.terms().mending && !settled;
}

void GameSession::mend(const Event& answer) {
    if (!canMend())
        return;
    stop();
    m_holders[boardOf(answer)]->mend(m_record, answer,
                                     [this, player = boardOf(answer)](const Mending& mending) {
                                         if (mending.moves) {
                                             undoTo(*mending.moves, {mending.dropped});
                                             return;
                                         }
                                         resume();
                                         Q_EMIT happened({ReplyRefused{player, mending.objection}});
                                     });
}

TakeBack GameSession::canTakeBack() const {
    return m_openedFinished || !m_seats.terms().mending ? TakeBack::Nothing
                                                        : takeBackIn(m_record, over());
}

void GameSession::takeBack() {
    if (canTakeBack() != TakeBack::Nothing)
        undoTo({m_record.moves.begin(), m_record.moves.begin() + *moveToTakeBack(m_record, over())},
               {});
}

void GameSession::undoTo(std::vector<Move> moves, const TakenBack& event) {
    GameRecord record = m_record;
    record.moves = std::move(moves);
    // The person keeps what a shot, a disclosure or the end of the game has shown them.
    const auto told = [this](const Game& game) {
        return game.view({}).eventsOn(opponentOf(m_seats.left()));
    };
    if (m_seats.terms().help && (m_game.outcome() || told(m_game) != told(replay(record))))
        record.assisted = true;
    rewrite(std::move(record), event);
}

void GameSession::stopSweeps() {
    for (const auto& each : m_players)
        each->dropPlans();
    Q_EMIT happened({SweepsStopped{}});
}

void GameSession::setDraft(const Draft& draft) {
    m_record.draft = draft;
    Q_EMIT happened({DraftChanged{}});
}

void GameSession::setGuess(int board, Cell cell, std::optional<Guess> guess) {
    if (guess)
        m_record.guesses[board][cell] = *guess;
    else
        m_record.guesses[board].erase(cell);
    Q_EMIT happened({PencilMarked{board, cell}});
}

void GameSession::notePeek(int player) {
    m_record.peeks.push_back({player, countOf(m_game.turns())});
    Q_EMIT happened({Peeked{player}});
}

void GameSession::markAssisted() {
    if (!over() && !std::exchange(m_record.assisted, true))
        Q_EMIT happened({HelpUsed{}});
}

} // namespace seabattle
