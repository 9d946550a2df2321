#include "desktop/desktop_portal.h"

#include "theme/theme.h"

#include <QDBusConnection>
#include <QDBusPendingReply>

namespace seabattle {

namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr auto contrastKey = "contrast";

} // namespace

DesktopPortal::DesktopPortal(Preferences& preferences) : m_preferences(preferences) {
    QDBusConnection bus = QDBusConnection::sessionBus();
    // With no service named, Qt need not wait to learn who owns the name.
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(followChange(QDBusMessage)));
    for (const QString key : {schemeKey, contrastKey}) {
        const QDBusMessage question =
            QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read")
            << appearanceGroup << key;
        connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this),
                &QDBusPendingCallWatcher::finished, this,
                [this, key](QDBusPendingCallWatcher* call) {
                    // This reply is wrapped twice.
                    if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                        follow(key, reply.value().variant());
                });
    }
}

void DesktopPortal::followChange(const QDBusMessage& change) {
    const QVariantList told = change.arguments();
    if (told.value(0) == appearanceGroup)
        follow(told.value(1).toString(), told.value(2));
}

void DesktopPortal::follow(const QString& key, const QVariant& value) {
    const uint wish = value.value<QDBusVariant>().variant().toUInt();
    // 1 is dark and 2 light. GNOME's "default" is 0, which leaves it to the desktop's palette.
    if (key == schemeKey)
        theme::setDesktopsWish(wish == 0 ? std::nullopt : std::optional(wish == 1));
    else if (key == contrastKey)
        theme::setDesktopsWishForContrast(wish == 1);
    m_preferences.change([](Choices&) {});
}

} // namespace seabattle
