#pragma once

#include "settings/preferences.h"
#include "storage/household.h"
#include "widgets/face_row.h"
#include "widgets/game_dialog.h"

class QLineEdit;
class QListWidget;

namespace seabattle {

/// Chooses who takes a seat, and renames, merges or removes the player who has it.
class PlayerDialog : public GameDialog {
    Q_OBJECT

public:
    PlayerDialog(int seat, Preferences& preferences, Household household, QWidget* parent);

private:
    const Profile& present() const { return m_preferences.choices().setup.players[m_seat]; }
    QString typedName() const;
    /// The player, other than the present one, who has the typed name.
    const Profile* namesake() const;
    void showKnown();
    void showCommands();
    void takeTyped();
    void take(const Profile& player);
    void merge();
    void remove();
    /// Runs `work` on the disk, seats `player` if there is one, and closes.
    void finish(const std::function<void()>& work, const std::optional<Profile>& player);

    int m_seat;
    Preferences& m_preferences;
    Household m_household;
    Roster m_roster;
    std::vector<Profile> m_listed;
    QLabel* m_knownTitle;
    QListWidget* m_known;
    QLineEdit* m_name;
    QLabel* m_question = nullptr;
    FaceRow* m_faces = nullptr;
    Button* m_rename = nullptr;
    Button* m_merge = nullptr;
    Button* m_remove = nullptr;
    Button* m_take = nullptr;
};

} // namespace seabattle
