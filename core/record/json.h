#pragma once

#include "record/refusal.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace seabattle {

constexpr qsizetype mostJsonBytes = qsizetype{4} * 1024 * 1024;
constexpr int deepestJson = 32;

/// The protocol's word for each value of an enumeration, in the enumeration's order.
using Words = std::span<const char* const>;

/// A JSON value that knows where it came from. Each reader throws a Refusal that names the field.
class Field {
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    /// A whole document, which must be an object and within the limits.
    static Field parse(const QByteArray& text);
    explicit Field(QJsonValue value, QString path = {})
        : m_value(std::move(value)), m_path(std::move(path)) {}

    const QJsonValue& value() const { return m_value; }
    bool present() const { return !m_value.isUndefined(); }
    Field operator[](const char* key) const;

    QJsonObject object() const;
    std::vector<Field> list() const;
    /// Empty if the field is left out.
    std::vector<Field> optionalList() const { return present() ? list() : std::vector<Field>{}; }
    QString text() const;
    QString optionalText() const { return present() ? text() : QString(); }
    bool flag() const;
    bool optionalFlag() const { return present() && flag(); }
    /// Any whole number; one beyond an int comes back as the nearest int.
    int number() const;
    int number(int least, int most) const;
    std::uint64_t seed() const;
    /// May be off the board.
    Cell cell() const;
    Cells cells() const;

    template <typename Enum>
    Enum word(Words words) const {
        return static_cast<Enum>(indexIn(words));
    }

    /// Checks that this object is a file of that format, in no later version.
    void expectFormat(const char* format, int version) const {
        (*this)["format"].word<int>(std::array{format});
        (*this)["version"].number(1, version);
    }

    /// Throws for a value of the right type that makes no sense here.
    [[noreturn]] void refuse() const;

private:
    QString path() const;
    int indexIn(Words words) const;
    /// `complaint` is translated only if it is needed: a long list is checked a million times.
    void expect(bool holds, const char* complaint) const;

    QJsonValue m_value;
    QString m_path; ///< For an item of a list, the list's, which all its items share.
    int m_index = -1;
};

template <typename Enum>
QString wordFor(Enum value, Words words) {
    return QString::fromLatin1(words[static_cast<std::size_t>(value)]);
}

/// An object as one line of UTF-8, with its line end.
QByteArray toLine(const QJsonObject& object);

QJsonValue toJson(Cell cell);
inline QJsonValue toJson(int number) {
    return number;
}

template <typename Item>
QJsonArray toJson(const std::vector<Item>& items) {
    QJsonArray array;
    for (const Item& item : items)
        array.append(toJson(item));
    return array;
}

} // namespace seabattle
