#include "session/autosaves.h"

#include "record/saved_game.h"

#include "record/files.h"
#include <QDir>
#include <QUuid>

namespace seabattle {
namespace {

constexpr int mostListed = 12;

} // namespace

QString Autosaves::newPath() const {
    return QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".seabattle");
}

std::unique_ptr<QLockFile> Autosaves::claim(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // The system guards a live copy's lock, however old; a killed copy's goes at once.
    lock->setStaleLockTime(1);
    // A lock that cannot be made, or a dead one that cannot be removed, must not stop the game.
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError &&
        QFileInfo(QFileInfo(path).absolutePath()).isWritable())
        throw Refusal::badFile(Files::tr("This game is open in another window of Sea Battle."));
    return lock;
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
