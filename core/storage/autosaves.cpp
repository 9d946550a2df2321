#include "storage/autosaves.h"

#include "record/files.h"
#include "record/saved_game.h"

#include <QDir>
#include <QUuid>

namespace seabattle {
namespace {

/// Lists the games' files from the one played last. File times cannot, as a clock may be set back.
constexpr auto orderFile = "order.txt";

QStringList playingOrder(const QDir& folder) {
    QFile file(folder.filePath(orderFile));
    return file.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)
               : QStringList();
}

} // namespace

QString Autosaves::newPath() const {
    return QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".seabattle");
}

std::unique_ptr<QLockFile> Autosaves::claim(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // The system guards a live copy's lock from removal, however old; a killed copy's goes at once.
    lock->removeStaleLockFile();
    // A lock that cannot be made, or a dead one that cannot be removed, must not stop the game.
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError &&
        QFileInfo(QFileInfo(path).absolutePath()).isWritable())
        throw Refusal::badFile(Files::tr("This game is open in another window of Sea Battle."));
    return lock;
}

void Autosaves::markLatest(const QString& path) {
    const QFileInfo game(path);
    QStringList order = playingOrder(game.dir());
    if (order.value(0) == game.fileName())
        return;
    order.removeIf(
        [&](const QString& name) { return name == game.fileName() || !game.dir().exists(name); });
    order.prepend(game.fileName());
    Files::write(game.dir().filePath(orderFile), order.join('\n').toUtf8());
}

std::vector<Autosaves::Entry> Autosaves::latest() const {
    std::vector<Entry> entries;
    QFileInfoList files = QDir(m_folder).entryInfoList({"*.seabattle"}, QDir::Files, QDir::Time);
    const QStringList order = playingOrder(m_folder);
    std::ranges::stable_sort(files, {}, [&](const QFileInfo& file) {
        return std::ranges::find(order, file.fileName()) - order.begin();
    });
    for (const QFileInfo& file : std::as_const(files)) {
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
