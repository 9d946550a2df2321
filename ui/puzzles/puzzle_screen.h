#pragma once

#include "board/board_page.h"
#include "board/piece_tray.h"
#include "ending/confetti.h"
#include "puzzles/puzzle_clock.h"
#include "puzzles/puzzle_hints.h"
#include "puzzles/puzzle_tools.h"
#include "settings/preferences.h"
#include "storage/puzzle_store.h"
#include "widgets/speech_card.h"

namespace seabattle {

/// One puzzle, with its fleet, its hints and its tools. Whoever opens it keeps it.
class PuzzleScreen : public BoardPage {
    Q_OBJECT

public:
    /// Sentences that follow the language.
    struct Wording {
        std::function<QString(const SavedPuzzle&)> title;
        std::function<QString(const SavedPuzzle&)> praise; ///< Once it is solved.
        std::function<QString(const SavedPuzzle&)> next;   ///< The button that then leads on.
    };

    PuzzleScreen(SavedPuzzle puzzle, Wording wording, Preferences& preferences, QWidget* parent);

    const SavedPuzzle& puzzle() const { return m_puzzle; }
    void showPuzzle();
    void warn(const QString& sentence) { banner().setWarning(sentence); }

Q_SIGNALS:
    /// There is something new to keep.
    void changed();
    void solved();
    void nextWanted();
    void backWanted();

protected:
    void retranslate() override { showPuzzle(); }
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectBoard();
    /// On a cell that has it already, the pen rubs out.
    void drawAt(Cell cell, Pen pen);
    void draw(Pen pen, const CellSet& cells);
    void fill(Line line);
    void goTo(int strokes);
    void use(PuzzleTools::Tool tool);
    void followDrawing();
    void keep();
    void runClock(bool inSight);
    void showClock();
    void showFleet(const BoardPicture& picture);

    SavedPuzzle m_puzzle;
    Wording m_wording;
    Preferences& m_preferences;
    PuzzleClock m_clock;
    PuzzleHints m_hints;
    QLabel* m_title;
    QLabel* m_kind;
    PieceTray* m_fleet;
    SpeechCard* m_card;
    PuzzleTools* m_tools;
    Confetti* m_confetti;
};

} // namespace seabattle
