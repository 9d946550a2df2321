#pragma once

#include "record/json.h"

namespace seabattle {

/// The fleets of each player's finished games against the computer, for Admiral to study.
/// There is a file for each name. A damaged one throws a Refusal, and stays until it is forgotten.
class FleetMemory {
public:
    explicit FleetMemory(QString folder) : m_folder(std::move(folder)) {}

    /// Oldest first. `exceptGame` is left out, so that replaying a saved game gives nothing away.
    std::vector<Fleet> recall(const QString& name,
                              std::optional<std::uint64_t> exceptGame = {}) const;
    void remember(const QString& name, std::uint64_t game, const Fleet& fleet) const;
    /// False if the file could not be removed.
    bool forget(const QString& name) const;

private:
    QString pathOf(const QString& name) const;
    std::vector<Field> gamesOf(const QString& name) const;

    QString m_folder;
};

} // namespace seabattle
