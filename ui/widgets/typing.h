#pragma once

#include <QKeyEvent>

namespace seabattle {

/// Whether a key may be part of a typed cell, in any alphabet.
inline bool typesLetterOrDigit(const QKeyEvent& key) {
    return !key.text().isEmpty() && key.text().front().isLetterOrNumber();
}

} // namespace seabattle
