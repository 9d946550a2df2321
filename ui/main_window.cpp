#include "main_window.h"

#include "dialogs/dialogs.h"
#include "record/saved_game.h"
#include "screens/game_screen.h"
#include "screens/start_screen.h"
#include "settings_menus.h"
#include "text/names.h"

#include "coach/challenge_dialog.h"
#include "coach/learn_dialog.h"
#include "history/history_dialog.h"
#include "house_rules/variants_dialog.h"
#include "print/print_dialog.h"
#include "widgets/focus_ring.h"
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QScreen>
#include <QShortcut>
#include <QVBoxLayout>

namespace seabattle {

MainWindow::MainWindow(Preferences& preferences, const QString& dataFolder)
    : m_preferences(preferences),
      m_dataFolder(dataFolder),
      m_autosaves(dataFolder + "/unfinished"),
      m_memory(dataFolder + "/fleets"),
      m_history(dataFolder + "/history"),
      m_speaker(preferences),
      m_screens(new QStackedWidget(this)),
      m_start(new StartScreen(preferences, m_autosaves, m_memory, this)),
      m_autosaveWarning(plainLabel(this, 14, theme::redPen, true)) {
    m_autosaveWarning->setObjectName("autosaveWarning");
    m_autosaveWarning->setContentsMargins(12, 4, 12, 4);
    m_screens->addWidget(m_start);
    setCentralWidget(new QWidget(this));
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_autosaveWarning);
    column->addWidget(m_screens, 1);
    buildMenus();
    new FocusRing(this);

    connect(m_start, &StartScreen::playWanted, this, &MainWindow::play);
    connect(m_start, &StartScreen::variantsWanted, this,
            [this] { new VariantsDialog(m_preferences, m_dataFolder + "/rules", this); });
    connect(m_start, &StartScreen::learnWanted, this, &MainWindow::learn);
    connect(m_start, &StartScreen::historyWanted, this, &MainWindow::showHistory);
    connect(m_start, &StartScreen::challengeWanted, this, &MainWindow::showChallenge);
    connect(m_start, &StartScreen::resumeWanted, this,
            [this](const QString& path) { load(path, path); });
    connect(&preferences, &Preferences::changed, this, &MainWindow::refresh);
    refresh();
    m_start->setFocus();

    setMinimumSize(960, 600);
    if (!restoreGeometry(preferences.choices().windowGeometry))
        resize(QSize(1360, 780).boundedTo(screen()->availableSize() - QSize(6, 34)));
}

QAction* MainWindow::addCommand(QMenu* menu, const char* name, const char* text,
                                const QList<QKeySequence>& keys, void (MainWindow::*command)()) {
    QAction* action = menu->addAction(QString());
    action->setObjectName(name);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, command);
    m_texts.emplace_back(action, text);
    return action;
}

