#pragma once

#include "record/refusal.h"
#include <vector>

namespace seabattle {

/// A folder of small files, one to an item, so that a damaged one costs only itself and two
/// running copies never write over each other's work. Every failure is a Refusal.
class FileStore {
public:
    FileStore(QString folder, QString suffix)
        : m_folder(std::move(folder)), m_suffix(std::move(suffix)) {}

    /// Oldest first.
    QStringList paths() const;
    /// Returns the new item's path.
    QString add(const QByteArray& contents) const;
    static void remove(const QString& path);

    void moveAllTo(const FileStore& other) const;
    void removeAll() const;

private:
    QString m_folder;
    QString m_suffix;
};

/// The same for a name in any case and spacing, and fit for a file's name.
QString fileNameFor(const QString& playersName);

/// A name that no other file has, and that sorts by the present time.
QString uniqueFileName();

} // namespace seabattle
