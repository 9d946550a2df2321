#include "storage/puzzle_store.h"

#include "puzzle/maker.h"
#include "record/files.h"
#include "record/puzzle_text.h"
#include "record/refusal.h"
#include <QCryptographicHash>
#include <QDir>

namespace seabattle {

namespace {

constexpr auto puzzleFormat = "seabattle-puzzle";
constexpr std::array penWords{"ship", "water", "rubber"};

Stroke readStroke(const Field& field, const Puzzle& puzzle) {
    Stroke stroke{field["pen"].word<Pen>(penWords)};
    for (const Cell cell : field["cells"].cells()) {
        if (!puzzle.board().onBoard(cell) || puzzle.given.contains(cell))
            field["cells"].refuse();
        stroke.cells.insert(cell);
    }
    return stroke;
}

std::optional<SavedPuzzle> puzzleAt(const QString& path) {
    return Attempt<SavedPuzzle>::of([&] { return SavedPuzzle::read(Files::read(path)); }).value;
}

} // namespace

SavedPuzzle SavedPuzzle::read(const QByteArray& text) {
    constexpr int most = 1'000'000'000;
    const Field root = Field::parse(text);
    root.expectFormat(puzzleFormat, version);
    Working working{PuzzleText::read(root["puzzle"])};
    for (const Field& stroke : root["strokes"].list())
        working.strokes.push_back(readStroke(stroke, working.puzzle));
    working.done = root["done"].number(0, countOf(working.strokes));
    if (root["mark"].present())
        working.mark = root["mark"].number(0, countOf(working.strokes));
    return {working,
            root["difficulty"].word<Difficulty>(difficultyWords),
            QDate::fromString(root["day"].optionalText(), Qt::ISODate),
            root["own"].optionalFlag(),
            working.isSolved(),
            root["seconds"].number(0, most),
            root["hints"].number(0, most),
            root["played"].optionalText()};
}

QByteArray SavedPuzzle::write() const {
    QJsonArray strokes;
    for (const Stroke& stroke : working.strokes)
        strokes << QJsonObject{{"pen", wordFor(stroke.pen, penWords)},
                               {"cells", toJson(stroke.cells.cells())}};
    QJsonObject json{{"format", puzzleFormat},
                     {"version", version},
                     {"puzzle", toJson(working.puzzle)},
                     {"strokes", strokes},
                     {"done", working.done},
                     {"difficulty", wordFor(difficulty, difficultyWords)},
                     {"own", own},
                     {"seconds", seconds},
                     {"hints", hints},
                     {"played", played}};
    if (working.mark)
        json["mark"] = *working.mark;
    if (day.isValid())
        json["day"] = day.toString(Qt::ISODate);
    return toLine(json);
}

SavedPuzzle puzzleOfTheDay(QDate day) {
    constexpr int size = 8;
    const Difficulty difficulty =
        day.toJulianDay() % 2 == 0 ? Difficulty::Easy : Difficulty::Medium;
    return {{makePuzzle(size, difficulty, day.toJulianDay())}, difficulty, day};
}

PuzzleRecord PuzzleRecord::of(const std::vector<SavedPuzzle>& all, int size,
                              Difficulty difficulty) {
    PuzzleRecord record;
    for (const SavedPuzzle& puzzle : all) {
        if (!puzzle.solved || puzzle.own || puzzle.size() != size ||
            puzzle.difficulty != difficulty)
            continue;
        ++record.solved;
        if (puzzle.setsRecords())
            record.fewestSeconds =
                std::min(record.fewestSeconds.value_or(puzzle.seconds), puzzle.seconds);
    }
    return record;
}

QString PuzzleStore::pathOf(const Puzzle& puzzle) const {
    const QByteArray code = PuzzleText::codeOf(puzzle).toLatin1();
    return m_folder + '/' +
           QCryptographicHash::hash(code, QCryptographicHash::Sha256).toHex().left(24) + ".json";
}

std::vector<SavedPuzzle> PuzzleStore::readAll() const {
    std::vector<SavedPuzzle> all;
    for (const QString& path : files().paths()) {
        if (auto puzzle = puzzleAt(path))
            all.push_back(std::move(*puzzle));
    }
    std::ranges::stable_sort(all, {}, &SavedPuzzle::played);
    return all;
}

SavedPuzzle PuzzleStore::resume(const SavedPuzzle& fresh) const {
    return puzzleAt(pathOf(fresh.working.puzzle)).value_or(fresh);
}

void PuzzleStore::keep(SavedPuzzle puzzle) const {
    const QString path = pathOf(puzzle.working.puzzle);
    if (const auto before = puzzleAt(path); before && before->solved)
        return;
    // Years of solved puzzles must stay quick to read.
    if (Working& working = puzzle.working; puzzle.solved)
        working = {working.puzzle,
                   {{Pen::Ship, working.drawing().ship - working.puzzle.givenCells().ship}},
                   1};
    puzzle.played = uniqueFileName();
    QDir().mkpath(m_folder);
    Files::write(path, puzzle.write());
}

void PuzzleStore::moveAllTo(const PuzzleStore& other) const {
    for (const SavedPuzzle& puzzle : readAll()) {
        other.keep(puzzle);
        FileStore::remove(pathOf(puzzle.working.puzzle));
    }
}

} // namespace seabattle
