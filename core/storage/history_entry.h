#pragma once

#include "record/game_record.h"
#include "record/game_terms.h"
#include <QDateTime>

namespace seabattle {

/// What the history's pages need of a finished game, so that they need not open it.
struct HistoryEntry {
    struct Side {
        QString name;
        std::optional<Level> level;
        int shots = 0;
        std::optional<int> skill; ///< For a person, once it has been worked out.
        Cells decks;
        Cells firstShots;
        bool away = false;      ///< A friend who was not at this computer, or a guest.
        PlayerId player;        ///< Of a person here.
        std::optional<int> aim; ///< A debrief's, in hundredths, worked out with the skill.

        bool isPersonHere() const { return !level && !away; }
        friend bool operator==(const Side&, const Side&) = default;
    };

    /// Stands for the rules in the hunt of a day.
    static constexpr auto dailyRules = "daily";

    /// The record must be of a finished game.
    static HistoryEntry of(const QString& id, const GameRecord& record);
    /// Only what is known before the fleets are placed.
    static HistoryEntry beforePlay(const GameRecord& record);
    /// Nothing if the line is damaged.
    static std::optional<HistoryEntry> read(const QByteArray& line);
    /// One line of the index, with its checksum and without a line end.
    QByteArray write() const;

    bool isDaily() const { return rules == dailyRules; }
    QDateTime finished() const;
    /// A friend who was away is seated at another PC.
    std::array<Seat, 2> seats() const;
    GameTerms terms() const { return GameTerms::of(seats(), {}, practice || annulled); }
    /// Whether the two had the same fleets and shots. A fleet that was never shown matches any.
    bool isSamePlayAs(const HistoryEntry& other) const;

    QString id;    ///< Its file's name, which begins with the time.
    QString rules; ///< The id of a preset or a variant; empty for house rules.
    QString title;
    int width = 0;
    int height = 0;
    int winner = 0;
    bool assisted = false;
    bool practice = false;
    bool rated = false; ///< The skills are worked out.
    std::array<Side, 2> sides;
    bool drawn = false;    ///< Nobody won, and `winner` means nothing.
    bool annulled = false; ///< It is no draw either, and is kept among the games that do not count.
    bool aimRated = false; ///< The aim is worked out too, which a released index lacks.
    bool weapons = false;  ///< Its results and records are kept apart.

    friend bool operator==(const HistoryEntry&, const HistoryEntry&) = default;
};

} // namespace seabattle
