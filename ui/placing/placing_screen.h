#pragma once

#include "board/board_page.h"
#include "engine/coach/searchers.h"
#include "placing/placing_input.h"
#include "placing/placing_words.h"
#include "settings/preferences.h"
#include "storage/favourites.h"
#include "widgets/controls.h"

class QMenu;

namespace seabattle {

/// Laying out a fleet, or redrawing a ship that moves.
class PlacingScreen : public BoardPage {
    Q_OBJECT

public:
    struct Task {
        Rules rules;
        Draft draft;
        std::function<QString()> headline;
        /// For a redraw: the shots that the ship must avoid, and its trace.
        std::optional<BoardPicture> shots;
        std::optional<Favourites> favourites;
        QString title;
        std::optional<Fleet> lastFleet;
        bool secret = false;   ///< The other player comes to this screen next.
        bool shuffled = false; ///< It opens with a random layout.
        Opposition opposition;

        bool isFlight() const { return shots.has_value(); }
    };

    PlacingScreen(Task task, Preferences& preferences, QWidget* parent);
    ~PlacingScreen() override;

Q_SIGNALS:
    void draftChanged(const seabattle::Draft& draft);
    void finished(const seabattle::Fleet& fleet);
    void cancelled();

protected:
    void retranslate() override { applyPreferences(); }
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildMargin();
    Button* addTool(const char* name, const QList<QKeySequence>& keys,
                    const std::function<void()>& action);
    QAction* addRareTool(const char* name, const QList<QKeySequence>& keys,
                         const std::function<void()>& action);
    void buildMenu();
    void addClipboardKeys();
    void applyPreferences();
    void arrange();
    void showDraft();
    void showShapes();
    void openFavourites();
    void finish();

    Task m_task;
    Preferences& m_preferences;
    FleetEditor m_editor;
    PlacingWords m_words{m_editor};
    QString m_onClipboard; ///< What was last copied or pasted here.
    QLabel* m_title;
    QLabel* m_rules;
    PieceTray* m_dock;
    PieceTray* m_picker;
    int m_pickerDecks = 0;
    QMenu* m_menu; ///< The rarer tools, behind More.
    QMenu* m_styles = nullptr;
    QAction* m_fill = nullptr;
    QAction* m_clear = nullptr;
    QAction* m_favourites = nullptr;
    QAction* m_last = nullptr;
    QAction* m_turn = nullptr;
    QAction* m_mirror = nullptr;
    QAction* m_rate = nullptr;
    QAction* m_redo = nullptr;
    Button* m_shuffle = nullptr;
    Button* m_undo = nullptr;
    Button* m_more = nullptr;
    Button* m_back = nullptr;
    Button* m_ready = nullptr;
    std::unique_ptr<PlacingInput> m_input;
};

} // namespace seabattle
