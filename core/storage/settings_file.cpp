#include "storage/settings_file.h"

#include "record/files.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QTemporaryDir>

namespace seabattle {

SettingsFile::Contents SettingsFile::read() const {
    QSettings settings(m_path, QSettings::IniFormat);
    Contents contents;
    for (const QString& key : settings.allKeys())
        contents.values[key] = settings.value(key);
    settings.sync(); // Sections are parsed, and found damaged, only as they are read.
    contents.damaged = settings.status() == QSettings::FormatError;
    return contents;
}

void SettingsFile::write(const QVariantMap& changes) const {
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    QLockFile lock(m_path + ".lock");
    lock.tryLock(2000);
    QVariantMap values = read().values;
    values.insert(changes);
    values["version"] = values.value("version", 1);

    // QSettings reports success after writing half a file to a full disk. So it writes a scratch
    // file, which replaces the real one only if it reads back whole.
    const QTemporaryDir scratch(m_path + "-XXXXXX");
    if (!scratch.isValid())
        throw Refusal::badFile(Files::whyNotWritten(m_path, scratch.errorString()));
    {
        QSettings draft(scratch.filePath("draft"), QSettings::IniFormat);
        for (const auto& [key, value] : values.asKeyValueRange())
            draft.setValue(key, value);
    }
    // Under its first name, Qt would answer from memory.
    const SettingsFile written(scratch.filePath("written"));
    QFile::rename(scratch.filePath("draft"), written.path());
    const QVariantMap found = written.read().values;
    if (!std::ranges::equal(found, values, {}, &QVariant::toByteArray, &QVariant::toByteArray))
        throw Refusal::badFile(Files::tr("The disk is full."));
    Files::write(m_path, Files::read(written.path()));
}

} // namespace seabattle
