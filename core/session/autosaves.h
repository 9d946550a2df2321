#pragma once

#include "record/game_record.h"

#include <QDateTime>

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
    /// The latest few, newest first.
    std::vector<Entry> latest() const;

private:
    QString m_folder;
};

} // namespace seabattle
