#include "record/cell_list.h"

#include "record/unicode_pattern.h"
#include <QRegularExpression>

namespace seabattle {

namespace {

/// A cell as it is written. The end of a range may leave out its letter.
struct Written {
    QChar letter;
    int number = 0;
    bool endsRange = false;
    QString before;
    QString text;
};

/// Without the numbers, bullets and names that begin the lines of a list.
QString withoutHeadings(const QString& text) {
    static const auto heading = detail::unicodePattern(
        R"(^\h*(?:\d+[.)]\h+|[\p{Pd}•*]\h+)?(?:\p{L}{3}[\p{L}\h]*\d*\h*:)?)");
    static const auto invisible = detail::unicodePattern(R"(\p{Cf})");
    return text.normalized(QString::NormalizationForm_KC)
        .remove(invisible)
        .replace('\r', '\n')
        .remove(heading);
}

std::vector<Written> writtenIn(const QString& text) {
    static const auto letterFirst =
        detail::unicodePattern(R"((?:(?<letter>\p{L})[\p{Pd}\h]?)?(?<number>[0-9]{1,6}))");
    static const auto numberFirst =
        detail::unicodePattern(R"((?<number>[0-9]{1,6})[\p{Pd}\h]?(?<letter>\p{L}))");
    static const auto letterOrDigit = detail::unicodePattern(R"([\p{L}\p{N}]+)");
    static const auto range = detail::unicodePattern(R"(\A\h*(?:\p{Pd}|−|:|\.{2,3})\h*\z)");
    const auto refuse = [](const QString& word) {
        //: %1 is what was typed.
        throw Refusal::badRequest(
            CellList::tr("“%1” is not a cell. A cell is a letter and a number.")
                .arg(word.left(20)));
    };
    const auto first = letterOrDigit.match(text);
    if (!first.hasMatch())
        throw Refusal::badRequest(CellList::tr("There are no cells in this text."));

    std::vector<Written> all;
    qsizetype end = 0;
    const auto gapUpTo = [&](qsizetype start) {
        QString gap = text.mid(end, start - end);
        if (const auto stray = letterOrDigit.match(gap); stray.hasMatch())
            refuse(letterOrDigit.match(text, end + stray.capturedStart()).captured());
        return gap;
    };
    for (const auto& match :
         (first.captured().front().isDigit() ? numberFirst : letterFirst).globalMatch(text)) {
        const QString gap = gapUpTo(match.capturedStart());
        const bool endsRange = !all.empty() && range.match(gap).hasMatch();
        const QString letter = match.captured("letter").toUpper();
        if (letter.isEmpty() && !endsRange)
            refuse(match.captured());
        all.push_back({letter.isEmpty() ? all.back().letter : letter.front(),
                       match.captured("number").toInt(), endsRange, gap, match.captured()});
        end = match.capturedEnd();
    }
    gapUpTo(text.size());
    return all;
}

CellList::Reading readingOf(const std::vector<Written>& written,
                            const std::map<QChar, int>& columns, const Labels& labels) {
    CellList::Reading items;
    for (const Written& each : written) {
        const Cell cell{each.number - 1, columns.at(each.letter)};
        if (!each.endsRange) {
            items.push_back(
                {{cell}, each.before, each.before.isEmpty() ? QChar() : each.before.back()});
            continue;
        }
        Cells& cells = items.back().cells;
        const Cell way = cell - cells.back();
        if (way.row != 0 && way.column != 0 && std::abs(way.row) != std::abs(way.column))
            //: %1 and %2 are cells, such as B7.
            throw Refusal::badRequest(CellList::tr("There is no straight line from %1 to %2.")
                                          .arg(labels.name(cells.back()), labels.name(cell)));
        while (cells.back() != cell)
            cells.push_back(cells.back() +
                            Cell{std::clamp(way.row, -1, 1), std::clamp(way.column, -1, 1)});
    }
    return items;
}

} // namespace

std::vector<CellList::Reading> CellList::read(const QString& text, const Labels& labels) {
    const std::vector<Written> written = writtenIn(withoutHeadings(text));
    QString letters;
    for (const Written& each : written) {
        if (!letters.contains(each.letter))
            letters += each.letter;
        if (each.number < 1 || each.number > labels.rows() || labels.readingsOf(letters).empty())
            //: %1 is what was typed.
            throw Refusal::badRequest(tr("The board has no cell %1.").arg(each.text));
    }
    std::vector<Reading> readings;
    QString problem;
    for (const auto& columns : labels.readingsOf(letters))
        problem +=
            problemOf([&] { readings.push_back(readingOf(written, columns, labels)); }) + '\n';
    if (readings.empty())
        throw Refusal::badRequest(problem.section('\n', 0, 0));
    return readings;
}

Refusal CellList::ambiguousLetters() {
    return Refusal::badRequest(
        tr("These letters could mean different columns. Use the letters on the board."));
}

Cells CellList::cellsIn(const QString& text, const Labels& labels) {
    const std::vector<Reading> readings = read(text, labels);
    if (readings.size() > 1)
        throw ambiguousLetters();
    Cells cells;
    for (const Item& item : readings.front()) {
        for (const Cell cell : item.cells) {
            if (!contains(cells, cell))
                cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace seabattle
