#pragma once

#include "record/json.h"
#include "rules/level.h"
#include <QDate>
#include <bitset>

namespace seabattle {

/// What earns one star.
struct Goal {
    enum class Kind {
        Finish, ///< Play it to the end.
        Sink,   ///< At least `number` ships.
        Win,
        Moves,    ///< At most `number`, which is what `level` usually needs for this very fleet.
        Aim,      ///< As well as `level`, which is Mate or Captain, in the coach's judgement.
        NoWaste,  ///< No shot goes where no ship can be.
        SureShot, ///< The first shot goes where a ship must be.
        Lasts,    ///< The player's fleet takes the searcher at least `number` shots on average.
        Hints,    ///< At most `number`, in a puzzle.
    };

    Kind kind = Kind::Finish;
    Level level = Level::Cadet;
    int number = 0;

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// The first passes a mission, and the others count only with it.
using Goals = std::array<Goal, 3>;
/// By goal.
using Stars = std::bitset<3>;

/// What makes a game a mission of the voyage, or the hunt of a day. The person is player 0.
struct Errand {
    /// Throws a Refusal.
    static Errand read(const Field& field);

    bool isSameAs(const Errand& other) const {
        return mission == other.mission && day == other.day;
    }

    QString mission; ///< Its id; empty for a day's hunt.
    QDate day;
    Goals goals;
    bool hunt = false; ///< Only the first player fires, and the other fleet is a mere form.
    int given = 0;     ///< The first moves, which were made before the person came.

    friend bool operator==(const Errand&, const Errand&) = default;
};

QJsonObject toJson(const Errand& errand);

} // namespace seabattle
