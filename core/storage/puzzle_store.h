#pragma once

#include "puzzle/step.h"
#include "puzzle/working.h"
#include "storage/file_store.h"
#include <QDate>

namespace seabattle {

/// One player's go at one puzzle.
struct SavedPuzzle {
    static constexpr int version = 1;

    /// Throws a Refusal.
    static SavedPuzzle read(const QByteArray& text);
    QByteArray write() const;

    int size() const { return countOf(working.puzzle.rows); }
    /// Whether its time may be a best one.
    bool setsRecords() const { return solved && hints == 0 && !own; }

    Working working;
    Difficulty difficulty = Difficulty::Easy;
    QDate day;        ///< If it is the puzzle of a day.
    bool own = false; ///< It was copied in, or came as a code.
    bool solved = false;
    int seconds = 0;
    int hints = 0;
    QString played; ///< Sorts by when it was last drawn in.

    friend bool operator==(const SavedPuzzle&, const SavedPuzzle&) = default;
};

/// The same for everyone.
SavedPuzzle puzzleOfTheDay(QDate day);

/// What a player has to show for their puzzles of one size and difficulty.
struct PuzzleRecord {
    static PuzzleRecord of(const std::vector<SavedPuzzle>& all, int size, Difficulty difficulty);

    int solved = 0;
    std::optional<int> fewestSeconds;
};

/// One player's puzzles, a file for each. Every failure to write is a Refusal.
class PuzzleStore {
public:
    explicit PuzzleStore(QString folder) : m_folder(std::move(folder)) {}

    /// The latest to be played comes last. A damaged file is left out.
    std::vector<SavedPuzzle> readAll() const;
    /// The player's earlier go at this very puzzle, or else `fresh`.
    SavedPuzzle resume(const SavedPuzzle& fresh) const;
    /// One that is solved stays as it was.
    void keep(SavedPuzzle puzzle) const;

    void moveAllTo(const PuzzleStore& other) const;
    FileStore files() const { return {m_folder, ".json"}; }

private:
    QString pathOf(const Puzzle& puzzle) const;

    QString m_folder;
};

} // namespace seabattle
