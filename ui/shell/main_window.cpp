#include "shell/main_window.h"

#include "game/game_screen.h"
#include "meeting/link_bar.h"
#include "shell/main_menu.h"
#include "start/home_screen.h"
#include "start/start_screen.h"
#include "widgets/focus_ring.h"
#include "widgets/held_keys.h"
#include "widgets/typing.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QVBoxLayout>

namespace seabattle {

MainWindow::MainWindow(GameHost& host, Preferences& preferences)
    : m_host(host),
      m_preferences(preferences),
      m_commands(host, preferences, *this),
      m_speaker(preferences),
      m_caller(preferences),
      m_menu(new MainMenu(m_commands, preferences, this)),
      m_linkBar(new LinkBar(host, preferences, *m_menu)),
      m_warning(plainLabel(this, 14, theme::Role::RedPen, true)),
      m_screens(new QStackedWidget(this)),
      m_home(new HomeScreen(preferences, host, this)) {
    m_warning->setObjectName("autosaveWarning");
    m_warning->setContentsMargins(12, 4, 12, 4);
    m_screens->addWidget(m_home);
    setMenuBar(m_menu);
    setCentralWidget(new QWidget(this));
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_warning);
    column->addWidget(m_screens, 1);
    new FocusRing(this);
    new KeyPlaces(this);
    new HeldKeys(this);
    setAcceptDrops(true);

    connectHome();
    connect(&host, &GameHost::began, this, &MainWindow::showGame);
    connect(&host, &GameHost::left, this, &MainWindow::showHome);
    connect(&host, &GameHost::happened, this, &MainWindow::follow);
    connect(&host, &GameHost::savingProblemChanged, this, &MainWindow::showWarnings);
    connect(&preferences, &Preferences::problemChanged, this, &MainWindow::showWarnings);
    connect(&m_caller, &Caller::problemChanged, this, &MainWindow::showWarnings);
    const auto setPace = [this] { m_host.setPause(m_preferences.choices().pause()); };
    connect(&preferences, &Preferences::paceChanged, this, setPace);
    setPace();
    const auto setViewer = [this] { m_host.setViewer(m_preferences.choices().ownSeat().id); };
    connect(&preferences, &Preferences::setupChanged, this, setViewer);
    setViewer();
    host.waitForDrawing();
    connect(&preferences, &Preferences::boardLookChanged, this, [this] { keepLetters(false); });
    connect(&preferences, &Preferences::textSizeChanged, this, &MainWindow::fitZoom);

    setWindowTitle(tr("Sea Battle"));
    showHome();

    setMinimumSize(900, 480);
    if (!restoreGeometry(preferences.choices().windowGeometry))
        takeUsualSize();
}

void MainWindow::proposeInvitation(const QString& invitation) {
    m_home->proposeInvitation(invitation);
}

