#include "record/puzzle_text.h"

#include "record/code_letters.h"
#include "record/labels.h"
#include "record/refusal.h"
#include <QRegularExpression>

namespace seabattle {

namespace {

constexpr std::array givenWords{"water", "boat", "middle", "top", "bottom", "left", "right"};
constexpr std::array techniqueWords{
    "full-line", "corners",   "end",          "last-cells",   "middle",   "whole-ship",
    "one-place", "goes-on",   "common-cells", "no-ship-fits", "crowding", "counting",
    "overflow",  "line-ways", "ship-ways",    "many-ways",    "suppose"};
constexpr std::array clashWords{"too-many", "too-few", "touching", "extra-ship",
                                "no-ship",  "no-room", "counts",   "total"};

Puzzle::Counts countsIn(const Field& field) {
    Puzzle::Counts counts;
    for (const Field& count : field.list())
        counts.push_back(count.value().isNull() ? std::nullopt : std::optional(count.number()));
    return counts;
}

QJsonArray countsToJson(const Puzzle::Counts& counts) {
    QJsonArray list;
    for (const std::optional<int>& count : counts)
        list.append(count ? QJsonValue(*count) : QJsonValue());
    return list;
}

QJsonObject clashToJson(const Clash& clash) {
    return {{"kind", wordFor(clash.kind, clashWords)}, {"cells", toJson(clash.lit.cells())}};
}

QJsonArray stepsToJson(const std::vector<PuzzleStep>& steps) {
    QJsonArray list;
    for (const PuzzleStep& step : steps) {
        QJsonObject json{{"rule", wordFor(step.rule, techniqueWords)},
                         {"ship", toJson(step.proved.ship.cells())},
                         {"water", toJson(step.proved.water.cells())}};
        if (step.clash) {
            json["chain"] = stepsToJson(step.chain);
            json["clash"] = clashToJson(*step.clash);
        }
        list.append(json);
    }
    return list;
}

/// Codes in players' hands have this form, so it may not change.
void codePuzzle(detail::Coder& coder, Puzzle& puzzle) {
    int mark = detail::puzzleCode;
    coder.code(mark, 0, (1 << detail::bitsInLetter) - 1);
    Rules board = puzzle.board();
    coder.code(board.width, 1, limits::maxSide);
    coder.code(board.height, 1, limits::maxSide);
    puzzle.rows.resize(board.height);
    puzzle.columns.resize(board.width);
    int longest = puzzle.ships.empty() ? 1 : std::ranges::max(puzzle.ships);
    coder.code(longest, 1, limits::maxDecks);
    puzzle.ships.clear();
    for (int length = longest; length > 0; --length) {
        auto count = static_cast<int>(std::ranges::count(board.ships, length));
        coder.code(count, 0, limits::maxShips);
        puzzle.ships.insert(puzzle.ships.end(), count, length);
    }
    for (const auto& [counts, most] :
         {std::pair{&puzzle.rows, board.width}, {&puzzle.columns, board.height}}) {
        for (std::optional<int>& count : *counts) {
            int number = count.value_or(-1);
            coder.code(number, -1, most);
            count = number < 0 ? std::nullopt : std::optional(number);
        }
    }
    std::vector<std::pair<Cell, Given>> given(puzzle.given.begin(), puzzle.given.end());
    int count = countOf(given);
    coder.code(count, 0, board.area());
    given.resize(count);
    for (auto& [cell, part] : given) {
        int index = cell.row * board.width + cell.column;
        coder.code(index, 0, board.area() - 1);
        coder.code(part, 0, static_cast<int>(Given::Right));
        puzzle.given[{index / board.width, index % board.width}] = part;
    }
}

} // namespace

Puzzle PuzzleText::checked(Puzzle puzzle) {
    const auto error = checkPuzzle(puzzle);
    if (!error)
        return puzzle;
    throw Refusal(
        "bad-puzzle",
        std::array{tr("A puzzle must have from 1 to 26 rows, and from 1 to 26 columns."),
                   tr("A puzzle must have from 1 to 60 ships."),
                   tr("A ship must have from 1 to 8 cells."),
                   tr("A number must be from 0 to the number of cells in its row or column."),
                   tr("A cell that is shown lies off the board.")}[static_cast<int>(*error)]);
}

Puzzle PuzzleText::read(const Field& field) {
    Puzzle puzzle{.rows = countsIn(field["rows"]), .columns = countsIn(field["columns"])};
    for (const Field& length : field["ships"].list())
        puzzle.ships.push_back(length.number());
    const QJsonObject given = field["given"].present() ? field["given"].object() : QJsonObject();
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const Field part(entry.value(), "given");
        const auto known =
            puzzle.given.emplace(Field(entry.key(), "given").cell(), part.word<Given>(givenWords));
        if (known.first->second != part.word<Given>(givenWords))
            part.refuse();
    }
    return checked(std::move(puzzle));
}