void MainWindow::buildMenus() {
    const auto addMenu = [this](const char* name, const char* title) {
        QMenu* menu = menuBar()->addMenu(QString());
        menu->setObjectName(name);
        m_texts.emplace_back(menu->menuAction(), title);
        return menu;
    };
    // Each command has a key that is not a letter, for keyboards with no Latin layout.
    QMenu* game = addMenu("gameMenu", QT_TR_NOOP("&Game"));
    addCommand(game, "newGameCommand", QT_TR_NOOP("New game"), {Qt::Key_F2, Qt::CTRL | Qt::Key_N},
               &MainWindow::showStart);
    m_gameCommands.push_back(addCommand(game, "rematchCommand", QT_TR_NOOP("Rematch"),
                                        {Qt::SHIFT | Qt::Key_F2}, &MainWindow::rematch));
    game->addSeparator();
    addCommand(game, "open", QT_TR_NOOP("Open…"), {Qt::Key_F3, Qt::CTRL | Qt::Key_O},
               &MainWindow::open);
    m_gameCommands.push_back(addCommand(game, "save", QT_TR_NOOP("Save…"),
                                        {Qt::Key_F4, Qt::CTRL | Qt::Key_S}, &MainWindow::save));
    addCommand(game, "printSheets", QT_TR_NOOP("Print sheets…"),
               {Qt::CTRL | Qt::Key_P, Qt::SHIFT | Qt::Key_F4}, &MainWindow::printSheets);
    game->addSeparator();
    m_review = addCommand(game, "reviewCommand", QT_TR_NOOP("Review"), {Qt::SHIFT | Qt::Key_F9},
                          &MainWindow::review);
    addCommand(game, "historyCommand", QT_TR_NOOP("History…"), {Qt::SHIFT | Qt::Key_F3},
               &MainWindow::showHistory);
    addCommand(game, "challengeCommand", QT_TR_NOOP("Challenge…"), {Qt::SHIFT | Qt::Key_F7},
               &MainWindow::showChallenge);
    game->addSeparator();
    m_resign = addCommand(game, "resign", QT_TR_NOOP("Resign…"), {Qt::Key_F9}, &MainWindow::resign);
    addCommand(game, "quit", QT_TR_NOOP("Quit"), {Qt::CTRL | Qt::Key_Q, Qt::CTRL | Qt::Key_F4},
               &MainWindow::quit);

    // A menu's letter cannot be typed under every layout.
    connect(new QShortcut(Qt::Key_F10, this), &QShortcut::activated, this,
            [this, game] { menuBar()->setActiveAction(game->menuAction()); });

    const auto fillOnShow = [this](QMenu* menu, void (*fill)(QMenu&, Preferences&)) {
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
            qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            menu->clear();
            fill(*menu, m_preferences);
        });
    };
    fillOnShow(addMenu("viewMenu", QT_TR_NOOP("&View")), SettingsMenus::fillView);
    fillOnShow(addMenu("settingsMenu", QT_TR_NOOP("&Settings")), SettingsMenus::fillSettings);

    QMenu* help = addMenu("helpMenu", QT_TR_NOOP("&Help"));
    addCommand(help, "rulesCommand", QT_TR_NOOP("Rules"), {Qt::Key_F1}, &MainWindow::showRules);
    addCommand(help, "learnCommand", QT_TR_NOOP("Learn"), {Qt::SHIFT | Qt::Key_F6},
               &MainWindow::learn);
    addCommand(help, "keys", QT_TR_NOOP("Mouse and keys"), {Qt::SHIFT | Qt::Key_F1},
               &MainWindow::showKeys);
    addCommand(help, "about", QT_TR_NOOP("About Sea Battle"), {}, &MainWindow::showAbout);
}

Session* MainWindow::session() const {
    return m_game != nullptr ? &m_game->session() : nullptr;
}

void MainWindow::refresh() {
    setWindowTitle(tr("Sea Battle"));
    for (const auto& [action, text] : m_texts)
        action->setText(tr(text));
    const Session* game = session();
    for (QAction* action : m_gameCommands)
        action->setEnabled(game != nullptr);
    m_resign->setEnabled(game != nullptr && game->underWay());
    m_review->setEnabled(game != nullptr && (game->underWay() || game->over()));
    QStringList problems{m_preferences.problem()};
    if (game != nullptr && !game->autosaveProblem().isEmpty())
        problems
            << tr("The game cannot be saved automatically. Save it elsewhere from the Game menu.") +
                   ' ' + game->autosaveProblem();
    m_autosaveWarning->setText(problems.join('\n').trimmed());
    m_autosaveWarning->setVisible(!m_autosaveWarning->text().isEmpty());
}

void MainWindow::begin(GameRecord record, const QString& autosavePath, const QString& historyId) {
    auto claim = Autosaves::claim(autosavePath);
    auto next = std::make_unique<Session>(std::move(record), autosavePath, m_memory);
    next->keepIn(m_history, historyId);
    leaveGame();
    m_claim = std::move(claim);
    m_speaker.begin(next->view());
    m_game = new GameScreen(std::move(next), m_preferences, this, m_dataFolder + "/layouts");
    connect(m_game, &GameScreen::rematchWanted, this, &MainWindow::rematch);
    connect(m_game, &GameScreen::practiceWanted, this, &MainWindow::beginAnother);
    connect(m_game, &GameScreen::challengeWanted, this, &MainWindow::showChallenge);
    connect(m_game, &GameScreen::newGameWanted, this, &MainWindow::showStart);
    connect(m_game, &GameScreen::rulesWanted, this, &MainWindow::showRules);
    connect(session(), &Session::changed, this, &MainWindow::refresh);
    connect(session(), &Session::changed, &m_speaker,
            [this, game = session()] { m_speaker.follow(game->view()); });
    connect(session(), &Session::autosaveProblemChanged, this, &MainWindow::refresh);
    connect(session(), &Session::notRemembered, this, [this](const QString& why) {
        Dialogs::complain(this, tr("Admiral could not make a note of your fleet."), why);
    });
    m_screens->setCurrentIndex(m_screens->addWidget(m_game));
    m_game->setFocus();
    refresh();
}

void MainWindow::leaveGame() {
    if (GameScreen* leaving = std::exchange(m_game, nullptr)) {
        leaving->session().stop();
        m_screens->removeWidget(leaving);
        leaving->deleteLater();
        m_claim.reset();
    }
}

