#pragma once

#include "history/history_reader.h"
#include "history/trophy_shelf.h"
#include "settings/preferences.h"
#include "widgets/controls.h"
#include "widgets/page.h"

namespace seabattle {

/// What one person has won. It opens on the present player, and the tables lie behind it.
class TrophiesPage : public Page {
    Q_OBJECT

public:
    TrophiesPage(Household household, const Preferences& preferences, QWidget* parent);

    void reload() { m_reader.reload(); }

Q_SIGNALS:
    void gamesWanted(const seabattle::PlayerId& player);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { m_reader.stopRating(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    const Profile& shown() const;
    void showPerson();
    void showAim();

    const Preferences& m_preferences;
    HistoryReader m_reader;
    std::optional<Profile> m_other; ///< Shown in place of the present player.
    std::vector<Played> m_games;
    LatestTask m_deedReader{Lane::Disk};
    TrophyShelf* m_shelf;
    Button* m_myGames;
    Button* m_everyone;
};

} // namespace seabattle
