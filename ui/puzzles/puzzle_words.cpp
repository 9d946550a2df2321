#include "puzzles/puzzle_words.h"

#include "text/names.h"

namespace seabattle {

namespace {

QString listOf(const CellSet& cells, const Labels& labels) {
    constexpr int mostNamed = 5;
    const QStringList names = labels.names(cells.cells());
    return names.size() > mostNamed ? names.first(mostNamed - 2).join(", ") + " … " + names.back()
                                    : names.join(", ");
}

bool isAboutLine(const PuzzleStep& step) {
    using enum Technique;
    return contains(std::array{FullLine, LastCells, Crowding, LineWays}, step.rule) ||
           (step.rule == ManyWays && step.length == 0);
}

} // namespace

QString PuzzleWords::kindOf(Difficulty difficulty, const Rules& board) {
    return Names::of(difficulty) + " · " + Names::ofSize(board.width, board.height);
}

QString PuzzleWords::titleOf(const SavedPuzzle& puzzle) {
    if (puzzle.day == QDate::currentDate())
        return tr("Today’s puzzle");
    if (puzzle.day.isValid())
        //: %1 is a date.
        return tr("The puzzle of %1").arg(QLocale().toString(puzzle.day, QLocale::ShortFormat));
    return puzzle.own ? tr("Your own puzzle") : tr("A puzzle");
}

QString PuzzleWords::timeOf(int seconds) {
    return QString::asprintf("%d:%02d", seconds / 60, seconds % 60);
}

QString PuzzleWords::nameOf(Line line, const Labels& labels) {
    return line.axis == Line::Row ? QString::number(line.index + 1) : labels.letter(line.index);
}

QString PuzzleWords::whereToLook(const PuzzleStep& step, const Labels& labels) {
    using enum Technique;
    const bool rows = step.line.axis == Line::Row;
    if (isAboutLine(step))
        //: %1 is the number of a row.
        return (rows ? tr("Look at row %1.")
                     : /*: %1 is the letter of a column. */ tr("Look at column %1."))
            .arg(nameOf(step.line, labels));
    if (step.rule == Counting || step.rule == Overflow)
        return rows ? tr("Look at the bright rows together.")
                    : tr("Look at the bright columns together.");
    if (contains(std::array{OnePlace, CommonCells, ShipWays, ManyWays}, step.rule))
        return tr("Where can a ship of %n cell(s) go?", nullptr, step.length);
    //: %1 is a cell, such as B7.
    return tr("Look at %1.").arg(labels.name(step.cell));
}

QString PuzzleWords::easyReasonOf(const PuzzleStep& step) {
    using enum Technique;
    if (step.rule == FullLine)
        return step.count == 0 ? tr("Its number is 0, so it has no ship at all.")
                               : tr("It has all the ship cells that its number asks for.");
    if (step.rule == Corners)
        return tr(
            "Ships are straight and never touch. So there is water at the corners of every ship cell.");
    if (step.rule == End)
        return step.length == 1
                   ? tr("This is a whole boat, with water on every side.")
                   : tr("This is the end of a ship. The ship goes on from its flat side, and the other sides are water.");
    if (step.rule == LastCells)
        return tr("It needs %n more ship cell(s), and has just that many blank cells.", nullptr,
                  step.count);
    if (step.rule == Middle)
        return step.line.axis == Line::Row
                   ? tr("A square piece is the middle of a ship. This one has no room to lie across, so it lies up and down.")
                   : tr("A square piece is the middle of a ship. This one has no room to lie up and down, so it lies across.");
    return tr("No bigger ship is left to find, so this one is whole.");
}

QString PuzzleWords::hardReasonOf(const PuzzleStep& step, const Labels& labels) {
    using enum Technique;
    const bool rows = step.line.axis == Line::Row;
    if (step.rule == Crowding)
        //: %1 is a cell, such as B7.
        return tr("It needs %n more ship cell(s). A ship at %1 would turn too many of its blank cells into water.",
                  nullptr, step.count)
            .arg(labels.name(step.cell));
    if (step.rule == Counting)
        return rows
                   ? tr("They need %n more ship cell(s). The columns can give them just that many, so each must give all that it can.",
                        nullptr, step.count)
                   : tr("They need %n more ship cell(s). The rows can give them just that many, so each must give all that it can.",
                        nullptr, step.count);
    if (step.rule == Overflow)
        return rows
                   ? tr("They need %n more ship cell(s). The columns have just that many that fit nowhere else, so there is room for no others.",
                        nullptr, step.count)
                   : tr("They need %n more ship cell(s). The rows have just that many that fit nowhere else, so there is room for no others.",
                        nullptr, step.count);
    if (isAboutLine(step))
        return tr(
            "It can be filled in only %n way(s) with room left for the rest. See what is always the same.",
            nullptr, step.count);
    return tr(
        "The ships of this length and longer can lie in only %n way(s) with room left for the rest. See what is always the same.",
        nullptr, step.count);
}

QString PuzzleWords::reasonOf(const PuzzleStep& step, const Labels& labels) {
    using enum Technique;
    switch (step.rule) {
    case FullLine:
    case Corners:
    case End:
    case LastCells:
    case Middle:
    case WholeShip: return easyReasonOf(step);
    case OnePlace:
        return step.count == 1
                   ? tr("It has only one place left.")
                   : tr("There are only as many places as there are such ships to find.");
    case GoesOn:
        return step.count == 1
                   ? tr("Only one of the ships that are left fits through here, and in only one way.")
                   : tr("Try each ship that fits through here. See what is always the same.");
    case CommonCells:
        return tr("It has only %n place(s) left. See what is always the same.", nullptr,
                  step.count);
    case NoShipFits: return tr("None of the ships that are left fits through the bright cells.");
    case Crowding:
    case Counting:
    case Overflow:
    case LineWays:
    case ShipWays:
    case ManyWays: return hardReasonOf(step, labels);
    case Suppose: break;
    }
    //: %1 is a cell, such as B7.
    return (step.proved.ship.empty()
                ? tr("Suppose that there is a ship at %1.")
                : /*: %1 is a cell, such as B7. */ tr("Suppose that there is water at %1."))
        .arg(labels.name(step.cell));
}

QString PuzzleWords::moveOf(const Drawing& proved, const Labels& labels) {
    QStringList sentences;
    if (!proved.ship.empty())
        //: %1 is a list of cells.
        sentences << tr("A ship must be here: %1.").arg(listOf(proved.ship, labels));
    if (!proved.water.empty())
        //: %1 is a list of cells.
        sentences << tr("Water must be here: %1.").arg(listOf(proved.water, labels));
    return sentences.join(' ');
}

QString PuzzleWords::of(const Clash& clash, const Labels& labels) {
    const bool row = clash.line.axis == Line::Row;
    const QString line = nameOf(clash.line, labels);
    const QString cell = labels.name(clash.cell);
    switch (clash.kind) {
    case Clash::Kind::TooMany:
        //: %1 is the number of a row.
        return (row ? tr("Row %1 gets too many ship cells.")
                    : /*: %1 is the letter of a column. */ tr(
                          "Column %1 gets too many ship cells."))
            .arg(line);
    case Clash::Kind::TooFew:
        //: %1 is the number of a row.
        return (row ? tr("Row %1 cannot get all its ship cells.")
                    : /*: %1 is the letter of a column. */ tr(
                          "Column %1 cannot get all its ship cells."))
            .arg(line);
    //: %1 is a cell, such as B7.
    case Clash::Kind::Touching: return tr("Two ships touch at %1.").arg(cell);
    //: %1 is a cell, such as B7.
    case Clash::Kind::ExtraShip:
        return tr("The ship at %1 is one too many for the fleet.").arg(cell);
    //: %1 is a cell, such as B7.
    case Clash::Kind::NoShip: return tr("No ship of the fleet fits at %1.").arg(cell);
    case Clash::Kind::NoRoom:
        return tr("There is no room for the ships of %n cell(s).", nullptr, clash.length);
    case Clash::Kind::Counts: break;
    case Clash::Kind::Total:
        //: %1 is a number.
        return (row ? tr("The numbers of the rows add up to %1.")
                    : /*: %1 is a number. */ tr("The numbers of the columns add up to %1."))
            .arg(clash.length);
    }
    return tr("The numbers of the rows and the columns cannot all be met.");
}

QString PuzzleWords::faultOf(const PuzzleVerdict& verdict, const Puzzle& puzzle,
                             const Labels& labels) {
    if (!verdict.solutions)
        return tr("I cannot tell whether this puzzle has an answer. It is too hard for me.");
    if (verdict.solutions == 2)
        //: %1 is a cell, such as B7.
        return tr("This puzzle has more than one answer: %1 can be a ship or water. Is a piece missing?")
            .arg(labels.name(*(verdict.found[0] - verdict.found[1]).nth(0)));
    if (verdict.solutions == 1)
        return {};
    QStringList sentences{tr("This puzzle has no answer.")};
    if (verdict.clash)
        sentences << of(*verdict.clash, labels);
    if (verdict.clash && verdict.clash->kind == Clash::Kind::Total)
        sentences << tr("The fleet has %n cell(s).", nullptr, puzzle.board().decks());
    return sentences.join(' ');
}

} // namespace seabattle
