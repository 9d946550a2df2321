#pragma once

#include "settings/preferences.h"

#include <QDBusMessage>

namespace seabattle {

/// Follows the desktop's wish for dark or light windows, and for high contrast, which GNOME tells
/// only through its portal.
class DesktopPortal : public QObject {
    Q_OBJECT

public:
    explicit DesktopPortal(Preferences& preferences);

private Q_SLOTS:
    void followChange(const QDBusMessage& change);

private:
    void follow(const QString& key, const QVariant& value);

    Preferences& m_preferences;
};

} // namespace seabattle
