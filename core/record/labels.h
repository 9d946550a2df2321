#pragma once

#include "rules/rules.h"

#include <QString>

#include <QStringList>
#include <array>
#include <map>

namespace seabattle {

enum class Alphabet { Latin, Russian, RussianWithYo, Armenian, Mongolian };
inline constexpr auto alphabetWords =
    std::array{"latin", "russian", "russian-yo", "armenian", "mongolian"};

/// The 26 capitals that label the columns.
QString lettersOf(Alphabet alphabet);

enum class WordError { TooShort, NotLetters, RepeatedLetter };
/// A word as column labels: trimmed, composed and in capitals.
QString asLabelWord(const QString& typed);
std::optional<WordError> checkLabelWord(const QString& word);

/// The name of a cell in files and the protocol, such as "B7".
QString latinName(Cell cell);
/// Reads "B7", "b7", "B-7" or "B 7". The cell may be off any board.
std::optional<Cell> parseLatinCell(const QString& text);

/// What a player may have meant by a typed cell.
struct TypedCell {
    enum class Problem { NotACell, NoSuchLetter, NoSuchNumber };

    Cells meanings; ///< Two where the letter could mean two columns; none on a problem.
    Problem problem = Problem::NotACell;
};

/// The labels of one board on screen.
class Labels {
public:
    Labels() : Labels(Rules{}, Alphabet::Latin) {}
    /// Uses the word if it has a letter for every column, and otherwise the alphabet.
    Labels(const Rules& rules, Alphabet alphabet, const QString& word = {});

    QString letter(int column) const { return m_letters.mid(column, 1); }
    QString name(Cell cell) const {
        return letter(cell.column) + (m_hyphen ? "-" : "") + QString::number(cell.row + 1);
    }
    /// The same, but with a hyphen in each name unless the letters are Latin: «З1» reads as 31.
    Labels hyphenated() const;
    QStringList names(const Cells& cells) const;
    /// Reads a letter and a number in either order, in any case and on any keyboard layout.
    TypedCell read(const QString& text) const;

    /// The ways to take all of these capitals as columns, each a column by letter. Letters of
    /// another
    /// alphabet go either by their places in it, or by the labels that they look like.
    std::vector<std::map<QChar, int>> readingsOf(const QString& letters) const;
    int rows() const { return m_rows; }

    friend bool operator==(const Labels&, const Labels&) = default;

private:
    std::vector<int> columnsFor(QChar letter) const;

    QString m_letters;
    int m_rows;
    bool m_hyphen = false;
};

} // namespace seabattle
