#include "widgets/announcer.h"

#include <QAccessible>

namespace seabattle {

Announcer::Announcer(QWidget& owner) {
    for (QWidget*& voice : m_voices) {
        voice = new QWidget(&owner);
        voice->setObjectName("announcement");
        voice->resize(1, 1);
    }
}

void Announcer::say(const QString& message) {
    std::ranges::rotate(m_voices, m_voices.begin() + 1);
    m_voices.front()->setAccessibleName(message);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(m_voices.front(), message);
#else
    // Screen readers read out a notification as it comes into sight.
    QAccessibleEvent event(m_voices.front(), QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

void Announcer::forget() {
    for (QWidget* voice : m_voices)
        voice->setAccessibleName({});
}

} // namespace seabattle
