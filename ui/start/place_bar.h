#pragma once

#include "start/player_chip.h"
#include "widgets/caption.h"
#include "widgets/controls.h"

namespace seabattle {

enum class Place { Battle, Voyage, Puzzles, Friends, Trophies };

/// The top of the home screen: the title, the places, who is playing, and the language.
class PlaceBar : public QWidget {
    Q_OBJECT

public:
    PlaceBar(SeatedPlayers& players, QWidget* parent);

    void showPlace(Place place);
    void showFriendsWaiting(int count);

Q_SIGNALS:
    void placeWanted(seabattle::Place place);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { fitTitle(); }
    void resizeEvent(QResizeEvent* /*event*/) override { fitTitle(); }

private:
    void retranslate();
    void fitTitle();
    void chooseLanguage();

    Preferences& m_preferences;
    Caption* m_title;
    std::array<Button*, 5> m_places; ///< By Place.
    PlayerChip* m_player;
    Button* m_language;
    int m_friendsWaiting = 0;
};

} // namespace seabattle
