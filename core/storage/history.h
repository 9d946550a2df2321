#pragma once

#include "storage/history_entry.h"
#include <functional>
#include <stop_token>

namespace seabattle {

/// The finished games. Each is a saved game in a file of its own. An index
/// spares opening them all; whatever it lacks is made again from the files.
/// Every failure is a Refusal.
class History {
public:
    struct Contents {
        std::vector<HistoryEntry> entries; ///< Oldest first.
        QStringList unindexed;             ///< The ids of files that the index does not know.
    };

    explicit History(QString folder) : m_folder(std::move(folder)) {}

    /// Keeps a finished game, anew or in place of `id`, and returns its id.
    QString keep(const GameRecord& record, QString id = {}) const;
    void remove(const QString& id) const;
    QString pathOf(const QString& id) const;

    Contents read() const;
    /// The same, once the index has been given what it lacked. Only damaged games stay unindexed.
    Contents readAll(const std::stop_token& stop = {}) const;
    GameRecord open(const QString& id) const;
    /// Leaves nothing in the index of the games that were removed.
    void compact() const;
    /// Opens one game and notes it in the index, with its people's skill if `rate` is set.
    HistoryEntry index(const QString& id, bool rate, const std::stop_token& stop = {}) const;

    /// Writes the results as a CSV table, and copies every game into a folder named after it.
    void exportTo(const QString& path) const { exportTo(path, {}); }
    void erase() const { erase({}); }

    /// Is told how many steps are done out of how many, and returns false to stop the work.
    using Progress = std::function<bool(int done, int all)>;

    void exportTo(const QString& path, const Progress& goOn) const;
    void erase(const Progress& goOn) const;

private:
    QStringList ids() const;
    void note(const HistoryEntry& entry) const;

    QString m_folder;
};

} // namespace seabattle
