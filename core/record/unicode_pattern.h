#pragma once

#include <QRegularExpression>

namespace seabattle::detail {

/// Its \w and \s know every script, and its ^ and $ match at each line.
inline QRegularExpression unicodePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption |
                                           QRegularExpression::MultilineOption);
}

} // namespace seabattle::detail
