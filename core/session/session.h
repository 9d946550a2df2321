#pragma once

#include "record/game_record.h"
#include "session/computer_seat.h"
#include "session/fleet_memory.h"

#include "record/envelope.h"
#include "session/history.h"
#include "session/new_games.h"
#include <QTimer>

namespace seabattle {

/// One running game. It holds the secrets and hands out views.
class Session : public QObject {
    Q_OBJECT

public:
    /// Throws a Refusal if the referee refuses the record.
    Session(GameRecord record, QString autosavePath, std::optional<FleetMemory> memory = {});

    const Rules& rules() const { return m_record.rules; }
    const std::array<Seat, 2>& seats() const { return m_record.seats; }
    bool hotSeat() const { return m_record.hotSeat(); }
    const QString& title() const { return m_record.title; }
    bool onPaper(int player) const { return m_record.onPaper[player]; }
    /// Games won in this run of rematches, this one included.
    std::array<int, 2> score() const;

    /// What everyone at the screen may see: the lone person's view, or in hot-seat the public one.
    PlayerView view() const;
    /// A person's own view, for behind the curtain.
    PlayerView privateView(int player) const;
    /// The pending decision, if a person must make it.
    std::optional<Decision> personsDecision() const;
    bool over() const { return m_game.outcome().has_value(); }
    /// Both fleets are placed, and nobody has won.
    bool underWay() const { return m_record.fleets.size() == 2 && !over(); }

    Draft draft() const;
    void setDraft(const Draft& draft);
    const Guesses& guesses(int board) const { return m_record.guesses[board]; }
    void setGuess(int board, Cell cell, std::optional<Guess> guess);

    // A person's decisions. They return false, and change nothing, if they are refused.
    bool place(const Fleet& fleet);
    bool play(const Move& move);

    /// Checks a sheet after the game, or checks it again.
    bool inspect(int player, const Fleet& fleet);

    /// What taking back the latest answer or disclosure from paper, or a person's shot at it, would
    /// undo.
    enum class TakeBack { Nothing, AnswerOnly, ShotsToo };
    TakeBack canTakeBack() const;
    void takeBack();

    /// The hashes of what the computer has sealed, and once the game is over, the texts.
    QStringList seals() const;
    std::vector<Envelope> openedEnvelopes() const;

    /// Fires at these cells for the person to move, one a turn, until either side hits.
    void sweep(const Cells& cells);
    const Cells& sweepOf(int player) const { return m_sweeps[player]; }
    void stopSweeps();

    /// How long the computer seems to think.
    void setPause(std::chrono::milliseconds pause) { m_pause = pause; }

    bool assisted() const { return m_record.assisted; }
    bool practice() const { return m_record.practice; }
    void markAssisted();

    /// The game before one of its turns, for a review. It has both fleets only if the game is over.
    PlayerView viewBefore(int turn) const;
    /// Nothing until the game is over.
    std::optional<GameRecord> practiceFrom(int turn) const;
    /// The computer's fleet for a friend to try. Nothing until a game against it is over.
    std::optional<Challenge> challengeToSet() const;
    /// If this game is a challenge: its `shots`.
    std::optional<int> challengersShots() const;

    /// The game goes there when it ends. `id` is given if it came from there.
    void keepIn(const History& history, const QString& id = {});

    /// The same players and rules, with the score carried over and the other player first.
    GameRecord rematch() const;
    /// Throws a Refusal that names the cause.
    void saveAs(const QString& path);
    /// Whether leaving now would lose something, because saving has failed.
    bool unsaved() const { return m_unsaved; }
    const QString& autosavePath() const { return m_autosavePath; }
    /// Why the last autosave failed; empty if it worked.
    const QString& autosaveProblem() const { return m_autosaveProblem; }
    /// No move comes by itself after this.
    void stop();

Q_SIGNALS:
    void changed();
    void autosaveProblemChanged();
    void notRemembered(const QString& why);

private:
    bool acceptFleet(const Fleet& fleet);
    bool acceptMove(const Move& move);
    bool contradictsEarlierAnswers(const Move& move) const;
    std::optional<int> latestWordFromPaper() const;
    void afterDecision();
    void askNext();
    void continueSweep();
    void autosave();
    void recallFleets();
    void rememberFleet();
    int lonePerson() const { return m_record.lonePerson(); }

    GameRecord m_record;
    Game m_game;
    bool m_openedFinished;
    QString m_autosavePath;
    QString m_autosaveProblem;
    bool m_unsaved = false;
    std::optional<FleetMemory> m_memory;
    std::optional<History> m_history;
    QString m_historyId;
    std::vector<Fleet> m_past; ///< The person's fleets in earlier games.
    ComputerSeat m_computer;
    std::chrono::milliseconds m_pause{0};
    std::array<Cells, 2> m_sweeps;
    QTimer m_nextStep;
};

} // namespace seabattle