void MainWindow::takeUsualSize() {
    constexpr QSize usual(1360, 780);
    const QSize room = screen()->availableSize() - QSize(6, 34);
    resize(usual.boundedTo(room));
    // Wayland does not tell what its panels take, so on a low screen they would push Play off it.
    if (QGuiApplication::platformName().startsWith("wayland") &&
        room.height() < usual.height() + 80)
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::fitZoom() {
    if (theme::setZoom(m_preferences.choices().zoomFor(size()))) {
        for (Page* page : findChildren<Page*>())
            page->rearrange();
    }
}

void MainWindow::connectHome() {
    const StartScreen* start = &m_home->start();
    connect(start, &StartScreen::todaysFleetWanted, &m_commands, &Commands::playTodaysFleet);
    connect(start, &StartScreen::playWanted, &m_commands, &Commands::play);
    connect(start, &StartScreen::variantsWanted, &m_commands, &Commands::chooseVariant);
    connect(start, &StartScreen::learnWanted, &m_commands, &Commands::learn);
    connect(m_home, &HomeScreen::puzzleSolved, this, [this] { m_speaker.play(Sound::Victory); });

    connect(&m_commands, &Commands::homeWanted, m_home, &HomeScreen::closePuzzle);
    connect(m_home, &HomeScreen::gamesWanted, &m_commands, &Commands::showGamesOf);
    connect(m_home, &HomeScreen::challengeWanted, &m_commands, &Commands::showChallenge);
    connect(&m_commands, &Commands::historyClosed, m_home, &HomeScreen::reloadTrophies);
}

void MainWindow::keepLetters(bool newGame) {
    const Perspective* game = m_host.perspective();
    const Choices& now = m_preferences.choices();
    std::optional<Alphabet> letters = newGame ? std::nullopt : now.gameAlphabet;
    if (game != nullptr && (!game->view.turns.empty() || game->terms().mending)) {
        letters = letters.value_or(game->letters.value_or(now.languageInUse().alphabet));
        m_host.commands()->noteLetters(*letters);
    }
    if (letters != now.gameAlphabet)
        m_preferences.change([letters](Choices& choices) { choices.gameAlphabet = letters; });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile() &&
        QApplication::activeModalWidget() == nullptr)
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_commands.openDropped(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::showGame(bool inReview) {
    keepLetters(true);
    GameScreen* last = std::exchange(
        m_game, new GameScreen(*m_host.perspective(), *m_host.commands(), m_preferences,
                               m_host.household().layoutsFolder(), m_screens));
    connect(m_game, &GameScreen::rematchWanted, &m_commands, &Commands::rematch);
    connect(m_game, &GameScreen::opponentWanted, &m_commands, &Commands::rematchAgainst);
    connect(m_game, &GameScreen::practiceWanted, &m_commands, &Commands::practise);
    connect(m_game, &GameScreen::challengeWanted, &m_commands, &Commands::showChallenge);
    connect(m_game, &GameScreen::newGameWanted, &m_commands, &Commands::newGame);
    connect(m_game, &GameScreen::endWanted, &m_commands, &Commands::stopWaiting);
    connect(m_game, &GameScreen::printWanted, &m_commands, &Commands::printSheets);
    connect(m_game, &GameScreen::rulesWanted, &m_commands, &Commands::showRules);
    connect(&m_commands, &Commands::reviewWanted, m_game, &GameScreen::openReview);
    m_screens->setCurrentIndex(m_screens->addWidget(m_game));
    drop(last);
    m_home->awaitReturnFrom(*m_host.perspective());
    m_game->setFocus();
    m_linkBar->begin();
    if (inReview)
        m_game->openReview();
}

void MainWindow::showHome() {
    keepLetters(true);
    drop(std::exchange(m_game, nullptr));
    m_home->setFocus();
    m_linkBar->begin();
}

void MainWindow::drop(GameScreen* screen) {
    if (screen != nullptr) {
        m_screens->removeWidget(screen);
        m_commands.disconnect(screen);
        screen->deleteLater();
    }

    m_speaker.hush();
    m_caller.hush();
    m_menu->showFor(m_host.perspective());
    showWarnings();
}

void MainWindow::follow(const GameEvents& events) {
    const Perspective& game = *m_host.perspective();
    m_game->follow(game, events);
    keepLetters(false);
    m_speaker.setUnderVoice(m_caller.speaks());
    if (!game.sheetDemanded())
        m_speaker.follow(events, game.seats.you());
    m_caller.follow(events, game);
    m_menu->showFor(&game);
    m_linkBar->follow();
}

void MainWindow::showWarnings() {
    QStringList problems{m_preferences.problem(), m_caller.problem()};
    problems.removeAll(QString());
    if (const QString why = m_host.savingProblem(); !why.isEmpty())
        problems
            << tr("The game cannot be saved automatically. Save it elsewhere from the Game menu.") +
                   ' ' + why;
    m_warning->setText(problems.join('\n').trimmed());
    m_warning->setVisible(!m_warning->text().isEmpty());
}

/// Qt takes a page with a focus proxy for a stop of its own, and so jumps back to that proxy.
bool MainWindow::focusNextPrevChild(bool next) {
    QWidget* const start = focusWidget() != nullptr ? focusWidget() : this;
    const auto after = [next](const QWidget* widget) {
        return next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    for (QWidget* stop = after(start); stop != start; stop = after(stop)) {
        if (stop->focusProxy() == nullptr && (stop->focusPolicy() & Qt::TabFocus) != 0 &&
            stop->isVisible() && stop->isEnabled() && stop->window() == this) {
            stop->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        setWindowTitle(tr("Sea Battle"));
        showWarnings();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_host.hasUnsent() && !m_mayCloseUnsent) {
        event->ignore();
        m_commands.onceSent([this] {
            m_mayCloseUnsent = true;
            QTimer::singleShot(0, this, &MainWindow::close);
        });
        return;
    }
    if (m_host.unsaved()) {
        event->ignore();
        m_commands.leaveThen([this] {
            m_host.leave();
            QTimer::singleShot(0, this, &MainWindow::close);
        });
        return;
    }
    m_host.stop();
    m_preferences.change([this](Choices& choices) { choices.windowGeometry = saveGeometry(); });
}

} // namespace seabattle
