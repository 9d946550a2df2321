#include "record/labels.h"

#include <QRegularExpression>

namespace seabattle {
namespace {

constexpr QStringView latinTwins = u"ABCEHKMOPTXY";
constexpr QStringView cyrillicTwins = u"АВСЕНКМОРТХУ";

struct LetterAndNumber {
    QChar letter;
    int number;
};

std::optional<LetterAndNumber> split(const QString& text, bool eitherOrder) {
    static const QRegularExpression pattern(
        R"(^\s*(?:(\p{L})[\s\p{Pd}.,:]*([0-9]{1,6})|([0-9]{1,6})[\s\p{Pd}.,:]*(\p{L}))\s*$)",
        QRegularExpression::UseUnicodePropertiesOption);
    const auto match = pattern.match(text.normalized(QString::NormalizationForm_C));
    if (match.hasCaptured(1))
        return LetterAndNumber{match.captured(1).front().toUpper(), match.captured(2).toInt()};
    if (match.hasMatch() && eitherOrder)
        return LetterAndNumber{match.captured(4).front().toUpper(), match.captured(3).toInt()};
    return {};
}

/// The letter of the other script that looks the same, or a null character.
QChar twinOf(QChar letter) {
    if (const auto index = latinTwins.indexOf(letter); index >= 0)
        return cyrillicTwins[index];
    const auto index = cyrillicTwins.indexOf(letter);
    return index >= 0 ? latinTwins[index] : QChar();
}

qsizetype placeInOwnAlphabet(QChar letter) {
    using enum Alphabet;
    for (const Alphabet alphabet : {Latin, Russian, Armenian, Mongolian}) {
        if (const auto index = lettersOf(alphabet).indexOf(letter); index >= 0)
            return index;
    }
    return -1;
}

} // namespace

QString lettersOf(Alphabet alphabet) {
    switch (alphabet) {
    case Alphabet::Russian: return QStringLiteral("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ");
    case Alphabet::RussianWithYo: return QStringLiteral("АБВГДЕЁЖЗИКЛМНОПРСТУФХЦЧШЩ");
    case Alphabet::Armenian: return QStringLiteral("ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊ");
    case Alphabet::Mongolian: return QStringLiteral("АБВГДЕЖЗИКЛМНОӨПРСТУҮФХЦЧШ");
    case Alphabet::Latin: break;
    }
    return QStringLiteral("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

QString asLabelWord(const QString& typed) {
    return typed.trimmed().normalized(QString::NormalizationForm_C).toUpper();
}

std::optional<WordError> checkLabelWord(const QString& word) {
    if (!std::ranges::all_of(word, [](QChar c) { return c.isLetter(); }))
        return WordError::NotLetters;
    if (std::ranges::any_of(word, [&](QChar c) { return word.count(c) > 1; }))
        return WordError::RepeatedLetter;
    if (word.size() < limits::minSide)
        return WordError::TooShort;
    return {};
}

QString latinName(Cell cell) {
    return QChar('A' + cell.column) + QString::number(cell.row + 1);
}

std::optional<Cell> parseLatinCell(const QString& text) {
    const auto parts = split(text, false);
    if (!parts || parts->letter < u'A' || parts->letter > u'Z')
        return {};
    return Cell{parts->number - 1, parts->letter.unicode() - 'A'};
}

Labels::Labels(const Rules& rules, Alphabet alphabet, const QString& word)
    : m_letters((word.size() >= rules.width ? word : lettersOf(alphabet)).left(rules.width)),
      m_rows(rules.height) {}

Labels Labels::hyphenated() const {
    Labels labels = *this;
    labels.m_hyphen = m_letters.front().script() != QChar::Script_Latin;
    return labels;
}

std::vector<int> Labels::columnsFor(QChar letter) const {
    if (const auto index = m_letters.indexOf(letter); index >= 0)
        return {static_cast<int>(index)};
    if (letter.script() == m_letters.front().script())
        return {};
    // From another keyboard layout, a letter may mean its place or the label that it looks like.
    std::vector<int> columns;
    for (const qsizetype index : {placeInOwnAlphabet(letter), m_letters.indexOf(twinOf(letter))}) {
        if (index >= 0 && index < m_letters.size() && !contains(columns, index))
            columns.push_back(static_cast<int>(index));
    }
    return columns;
}

std::vector<std::map<QChar, int>> Labels::readingsOf(const QString& letters) const {
    std::vector<std::map<QChar, int>> readings;
    for (const bool byLook : {false, true}) {
        std::map<QChar, int> columns;
        const bool complete = std::ranges::all_of(letters, [&](QChar letter) {
            qsizetype column = m_letters.indexOf(letter);
            if (letter.script() != m_letters.front().script())
                column = byLook ? m_letters.indexOf(twinOf(letter)) : placeInOwnAlphabet(letter);
            columns[letter] = static_cast<int>(column);
            return column >= 0 && column < m_letters.size();
        });
        if (complete && !contains(readings, columns))
            readings.push_back(columns);
    }
    return readings;
}

TypedCell Labels::read(const QString& text) const {
    const auto parts = split(text, true);
    if (!parts)
        return {};
    if (parts->number < 1 || parts->number > m_rows)
        return {.problem = TypedCell::Problem::NoSuchNumber};
    TypedCell typed{.problem = TypedCell::Problem::NoSuchLetter};
    for (const int column : columnsFor(parts->letter))
        typed.meanings.push_back({parts->number - 1, column});
    return typed;
}

QStringList Labels::names(const Cells& cells) const {
    QStringList all;
    for (const Cell cell : cells)
        all << name(cell);
    return all;
}

} // namespace seabattle
