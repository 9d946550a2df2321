#pragma once

#include <QKeyEvent>
#include <QObject>

namespace seabattle {

/// Whether a key may be part of a typed cell, in any alphabet.
inline bool typesLetterOrDigit(const QKeyEvent& key) {
    return !key.text().isEmpty() && key.text().front().isLetterOrNumber();
}

/// The digit that an American keyboard has in this key's place. Null for any other key, and with
/// Shift or Ctrl. Armenian and French keyboards have no plain digits in their top row.
QChar digitInPlaceOf(const QKeyEvent& key);
/// What a key types, where only a digit makes sense.
QString asDigit(const QKeyEvent& key);

/// Makes shortcuts and number boxes work under every keyboard layout, by the keys' places.
class KeyPlaces : public QObject {
    Q_OBJECT

public:
    explicit KeyPlaces(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace seabattle
