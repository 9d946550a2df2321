#pragma once

#include "record/json.h"
#include "storage/file_store.h"

namespace seabattle {

/// The layouts that one player has kept. A layout serves under any rules that allow it.
class Favourites {
public:
    struct Entry {
        QString path;
        QString name;
        Fleet fleet;
    };

    Favourites(const QString& folder, const QString& player)
        : m_store(folder + '/' + fileNameFor(player), ".json") {}

    /// Those that are legal under these rules, oldest first. `damaged` counts unreadable ones.
    std::vector<Entry> fitting(const Rules& rules, int* damaged = nullptr) const;
    void keep(const QString& name, const Fleet& fleet) const;

private:
    FileStore m_store;
};

} // namespace seabattle
