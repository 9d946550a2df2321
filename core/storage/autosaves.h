#pragma once

#include "record/game_record.h"

#include <QDateTime>
#include <QLockFile>
#include <memory>

#ifdef SEABATTLE_SCREEN
#error "This leads to a hidden fleet, so no widget may include it."
#endif

namespace seabattle {

/// The folder of unfinished games. Each has its own file, so starting one never costs another.
class Autosaves {
public:
    struct Entry {
        QString path;
        QDateTime saved;
        std::optional<GameRecord> record; ///< None if the file is damaged.
    };

    explicit Autosaves(QString folder) : m_folder(std::move(folder)) {}

    QString newPath() const;
    /// Keeps other running copies from playing or discarding this game while the result lives.
    /// Throws a Refusal if one of them has it.
    static std::unique_ptr<QLockFile> claim(const QString& path);
    /// Puts this game first in latest(), whatever the clock says.
    static void markLatest(const QString& path);
    /// All of them, the one played last first.
    std::vector<Entry> latest() const;

private:
    QString m_folder;
};

} // namespace seabattle
