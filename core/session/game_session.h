#pragma once

#include "session/fleet_holders.h"
#include "session/game_events.h"
#include "session/paper_slips.h"
#include "session/person_player.h"
#include "session/seating.h"
#include "tasks/latest_task.h"

#include <memory>

#ifdef SEABATTLE_SCREEN
#error "This leads to a hidden fleet, so no widget may include it."
#endif

namespace seabattle {

using Players = std::array<std::unique_ptr<Player>, 2>;

/// A player of the right kind for each seat. `past` is what the computer may study.
Players playersFor(const GameRecord& record, const std::vector<Fleet>& past = {});

/// One running game. It asks the players for decisions, judges their replies, and says what
/// happened. It holds hidden fleets, so no widget is ever given it.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// Throws a Refusal if the referee refuses the record. Nobody is asked before resume().
    GameSession(GameRecord record, Players players);

    const GameRecord& record() const { return m_record; }
    const Game& game() const { return m_game; }
    const Seating& seats() const { return m_seats; }
    bool over() const { return m_game.outcome() && !m_record.awaitsSeal(); }
    /// Nobody is asked anything until a sheet is drawn, or the other PC has been heard from.
    bool held() const { return m_held; }
    void setHeld(bool held) { m_held = held; }
    bool openedFinished() const { return m_openedFinished; }
    Player& player(int index) const { return *m_players[index]; }
    /// Null unless a person at this screen decides for that seat.
    PersonPlayer* person(int index) const { return qobject_cast<PersonPlayer*>(&player(index)); }

    /// Asks whoever must decide, unless they are deciding already.
    void resume();
    /// No move comes by itself after this.
    void stop();
    /// How long a move that comes by itself should take.
    void setPause(std::chrono::milliseconds pause) { m_pause = pause; }
    /// For a caller that has already looked for objections to the answers from paper.
    void trustPaper() { m_trustsPaper = true; }

    /// Goes on with a record that did not come of this session's own moves: a game between two PCs
    /// whose log has changed in any way but by the next move.
    void catchUp(GameRecord record, bool held);
    /// The same, where no move has changed. `link` is given if that has.
    void noteLink(const std::optional<QJsonObject>& link, bool held);
    /// All that `work` causes is told as one piece of news, and then `told` is called.
    void together(const std::function<void()>& work, const std::function<void()>& told = {});

    void resign(int player) { concede(player, Concession::GaveUp); }
    void concede(int player, Concession why);
    /// Checks a sheet after the game, or checks it again. False if there is no such sheet.
    bool inspect(int player, const Fleet& fleet);
    bool canForgive() const;
    void forgive();
    bool canMend() const;
    /// Changes an earlier answer from paper to this one, unless it cannot be true.
    void mend(const Event& answer);
    TakeBack canTakeBack() const;
    void takeBack();
    void stopSweeps();

    void setDraft(const Draft& draft);
    void setGuess(int board, Cell cell, std::optional<Guess> guess);
    void notePeek(int player);
    void markAssisted();
    /// It is saved with the next change.
    void noteLetters(Alphabet letters) { m_record.letters = letters; }

Q_SIGNALS:
    void happened(const seabattle::GameEvents& events);
    /// In a game between two PCs, the person's decision is for the link to send.
    void decided(const seabattle::Reply& reply);

private:
    /// What has happened and is not yet told.
    struct News {
        int turns = 0; ///< With `events`, how far the game had come before.
        int events = 0;
        bool calledBefore = false;
        bool wasOver = false;
        bool wasHeld = false;
        bool moved = false;
        GameEvents others;
        std::vector<std::function<void()>> afterwards;
    };

    void judge(int player, std::uint64_t id, const Reply& reply);
    void accept(int player, const Fleet& fleet);
    void accept(const Move& move);
    void refuse(int index, const QString& why, const std::optional<Objection>& objection = {});
    void undoTo(std::vector<Move> moves, const TakenBack& event);
    void rewrite(GameRecord record, const GameEvent& event);
    std::optional<std::pair<int, GameRecord>> forgiving() const;
    bool awaitsAnswerByHand() const;
    GameEvents eventsOf(const News& news) const;
    void followState(int index);

    GameRecord m_record;
    Game m_game;
    Seating m_seats;
    Players m_players;
    std::array<std::unique_ptr<detail::Holder>, 2> m_holders;
    bool m_openedFinished;
    bool m_held = false;
    bool m_trustsPaper = false;
    std::array<bool, 2> m_failed{};
    std::uint64_t m_questionId = 0;
    std::chrono::milliseconds m_pause{0};
    std::optional<News> m_news;
};

} // namespace seabattle
