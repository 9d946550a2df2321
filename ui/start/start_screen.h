#pragma once

#include "settings/preferences.h"
#include "start/opponent_card.h"
#include "start/player_chip.h"
#include "start/preset_card.h"
#include "start/unfinished_row.h"
#include "widgets/choice_row.h"
#include "widgets/page.h"
#include <QCheckBox>

namespace seabattle {

/// A game, an opponent, Play. Every choice goes straight into the preferences.
class StartScreen : public Page {
    Q_OBJECT

public:
    StartScreen(SeatedPlayers& players, GameHost& host, QWidget* parent);

    UnfinishedRow& unfinished() const { return *m_unfinished; }

Q_SIGNALS:
    void playWanted();
    void variantsWanted();
    void todaysFleetWanted();
    void learnWanted();

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // In reading order, which is the order of Tab.

    QLayout* buildPresets();
    QLayout* buildOpponents();
    QLayout* buildFoot();
    void edit(const std::function<void(Setup&)>& apply);
    void showSetup();

    void showSizes(const Setup& setup);

    Preferences& m_preferences;
    SeatedPlayers& m_players;
    QLabel* m_chooseGame = nullptr;
    Button* m_learn = nullptr;
    Button* m_today = nullptr;
    Button* m_more = nullptr;
    std::vector<PresetCard*> m_presets;
    QLabel* m_chooseOpponent = nullptr;
    std::vector<OpponentCard*> m_opponents;

    ChoiceRow* m_sizes = nullptr;
    ChoiceRow* m_variant = nullptr;
    QCheckBox* m_weapons = nullptr;
    Button* m_options = nullptr;
    QLabel* m_note = nullptr;
    PlayerChip* m_second = nullptr;
    Button* m_play = nullptr;
    UnfinishedRow* m_unfinished = nullptr;
};

} // namespace seabattle