void MainWindow::askBeforeLeaving(const std::function<void()>& leave) {
    if (m_game != nullptr && session()->unsaved())
        Dialogs::confirm(this,
                         tr("This game could not be saved and will be lost. Leave it anyway?"),
                         tr("Leave"), leave);
    else
        leave();
}

bool MainWindow::load(const QString& path, const QString& autosavePath, const QString& historyId) {
    try {
        begin(SavedGame::load(path), autosavePath, historyId);
        return true;
    } catch (const Refusal& refusal) {
        Dialogs::complain(this, tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(path)),
                          refusal.message);
        return false;
    }
}

void MainWindow::openFile(const QString& path) {
    load(path, m_autosaves.newPath());
}

void MainWindow::play() {
    const Setup& setup = m_preferences.choices().setup;
    GameRecord record = newRecord(setup.ruleSet().rules, setup.seats(), setup.first);
    record.title = setup.ruleSet().name;
    begin(setup.onPaper ? onPaper(record) : record, m_autosaves.newPath());
}

void MainWindow::showStart() {
    askBeforeLeaving([this] {
        leaveGame();
        m_start->setFocus();
        refresh();
    });
}

void MainWindow::beginAnother(const GameRecord& record) {
    askBeforeLeaving([this, record] { begin(record, m_autosaves.newPath()); });
}

void MainWindow::rematch() {
    beginAnother(session()->rematch());
}

void MainWindow::review() {
    if (session()->over() || session()->assisted())
        m_game->openReview();
    else
        Dialogs::confirm(m_game,
                         tr("The game is not over, so a review makes it count as assisted."),
                         tr("Review"), [this] { m_game->openReview(); });
}

void MainWindow::showHistory() {
    connect(new HistoryDialog(m_history, m_preferences, this), &HistoryDialog::reviewWanted, this,
            [this](const QString& id) {
                askBeforeLeaving([this, id] {
                    if (load(m_history.pathOf(id), m_autosaves.newPath(), id))
                        m_game->openReview();
                });
            });
}

void MainWindow::showChallenge() {
    connect(
        new ChallengeDialog(m_game != nullptr ? session()->challengeToSet() : std::nullopt, this),
        &ChallengeDialog::taken, this, [this](const Challenge& challenge) {
            beginAnother(recordFor(challenge, m_preferences.choices().setup.names[0]));
        });
}

void MainWindow::learn() {
    new LearnDialog(m_preferences.labelsFor({}), this);
}

void MainWindow::open() {
    askBeforeLeaving([this] {
        Dialogs::chooseFileToOpen(this, [this](const QString& path) { openFile(path); });
    });
}

void MainWindow::save() {
    Dialogs::chooseFileToSave(m_game, [this](const QString& path) {
        try {
            session()->saveAs(path);
        } catch (const Refusal& refusal) {
            Dialogs::complain(this,
                              tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)),
                              refusal.message);
        }
    });
}

void MainWindow::resign() {
    const PlayerView view = session()->view();
    const int player = view.player.value_or(view.pending->player);
    const QString question =
        session()->hotSeat()
            ? tr("%1, do you resign this game?").arg(Names::ofPlayer(session()->seats(), player))
            : tr("Do you resign this game?");
    Dialogs::confirm(m_game, question, tr("Resign"),
                     [this, player] { session()->play({player, MoveKind::Resign}); });
}

void MainWindow::quit() {
    close();
}

RuleSet MainWindow::rulesInForce() const {
    return m_game != nullptr ? RuleSet{session()->title(), session()->rules()}
                             : m_preferences.choices().setup.ruleSet();
}

void MainWindow::printSheets() {
    const RuleSet set = rulesInForce();
    new PrintDialog(
        {set, m_preferences.labelsFor(set.rules), m_preferences.choices().lettersAtSide}, this);
}

void MainWindow::showRules() {
    Dialogs::showRules(this, rulesInForce().rules);
}

void MainWindow::showKeys() {
    Dialogs::showKeys(this);
}

void MainWindow::showAbout() {
    Dialogs::showAbout(this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_game != nullptr && session()->unsaved()) {
        event->ignore();
        askBeforeLeaving([this] {
            leaveGame();
            QTimer::singleShot(0, this, &MainWindow::close);
        });
        return;
    }
    if (m_game != nullptr)
        session()->stop();
    m_preferences.change([this](Choices& choices) { choices.windowGeometry = saveGeometry(); });
}

} // namespace seabattle