QString PuzzleText::codeOf(const Puzzle& puzzle) {
    detail::Coder coder;
    Puzzle copy = puzzle;
    codePuzzle(coder, copy);
    return detail::codeOf(coder.bits());
}

Puzzle PuzzleText::readCode(const QString& code) {
    detail::Coder coder(detail::bitsInCode(code));
    if (!coder.beginsWith(detail::puzzleCode))
        throw Refusal::badRequest(tr("That is the code of a challenge. Type it in under Friends."));
    Puzzle puzzle;
    codePuzzle(coder, puzzle);
    if (!coder.readWell())
        throw Refusal::badRequest(tr("This version of Sea Battle cannot read that code."));
    return checked(std::move(puzzle));
}

Puzzle::Counts PuzzleText::readCounts(const QString& typed) {
    static const QRegularExpression number(R"([0-9]+|[?՞])");
    const QString text = typed.normalized(QString::NormalizationForm_KC);
    if (const auto* letter = std::ranges::find_if(text, [](QChar any) { return any.isLetter(); });
        letter != text.end())
        //: %1 is what was typed.
        throw Refusal::badRequest(tr("Type only numbers here, and not “%1”.").arg(*letter));
    QStringList words;
    for (const QRegularExpressionMatch& found : number.globalMatch(text))
        words << found.captured();
    if (words.join(QString()) == text.trimmed())
        words = text.trimmed().split(QString(), Qt::SkipEmptyParts);
    Puzzle::Counts counts;
    for (const QString& word : words)
        counts.push_back(word.front().isDigit() ? std::optional(word.left(4).toInt())
                                                : std::nullopt);
    return counts;
}

QJsonObject toJson(const Puzzle& puzzle) {
    QJsonObject given;
    for (const auto& [cell, part] : puzzle.given)
        given[latinName(cell)] = wordFor(part, givenWords);
    return {{"ships", toJson(puzzle.ships)},
            {"rows", countsToJson(puzzle.rows)},
            {"columns", countsToJson(puzzle.columns)},
            {"given", given}};
}

QJsonObject toJson(const PuzzleVerdict& verdict, const Puzzle& puzzle) {
    QJsonObject json{
        {"solutions", verdict.solutions ? QJsonValue(*verdict.solutions) : QJsonValue()},
        {"steps", stepsToJson(verdict.steps)}};
    const auto fleetOf = [&](const CellSet& cells) {
        return QJsonObject{{"ships", toJson(shipsOn(cells, puzzle))}};
    };
    if (!verdict.found.empty())
        json["fleet"] = fleetOf(verdict.found.front());
    if (verdict.solutions == 1)
        json["difficulty"] = wordFor(verdict.difficulty(), difficultyWords);
    if (verdict.solutions == 2)
        json["otherFleet"] = fleetOf(verdict.found.back());
    if (verdict.clash)
        json["clash"] = clashToJson(*verdict.clash);
    return json;
}

} // namespace seabattle
