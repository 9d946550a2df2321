#pragma once

#include "settings/choices.h"

#include <QVariantMap>

namespace seabattle {

/// The choices under their keys in the settings' file.
QVariantMap valuesOf(const Choices& choices);
/// A value that is missing or makes no sense falls back to its default.
Choices choicesFrom(const QVariantMap& values);

} // namespace seabattle
