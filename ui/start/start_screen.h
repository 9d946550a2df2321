#pragma once

#include "settings/preferences.h"
#include "start/memory_row.h"
#include "start/preset_card.h"
#include "start/resume_row.h"
#include "widgets/caption.h"
#include "widgets/choice_row.h"
#include "widgets/page.h"

class QGridLayout;
class QLineEdit;

namespace seabattle {

/// Choosing a game. Every choice goes straight into the preferences.
class StartScreen : public Page {
    Q_OBJECT

public:
    StartScreen(Preferences& preferences, const GameHost& host, QWidget* parent);

Q_SIGNALS:
    void playWanted();
    void variantsWanted();
    void learnWanted();
    void historyWanted();
    void challengeWanted();
    void resumeWanted(const QString& path);

protected:
    void retranslate() override { showChoices(); }
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A labelled line of the form.
    struct Line {
        QLabel* label;
        ChoiceRow* choices;

        void setVisible(bool visible) const {
            label->setVisible(visible);
            choices->setVisible(visible);
        }
    };

    Line addLine(QGridLayout& form, const char* name,
                 const std::function<void(Setup&, int)>& apply);
    QLayout* buildCards();
    QLayout* buildForm();
    QLayout* buildCommands();
    void edit(const std::function<void(Setup&)>& apply);
    void showChoices();
    void showBoardChoices(const Setup& setup);
    void showPlayerChoices(const Setup& setup);

    Preferences& m_preferences;
    Caption* m_title;
    ChoiceRow* m_languages;
    ResumeRow* m_resume;
    MemoryRow* m_memory;
    std::vector<PresetCard*> m_cards;
    Line m_variant{};
    Line m_size{};
    Line m_decks{};
    Line m_opponent{};
    Line m_first{};
    Line m_paper{};
    Button* m_more = nullptr;
    std::vector<Button*> m_extras;
    Caption* m_aboutOpponent = nullptr;
    QLabel* m_namesLabel = nullptr;
    std::array<QLineEdit*, 2> m_names{};
    Button* m_play = nullptr;
};

} // namespace seabattle
