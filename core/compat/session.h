#pragma once

#include "compat/computer_seat.h"
#include "record/envelope.h"
#include "session/game_session.h"
#include "session/new_games.h"
#include "storage/game_files.h"

namespace seabattle {

/// The released class for a running game, which saves as it goes and answers every call at once.
/// It is made of a GameSession and GameFiles; new code uses those, or GameHost.
class Session : public QObject {
    Q_OBJECT

public:
    /// Throws a Refusal if the referee refuses the record.
    Session(GameRecord record, QString autosavePath, std::optional<FleetMemory> memory = {});

    const Rules& rules() const { return record().rules; }
    const std::array<Seat, 2>& seats() const { return record().seats; }
    bool hotSeat() const { return record().hotSeat(); }
    const QString& title() const { return record().title; }
    bool onPaper(int player) const { return record().onPaper[player]; }
    /// Games won in this run of rematches, this one included.
    std::array<int, 2> score() const;

    /// What everyone at the screen may see: the lone person's view, or in hot-seat the public one.
    PlayerView view() const;
    /// A person's own view, for behind the curtain.
    PlayerView privateView(int player) const;
    /// The pending decision, if a person must make it.
    std::optional<Decision> personsDecision() const;
    bool over() const { return m_session.over(); }
    /// Both fleets are placed, and nobody has won.
    bool underWay() const { return record().fleets.size() == 2 && !over(); }

    Draft draft() const;
    void setDraft(const Draft& draft) { m_session.setDraft(draft); }
    const Guesses& guesses(int board) const { return record().guesses[board]; }
    void setGuess(int board, Cell cell, std::optional<Guess> guess) {
        m_session.setGuess(board, cell, guess);
    }

    // A person's decisions. They return false, and change nothing, if they are refused.
    bool place(const Fleet& fleet);
    bool play(const Move& move);

    /// Checks a sheet after the game, or checks it again.
    bool inspect(int player, const Fleet& fleet) { return m_session.inspect(player, fleet); }

    /// What taking back the latest answer or disclosure from paper, or a person's shot at it, would
    /// undo.
    using TakeBack = seabattle::TakeBack;
    TakeBack canTakeBack() const { return m_session.canTakeBack(); }
    void takeBack() { m_session.takeBack(); }

    /// The hashes of what the computer has sealed, and once the game is over, the texts.
    QStringList seals() const;
    std::vector<Envelope> openedEnvelopes() const;

    /// Fires at these cells for the person to move, one a turn, until either side hits.
    void sweep(const Cells& cells);
    const Cells& sweepOf(int player) const { return m_sweeps[player]; }
    void stopSweeps() { m_session.stopSweeps(); }

    /// How long the computer seems to think.
    void setPause(std::chrono::milliseconds pause) { m_session.setPause(pause); }

    bool assisted() const { return record().assisted; }
    bool practice() const { return record().practice; }
    void markAssisted() { m_session.markAssisted(); }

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
    const QString& autosavePath() const { return m_files.autosavePath(); }
    /// Why the last autosave failed; empty if it worked.
    const QString& autosaveProblem() const { return m_autosaveProblem; }
    /// No move comes by itself after this.
    void stop();

Q_SIGNALS:
    void changed();
    void autosaveProblemChanged();
    void notRemembered(const QString& why);

private:
    const GameRecord& record() const { return m_session.record(); }
    void follow(const GameEvents& events);
    /// The person who must decide, now asked to; or null.
    PersonPlayer* personAsked();

    GameFiles m_files;
    GameSession m_session;
    QString m_autosaveProblem;
    bool m_unsaved = false;
    std::array<Cells, 2> m_sweeps;
    QTimer m_start;
};

} // namespace seabattle
