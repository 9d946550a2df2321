#include "record/grid_text.h"

#include <QRegularExpression>
#include <QSet>
#include <QTextBoundaryFinder>

#include <map>

namespace seabattle {

namespace {

using Table = QList<QStringList>;

/// The characters as people see them. A space comes out empty.
QStringList signsIn(const QString& line) {
    QStringList signs;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, line);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        signs << line.mid(start, finder.position() - start).trimmed().toUpper();
    return signs;
}

Table tableOf(const QStringList& lines, const Rules& rules) {
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
    };
    static const auto ruling = pattern(
        R"(^[-+=|_:\x{2500}-\x{257f}\s]*[+|:\x{2500}-\x{257f}][-+=|_:\x{2500}-\x{257f}\s]*$)");
    static const auto space = pattern(R"(\s)");
    static const auto rowNumber = pattern(R"(^\s*(\d+)(?:[.):]\s)?(?=\D))");
    const auto wordsIn = [](const QString& line) {
        return line.toUpper().split(space, Qt::SkipEmptyParts);
    };
    const auto visibleIn = [](QString line) { return signsIn(line.remove(space)); };

    for (const QChar separator : {u'\t', u';', u',', u'|'}) {
        if (lines.join(QString()).count(separator) < 3 * std::max<qsizetype>(1, lines.size() - 1))
            continue;
        Table table;
        for (QString line : lines) {
            if (separator == '|' && line.contains("--") && ruling.match(line).hasMatch())
                continue;
            if (line.size() > 1 && line.startsWith('|') && line.endsWith('|'))
                line = line.mid(1).chopped(1);
            table << line.remove('"').toUpper().split(separator).replaceInStrings(space, {});
        }
        return table;
    }
    const auto all = [&](const auto& holds) {
        return std::ranges::all_of(
            lines, [&](const QString& line) { return line.isEmpty() || holds(line); });
    };
    const int side = std::min(rules.width, rules.height);
    const bool spaced = all([&](const QString& line) { return wordsIn(line).size() >= side; });
    const bool spaceIsASign =
        !all([&](const QString& line) { return visibleIn(line).size() >= side; });
    Table table;
    for (const QString& line : lines) {
        const auto number = rowNumber.match(line);
        if (spaced || spaceIsASign)
            table << (spaced ? wordsIn(line) : signsIn(line));
        else if (number.hasMatch())
            table << (QStringList{number.captured(1)} + visibleIn(line.mid(number.capturedEnd())));
        else
            table << visibleIn(line);
    }
    return table;
}

/// Two signs cannot make this many different ones.
bool areLabels(const QStringList& signs) {
    return (QSet(signs.begin(), signs.end()) - QSet{QString()}).size() >= limits::minSide;
}

/// True if the letters ran down the side.
bool dropLabels(Table& table) {
    if (const auto head = std::ranges::find_if(
            table, [](const QStringList& row) { return !row.join(QString()).isEmpty(); });
        head != table.end() && areLabels(*head))
        table.remove(0, head - table.begin() + 1);
    QStringList side;
    for (const QStringList& row : table)
        side << row.value(0);
    if (!areLabels(side))
        return false;
    for (QStringList& row : table)
        row = row.mid(1);
    return side.join(QString()).front().isLetter();
}

struct SignGrid {
    std::map<QString, CellSet> bySign;
    bool fits = false;
    bool namesCells = false;
    qsizetype rows = 0;
    int across = 0;
    int down = 0;
};

SignGrid gridIn(const QString& text, const Rules& rules) {
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression cellName(R"(\p{L}[0-9])");
    const QString clean = QString(text).remove(u'\ufeff');
    const QStringList lines = clean.split(lineEnd);
    Table table = tableOf(lines, rules);
    const bool transposed = dropLabels(table);

    const int across = transposed ? rules.height : rules.width;
    const int down = transposed ? rules.width : rules.height;
    while (table.size() > down && table.front().isEmpty())
        table.removeFirst();
    while (!table.isEmpty() && table.back().join(QString()).isEmpty())
        table.removeLast();
    std::map<QString, CellSet> bySign;
    bool fits = table.size() <= down;
    for (int row = 0; row < down; ++row) {
        fits = fits && table.value(row).mid(across).join(QString()).isEmpty();
        for (int column = 0; column < across; ++column)
            bySign[table.value(row).value(column)].insert(transposed ? Cell{column, row}
                                                                     : Cell{row, column});
    }
    const auto namesCell = [](const auto& entry) { return entry.first.contains(cellName); };
    return {bySign, fits, std::ranges::any_of(bySign, namesCell), table.size(), across, down};
}

} // namespace

std::vector<CellSet> GridText::signsOf(const QString& text, const Rules& rules) {
    const SignGrid grid = gridIn(text, rules);
    std::vector<CellSet> signs;
    for (const auto& [sign, cells] : grid.bySign) {
        if (grid.fits && !grid.namesCells)
            signs.push_back(cells);
    }
    std::ranges::stable_sort(signs, std::greater(), &CellSet::size);
    return signs;
}

std::optional<std::array<CellSet, 2>> GridText::read(const QString& text, const Rules& rules) {
    const auto [bySign, fits, namesCells, rows, across, down] = gridIn(text, rules);
    if (bySign.size() == 2 && fits && !namesCells) {
        std::array cells{bySign.begin()->second, bySign.rbegin()->second};
        std::ranges::stable_sort(cells, {}, &CellSet::size);
        return cells;
    }
    // Two signs, a blank and one slip make four.
    if (rows < limits::minSide || bySign.size() > 4 || namesCells)
        return {};
    //: %1 and %2 are the numbers of rows and columns.
    throw Refusal::badRequest(
        tr("A picture of the board must be %1 signs high and %2 wide, with one sign for ships and another for water.")
            .arg(down)
            .arg(across));
}

} // namespace seabattle
