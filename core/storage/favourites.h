#pragma once

#include "record/json.h"
#include "record/player_id.h"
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
        : Favourites(of(folder, PlayerId::ofName(player))) {}
    static Favourites of(const QString& folder, const PlayerId& player) {
        return Favourites(FileStore(folder + '/' + player.text(), ".json"));
    }

    /// Those that are legal under these rules, oldest first. `damaged` counts unreadable ones.
    std::vector<Entry> fitting(const Rules& rules, int* damaged = nullptr) const;
    void keep(const QString& name, const Fleet& fleet) const;

    const FileStore& files() const { return m_store; }

private:
    explicit Favourites(FileStore store) : m_store(std::move(store)) {}

    FileStore m_store;
};

} // namespace seabattle
