#include "record/files.h"

#include "record/json.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace seabattle {

void Files::write(const QString& path, const QByteArray& contents) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(contents) >= 0 && file.commit())
        return;
    const QFileInfo info(path);
    const QFileInfo folder(info.absolutePath());
    if (!folder.isDir())
        throw Refusal::badFile(tr("The folder “%1” does not exist and could not be made.")
                                   .arg(QDir::toNativeSeparators(folder.filePath())));
    if (info.isDir())
        throw Refusal::badFile(tr("That is a folder, not a file."));
    if (!folder.isWritable() || (info.exists() && !info.isWritable()))
        throw Refusal::badFile(tr("The file or its folder is read-only."));
    if (file.error() == QFileDevice::ResourceError)
        throw Refusal::badFile(tr("The disk is full."));
    throw Refusal::badFile(tr("The system reports: %1").arg(file.errorString()));
}

QByteArray Files::read(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw Refusal::badFile(tr("The file does not exist."));
    if (info.isDir())
        throw Refusal::badFile(tr("That is a folder, not a file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal::badFile(tr("The system reports: %1").arg(file.errorString()));
    return file.read(mostJsonBytes + 1);
}

} // namespace seabattle
