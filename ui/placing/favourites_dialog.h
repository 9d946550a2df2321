#pragma once

#include "board/still_board.h"
#include "settings/choices.h"
#include "storage/favourites.h"
#include "widgets/game_dialog.h"

class QLineEdit;
class QListWidget;

namespace seabattle {

/// Keeps the layout on the board as a favourite, or offers those kept before.
class FavouritesDialog : public GameDialog {
    Q_OBJECT

public:
    FavouritesDialog(Favourites favourites, const Rules& rules, const Choices& choices,
                     Layout current, QWidget* parent);

Q_SIGNALS:
    void chosen(const seabattle::Fleet& fleet);

private:
    void reload();
    void showEntries(int damaged);
    void showEntry();
    void keep();
    void use();
    void remove();

    Favourites m_favourites;
    Rules m_rules;
    Labels m_labels;
    Layout m_current;
    std::vector<Favourites::Entry> m_entries;
    QListWidget* m_list;
    StillBoard* m_board;
    QLineEdit* m_name;
    QLabel* m_status = nullptr;
    Button* m_keep = nullptr;
    Button* m_use = nullptr;
    Button* m_remove = nullptr;
};

} // namespace seabattle
