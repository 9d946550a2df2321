#pragma once

#include "storage/file_store.h"
#include "voyage/missions.h"
#include <map>

namespace seabattle {

/// What one player has done on the voyage, and in the hunts of the days.
struct Progress {
    Stars starsOf(const Mission& mission) const;
    int starCount() const;
    /// Those that are passed, and the first two that are not.
    bool isOpen(const Mission& mission) const;
    /// The first that is not passed, or else the first that lacks a star, or else the last.
    const Mission& next() const;
    /// Whether its last mission is passed.
    bool hasIsland(int island) const;

    std::map<QString, Stars> stars; ///< By mission, from all the tries together.
    std::map<QDate, int> shots;     ///< Of the first try.
};

/// One player's deeds. Each is a file that is never changed, so a kill or a second running copy
/// can undo none. Every failure to write is a Refusal.
class Logbook {
public:
    explicit Logbook(QString folder) : m_files(std::move(folder), ".json") {}

    /// A damaged file is left out.
    Progress read() const;
    void note(const QString& mission, Stars stars) const;
    void note(QDate day, int shots) const;

    const FileStore& files() const { return m_files; }

private:
    void add(QJsonObject deed) const;

    FileStore m_files;
};

} // namespace seabattle
