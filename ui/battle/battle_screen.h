#pragma once

#include "battle/battle_bar.h"
#include "battle/battle_input.h"
#include "battle/battle_marks.h"
#include "battle/side_panel.h"
#include "board/boards_page.h"
#include "effects/effects_layer.h"
#include "ending/confetti.h"
#include "settings/preferences.h"

namespace seabattle {

/// Shows a Perspective as two boards with their controls, in battle and after it.
class BattleScreen : public BoardsPage {
    Q_OBJECT

public:
    BattleScreen(Perspective game, GameCommands& commands, const Preferences& preferences,
                 QWidget* parent);

    /// Redraws what these events have changed.
    void follow(const Perspective& game, const GameEvents& events);

    /// Whether a shot is still being shown.
    bool showingShot() const { return m_effects->playing(); }

Q_SIGNALS:
    void shotShown();
    /// For the actions that lead to another page or another game.
    void actionWanted(seabattle::Action action);
    void rulesWanted();
    void opponentWanted(seabattle::Level level);
    void turnWanted(int turn);

protected:
    void retranslate() override { showAll(); }
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectBoard(int board);
    void connectPanel();
    void connectFireControl();
    void connectWeapons();
    void playEffects(const GameEvents& events, const std::vector<DeducedBoard>& before);
    Stage stageOf(const Effect& effect) const;
    void light(int board, const CellSet& cells);
    void pointAt(int board, int piece);
    void offerMending(const LogLine& line);
    void showAll();
    QString remarkOf(int player) const;
    void showStory();
    void showBoards();
    void markHunt(BoardPicture& picture) const;
    void showControls();
    void arrange();
    void act(Action action);
    void pointToAnswers();

    Perspective m_game;
    GameCommands& m_commands;
    const Preferences& m_preferences;
    Labels m_labels;
    BattleInput m_input;
    BattleMarks m_marks;
    BattleBar m_bar;
    SidePanel* m_panel;
    EffectsLayer* m_effects;
    Confetti* m_confetti;
    bool m_holdingNews = false;   ///< Until a shell lands.
    QStringList m_seals;          ///< Each as it was first shown.
    QWidget* m_focused = nullptr; ///< Where the game last sent the keyboard.
};

} // namespace seabattle
