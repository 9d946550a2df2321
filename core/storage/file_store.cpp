#include "storage/file_store.h"

#include "record/files.h"
#include "record/player_id.h"
#include <QDateTime>
#include <QDir>
#include <QTimeZone>
#include <QUuid>

namespace seabattle {

QStringList FileStore::paths() const {
    const QDir folder(m_folder);
    QStringList paths = folder.entryList({'*' + m_suffix}, QDir::Files, QDir::Name);
    for (QString& path : paths)
        path = folder.filePath(path);
    return paths;
}

QString FileStore::add(const QByteArray& contents) const {
    QDir().mkpath(m_folder);
    QString path = QDir(m_folder).filePath(uniqueFileName() + m_suffix);
    Files::write(path, contents);
    return path;
}

void FileStore::remove(const QString& path) {
    if (!Files::remove(path))
        throw Refusal::badFile(Files::tr("The file or its folder is read-only."));
}

void FileStore::moveAllTo(const FileStore& other) const {
    for (const QString& path : paths()) {
        other.add(Files::read(path));
        remove(path);
    }
}

void FileStore::removeAll() const {
    for (const QString& path : paths())
        remove(path);
}

QString fileNameFor(const QString& playersName) {
    return PlayerId::ofName(playersName).text();
}

QString uniqueFileName() {
    // Two names from one millisecond must still sort in the order in which they were made.
    thread_local qint64 last = 0;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    last = now <= last && last - now < 1000 ? last + 1 : now;
    return QDateTime::fromMSecsSinceEpoch(last, QTimeZone::utc()).toString("yyyyMMdd-HHmmss-zzz-") +
           QUuid::createUuid().toString(QUuid::Id128).left(12);
}

} // namespace seabattle
