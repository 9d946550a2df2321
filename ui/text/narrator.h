#pragma once

#include "record/labels.h"
#include "session/seating.h"

namespace seabattle {

/// A line of the log.
struct LogLine {
    int player = 0;
    QString where;
    QString what;
    bool loud = false;
    int board = 0;
    Cells cells;
    int turn = 0; ///< Its index in the view's turns.
    bool sinks = false;
    QString brief;     ///< Stands for `what` outside the log, if that is too long.
    QString title;     ///< Stands for `where` outside the log, if that is too short.
    bool wide = false; ///< `what` says it all, across the whole log.

    QString sign; ///< Stands for `what` in the log, for a plain miss or hit.

    bool minor = false; ///< A weapon's miss, which is told in the log alone.

    QString told() const {
        return (title.isEmpty() ? where : title) + " — " + (brief.isEmpty() ? what : brief);
    }

    friend bool operator==(const LogLine&, const LogLine&) = default;
};

/// Tells a game in words, from a view alone.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    Narrator(const PlayerView& view, const Seating& seats, const Labels& labels,
             const std::vector<Peek>& peeks = {});

    /// The results with the longest words, to size a column by.
    static QStringList longestResults();

    const std::vector<LogLine>& log() const { return m_log; }
    /// Whose turn it is and what they must do, or who won.
    QString headline() const;
    /// For someone who has just heard the news.
    QString headlineWithoutResult() const;
    /// What just happened, with the rule behind it where that is unusual.
    QString news() const;
    /// Such as "hit: cruiser".
    QString resultOf(const Event& event) const;
    /// The latest turn alone; empty before the first.
    QString lastAccount() const;

private:
    void narrate(int turn);
    LogLine lineFor(const Shot& shot) const;
    LogLine lineFor(const Salvo& salvo) const;
    LogLine lineFor(const Disclosure& disclosure) const;
    LogLine lineFor(const Echo& echo) const;
    LogLine lineFor(const Launch& launch) const;
    QString shipOf(const Shot& shot) const;
    QString nameOf(int player) const;
    QString subjectOf(int player) const;
    /// Whether this player's fleet is sunk, and they are taking their last turn.
    bool onLastTurn(int player) const;
    QString ending(const Outcome& outcome) const;
    QString callToFire(const Decision& decision) const;
    QString callToAct(const Decision& decision) const;
    QString callToAnswer(const Decision& decision) const;
    QString account(int turn) const;
    /// All that one player did in a row, up to the latest turn. A long run leaves out the hits
    /// on ships that it went on to sink.
    QString accountOfRun() const;
    QString explanation(int index) const;
    const Shot* lastShot() const;
    bool isYou(int player) const { return m_seats.you() == player; }

    const PlayerView& m_view;
    const Seating& m_seats;
    const Labels& m_labels;
    QStringList m_shipNames;
    std::array<int, 2> m_salvos{};
    std::vector<LogLine> m_log;
};

} // namespace seabattle
