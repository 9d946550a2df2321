#pragma once

#include "board/board_page.h"
#include "engine/deduction/drawn_sheet.h"
#include "session/perspective.h"
#include "settings/preferences.h"
#include "tasks/latest_task.h"
#include "widgets/choice_row.h"

namespace seabattle {

/// Copying a sheet in for its inspection. The player paints cells, and the ships are worked out.
/// Where that is too hard, the player shows which cells are one ship until it is not.
class SheetScreen : public BoardPage {
    Q_OBJECT

public:
    /// The game must be over.
    SheetScreen(const Perspective& game, int player, const Preferences& preferences,
                QWidget* parent);

Q_SIGNALS:
    void finished(const seabattle::Fleet& fleet);
    void cancelled();

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Rubs these cells out instead, if the first already has the brush's piece.
    void paint(const Cells& cells);
    void pick(const Cells& cells);
    void read(const std::function<void(const SheetReading&)>& done);
    void showSheet(const std::optional<Fleet>& fleet);
    void showJoining();
    void goBack();
    void finish();
    void joinPicked();
    void check();
    int cellsMissing() const;

    Rules m_rules;
    Seating m_seats;
    int m_player;
    Events m_answers;
    const Preferences& m_preferences;
    std::vector<PieceKind> m_kinds; ///< Those that the rules have.
    int m_brush = 0;
    DrawnSheet m_sheet;
    std::vector<Cells> m_joined;   ///< The ships that the player has shown.
    std::optional<Cells> m_picked; ///< The next one, while they are being asked.
    LatestTask m_reader{Lane::Brief};
    QLabel* m_title;
    QLabel* m_how;
    ChoiceRow* m_brushes;
    Button* m_clear;
    Button* m_back;
    Button* m_ready;
};

} // namespace seabattle
