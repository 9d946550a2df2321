#pragma once

#include "rules/rules.h"
#include <span>
#include <string>

namespace seabattle {

/// A ready-made rule set beyond the presets.
struct Variant {
    std::string id;
    Rules rules;
};

std::span<const Variant> variants();
/// The variant that has these rules, with the usual weapons or none; or null.
const Variant* variantOf(const Rules& rules);

} // namespace seabattle
