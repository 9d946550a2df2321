#include "game/game_screen.h"

#include "paper/drawing_screen.h"
#include "paper/sheet_screen.h"
#include "placing/placing_tasks.h"

namespace seabattle {

GameScreen::GameScreen(const Perspective& game, GameCommands& commands, Preferences& preferences,
                       QString layoutFolder, QWidget* parent)
    : QStackedWidget(parent),
      m_game(game),
      m_commands(commands),
      m_preferences(preferences),
      m_layoutFolder(std::move(layoutFolder)),
      m_battle(new BattleScreen(game, commands, preferences, this)),
      m_curtain(new CurtainScreen(commands, preferences, this)) {
    addWidget(m_curtain);
    addWidget(m_battle);
    connect(m_battle, &BattleScreen::actionWanted, this, &GameScreen::act);
    connect(m_battle, &BattleScreen::opponentWanted, this, &GameScreen::opponentWanted);
    connect(m_battle, &BattleScreen::turnWanted, this, [this](int turn) {
        openReview();
        m_review->goTo(turn);
    });
    connect(m_battle, &BattleScreen::shotShown, this, &GameScreen::showPage);
    connect(m_battle, &BattleScreen::rulesWanted, this, &GameScreen::rulesWanted);
    showPage();
    m_intro = IntroCard::offer(game, preferences, this);
}

void GameScreen::follow(const Perspective& game, const GameEvents& events) {
    const bool wasDrawing = std::exchange(m_game, game).drawing;
    if (movesGameOn(events) || game.curtain || wasDrawing != game.drawing)
        close(std::exchange(m_placing, nullptr));
    if (m_intro &&
        (anyOf<DraftChanged, CurtainMoved, GameEnded>(events) || IntroCard::hasPlayed(game)))
        m_intro->dismiss();
    m_battle->follow(game, events);
    if (game.sheetDemanded() && anyOf<GameEnded>(events))
        openSheet(*game.sheetDemanded());
    showPage();
}

void GameScreen::showPage() {
    if (m_review != nullptr) {
        turnTo(m_review);
    } else if (m_game.curtain && currentWidget() == m_battle && m_battle->showingShot()) {
        return; // The curtain waits for the shot. Until then the boards show only what both know.
    } else if (m_game.curtain) {
        m_curtain->showCurtain(m_game);
        turnTo(m_curtain);
    } else if (m_placing != nullptr) {
        turnTo(m_placing);
    } else if (m_game.drawing) {
        openDrawing();
    } else if (m_game.must(Must::Place)) {
        openPlacing(PlacingTasks::fleet(m_game, m_layoutFolder),
                    [this](const Fleet& fleet) { m_commands.place(fleet); });
    } else {
        turnTo(m_battle);
    }
}

void GameScreen::turnTo(QWidget* page) {
    setFocusProxy(page);
    if (currentWidget() != page) {
        setCurrentWidget(page);
        page->setFocus();
    }
    if (m_intro)
        m_intro->comeForward();
}

void GameScreen::act(Action action) {
    switch (action) {
    case Action::Rematch: Q_EMIT rematchWanted(); break;
    case Action::NewGame: Q_EMIT newGameWanted(); break;
    case Action::Challenge: Q_EMIT challengeWanted(); break;
    case Action::StopWaiting: Q_EMIT endWanted(); break;
    case Action::Review: openReview(); break;
    case Action::Flee:
    case Action::Redraw: {
        PlacingScreen::Task task = PlacingTasks::flight(m_game);
        task.shuffled = action == Action::Flee;
        openPlacing(task, [this, player = m_game.decision->player](const Fleet& fleet) {
            m_commands.play({player, MoveKind::Relocate, fleet.ships.front()});
        });
        break;
    }
    case Action::Inspect: openSheet(0); break;
    case Action::InspectOther: openSheet(1); break;
    // The battle page sees to these itself.
    case Action::Peek:
    case Action::EndPeek:
    case Action::Stay:
    case Action::StopSweep:
    case Action::TakeBack:
    case Action::AskAgain:
    case Action::Forgive: break;
    }
}

template <typename Screen>
void GameScreen::openBoardPage(Screen* page) {
    connect(page, &Screen::cancelled, this, [this] {
        if (m_game.must(Must::Place) || m_game.drawing) {
            Q_EMIT newGameWanted();
        } else {
            close(std::exchange(m_placing, nullptr));
            showPage();
        }
    });
    m_placing = page;
    addWidget(page);
    turnTo(page);
}

void GameScreen::openPlacing(PlacingScreen::Task task,
                             const std::function<void(const Fleet&)>& finish) {
    auto* page = new PlacingScreen(std::move(task), m_preferences, this);
    connect(page, &PlacingScreen::finished, this, finish);
    connect(page, &PlacingScreen::draftChanged, this,
            [this](const Draft& draft) { m_commands.setDraft(draft); });
    openBoardPage(page);
}

void GameScreen::openDrawing() {
    auto* page = new DrawingScreen(m_game, m_preferences, this);
    connect(page, &DrawingScreen::printWanted, this, &GameScreen::printWanted);
    connect(page, &DrawingScreen::finished, this, [this] { m_commands.finishDrawing(); });
    openBoardPage(page);
}

void GameScreen::openSheet(int player) {
    auto* page = new SheetScreen(m_game, player, m_preferences, this);
    connect(page, &SheetScreen::finished, this,
            [this, player](const Fleet& fleet) { m_commands.inspect(player, fleet); });
    openBoardPage(page);
}

void GameScreen::openReview() {
    if (m_review != nullptr || !m_game.terms().review)
        return;
    close(std::exchange(m_placing, nullptr));
    m_commands.markAssisted();
    // Whoever comes back from the review may not be who was behind the curtain.
    m_commands.hideSecrets();
    m_review = new ReviewScreen(m_game, m_preferences, this);
    connect(m_review, &ReviewScreen::retryWanted, this, &GameScreen::practiceWanted);
    connect(m_review, &ReviewScreen::closeWanted, this, [this] {
        close(std::exchange(m_review, nullptr));
        showPage();
    });
    addWidget(m_review);
    showPage();
}

void GameScreen::close(QWidget* page) {
    if (page == nullptr)
        return;
    turnTo(m_curtain);
    removeWidget(page);
    page->disconnect(this);
    page->deleteLater();
}

} // namespace seabattle
