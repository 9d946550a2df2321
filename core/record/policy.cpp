#include "record/policy.h"

#include <QSettings>
#include <array>

namespace seabattle {

bool isAllowed(Freedom freedom) {
    constexpr std::array keys{"typedChat", "farAway", "erasing"};
    const QSettings policy(QSettings::IniFormat, QSettings::SystemScope, "seabattle", "policy");
    return policy.value(keys[static_cast<int>(freedom)], true).toBool();
}

} // namespace seabattle
