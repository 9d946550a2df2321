#pragma once

#include "settings/preferences.h"
#include "start/opponent_card.h"
#include "start/preset_card.h"
#include "start/resume_row.h"
#include "widgets/caption.h"
#include "widgets/choice_row.h"
#include "widgets/page.h"

class QLineEdit;

namespace seabattle {

/// A game, an opponent, Play. Every choice goes straight into the preferences.
class StartScreen : public Page {
    Q_OBJECT

public:
    StartScreen(Preferences& preferences, const GameHost& host, QWidget* parent);

    /// Reads the medals from the history again.
    void reloadTrophies();

Q_SIGNALS:
    void playWanted();
    void variantsWanted();
    void learnWanted();
    void historyWanted();
    void challengeWanted();
    void resumeWanted(const QString& path);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // In reading order, which is the order of Tab.
    QLayout* buildHeader();
    QLayout* buildPresets();
    QLayout* buildOpponents();
    QLayout* buildFoot();
    void edit(const std::function<void(Setup&)>& apply);
    void showSetup();
    void showNames(const Setup& setup);
    void showSizes(const Setup& setup);
    void showTrophies();

    Preferences& m_preferences;
    PlayerData m_data;
    Trophies m_trophies;
    QString m_trophiesOf;
    LatestTask m_trophyReader{Lane::Disk};
    Caption* m_title = nullptr;
    std::array<QLineEdit*, 2> m_names{};
    QLabel* m_wins = nullptr;
    ChoiceRow* m_languages = nullptr;
    std::vector<Button*> m_extras;
    QLabel* m_chooseGame = nullptr;
    Button* m_more = nullptr;
    std::vector<PresetCard*> m_presets;
    QLabel* m_chooseOpponent = nullptr;
    std::vector<OpponentCard*> m_opponents;
    ResumeRow* m_resume = nullptr;
    ChoiceRow* m_sizes = nullptr;
    ChoiceRow* m_variant = nullptr;
    Button* m_options = nullptr;
    QLabel* m_onPaper = nullptr;
    Button* m_play = nullptr;
};

} // namespace seabattle
