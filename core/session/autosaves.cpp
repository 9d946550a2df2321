#include "session/autosaves.h"

#include "record/saved_game.h"

#include <QDir>
#include <QUuid>

namespace seabattle {
namespace {

constexpr int mostListed = 12;

} // namespace

QString Autosaves::newPath() const {
    return QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".seabattle");
}

std::vector<Autosaves::Entry> Autosaves::latest() const {
    std::vector<Entry> entries;
    const QFileInfoList files =
        QDir(m_folder).entryInfoList({"*.seabattle"}, QDir::Files, QDir::Time);
    for (const QFileInfo& file : files.mid(0, mostListed)) {
        Entry& entry = entries.emplace_back(Entry{file.filePath(), file.lastModified()});
        try {
            entry.record = SavedGame::load(entry.path);
        } catch (const Refusal&) {
            continue; // It stays listed, and opening it names the cause.
        }
    }
    return entries;
}

} // namespace seabattle
