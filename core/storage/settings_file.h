#pragma once

#include <QVariantMap>

namespace seabattle {

/// An INI file of settings, which several running copies may share.
class SettingsFile {
public:
    struct Contents {
        QVariantMap values;
        bool damaged = false; ///< Some lines made no sense, and are left out.
    };

    explicit SettingsFile(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    Contents read() const;
    /// Changes these values and keeps the others. On a failure the file is as it was, and a
    /// Refusal names the cause.
    void write(const QVariantMap& changes) const;

private:
    QString m_path;
};

} // namespace seabattle
