#pragma once

#include "record/json.h"
#include <QDateTime>

namespace seabattle {

inline QString toHex(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toHex());
}

/// Bytes in hexadecimal: exactly `size` of them, if that is given.
inline QByteArray readHex(const Field& field, std::optional<int> size = {}) {
    const QByteArray digits = field.text().toLatin1().toLower();
    QByteArray bytes = QByteArray::fromHex(digits);
    if (bytes.toHex() != digits || bytes.size() != size.value_or(bytes.size()))
        field.refuse();
    return bytes;
}

/// Empty if the field is left out or empty.
inline QByteArray readOptionalHex(const Field& field, int size) {
    return field.optionalText().isEmpty() ? QByteArray() : readHex(field, size);
}

inline constexpr qint64 largestId = qint64{1} << 52U;

/// A number that orders a player's words, or -1 for none.
inline std::optional<qint64> readOptionalId(const Field& field) {
    if (!field.present())
        return {};
    const qint64 id = field.value().toInteger(-2);
    if (id < -1 || id > largestId)
        field.refuse();
    return id;
}

/// By the clock, so that an older copy of a saved game does not use an id again.
inline qint64 idAfter(qint64 last) {
    return std::max(last + 1, QDateTime::currentMSecsSinceEpoch());
}

} // namespace seabattle
