#pragma once

#include "record/json.h"

namespace seabattle {

/// Who a person is, whatever they are called. Its text is fit for a file's name.
class PlayerId {
public:
    PlayerId() = default;

    static PlayerId fresh();
    /// The same for a name in any case and spacing. Whatever was stored with no id is this
    /// player's.
    static PlayerId ofName(const QString& name);
    /// Someone who is not among the players of this computer.
    static PlayerId guest() { return PlayerId("guest"); }
    /// Empty if the text is not an id.
    static PlayerId from(const QString& text);
    /// Empty if the field is left out. Throws a Refusal.
    static PlayerId read(const Field& field);

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    bool isPlayer() const { return !isEmpty() && *this != guest(); }

    friend bool operator==(const PlayerId&, const PlayerId&) = default;
    friend bool operator<(const PlayerId& a, const PlayerId& b) { return a.m_text < b.m_text; }

private:
    explicit PlayerId(QString text) : m_text(std::move(text)) {}

    QString m_text;
};

} // namespace seabattle
