#pragma once

#include "record/game_record.h"

#ifdef SEABATTLE_SCREEN
#error "This leads to a hidden fleet, so no widget may include it."
#endif

namespace seabattle {

QJsonObject toJson(const Foul& foul);

/// The `.seabattle` file. Every failure is a Refusal that names its cause.
class SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)

public:
    static constexpr int version = 1;

    static QByteArray write(const GameRecord& record);
    /// The moves are not judged until replay().
    static GameRecord read(const QByteArray& text);

    static void save(const GameRecord& record, const QString& path);
    static GameRecord load(const QString& path);
};

} // namespace seabattle
