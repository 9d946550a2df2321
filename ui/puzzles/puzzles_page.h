#pragma once

#include "puzzles/puzzle_screen.h"
#include "storage/household.h"
#include "widgets/choice_row.h"
#include "widgets/row_card.h"

namespace seabattle {

/// Today's puzzle, the one that is unfinished, and new ones of every size and difficulty. It keeps
/// the puzzles that it opens.
class PuzzlesPage : public Page {
    Q_OBJECT

public:
    PuzzlesPage(Household household, Preferences& preferences, QWidget* parent);

Q_SIGNALS:
    /// The receiver shows the screen, and owns it.
    void opened(seabattle::PuzzleScreen* screen);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* /*event*/) override { reload(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* buildNew();
    RowCard* addCard(const char* name, const Picture::Draw& picture,
                     const std::function<void()>& take);
    PuzzleStore store() const;
    int chosenSize() const;
    const SavedPuzzle* unfinished() const;
    void reload();
    /// `make` runs on a worker thread.
    void open(const std::function<SavedPuzzle(const std::stop_token&)>& make);
    void openNew(int boardSize, Difficulty difficulty);
    void showPuzzle(const SavedPuzzle& puzzle, std::optional<int> best);
    static QString praiseOf(const SavedPuzzle& puzzle, std::optional<int> best);
    void offerPrinting();
    void print(Difficulty difficulty);

    Household m_household;
    Preferences& m_preferences;
    std::vector<SavedPuzzle> m_played;
    RowCard* m_today = nullptr;
    RowCard* m_goOn = nullptr;
    QLabel* m_newTitle = nullptr;
    ChoiceRow* m_sizes = nullptr;
    std::array<RowCard*, allDifficulties.size()> m_levels{};
    RowCard* m_own = nullptr;
    RowCard* m_print = nullptr;
    LatestTask m_reader{Lane::Disk};
    LatestTask m_maker{Lane::Brief};
    LatestTask m_opener{Lane::Disk};
};

} // namespace seabattle
