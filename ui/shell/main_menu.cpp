#include "shell/main_menu.h"

#include "menus/settings_menus.h"

#include <QEvent>
#include <QShortcut>

namespace seabattle {

MainMenu::MainMenu(Commands& commands, Preferences& preferences, QWidget* parent)
    : QMenuBar(parent), m_commands(commands) {
    addGameMenu();
    const auto fillOnShow = [&](QMenu* menu, void (*fill)(QMenu&, Preferences&)) {
        connect(menu, &QMenu::aboutToShow, this, [&preferences, menu, fill] {
            qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            menu->clear();
            fill(*menu, preferences);
        });
    };
    QMenu* view = addTitled("viewMenu", QT_TR_NOOP("&View"));
    fillOnShow(view, SettingsMenus::fillView);
    // It belongs to the window, for the menu is made anew each time.
    QAction* fullScreen = parent->addAction(QString());
    fullScreen->setObjectName("fullScreen");
    fullScreen->setShortcut(Qt::Key_F11);
    fullScreen->setCheckable(true);
    m_texts.emplace_back(fullScreen, QT_TR_NOOP("Full screen"));
    connect(fullScreen, &QAction::triggered, parent,
            [parent] { parent->setWindowState(parent->windowState() ^ Qt::WindowFullScreen); });
    connect(view, &QMenu::aboutToShow, this, [view, fullScreen, parent] {
        fullScreen->setChecked(parent->isFullScreen());
        view->addAction(fullScreen);
    });
    fillOnShow(addTitled("settingsMenu", QT_TR_NOOP("&Settings")), SettingsMenus::fillSettings);

    QMenu* help = addTitled("helpMenu", QT_TR_NOOP("&Help"));
    addCommand(help, "rulesCommand", QT_TR_NOOP("Rules"), {Qt::Key_F1}, &Commands::showRules);
    addCommand(help, "learnCommand", QT_TR_NOOP("How to play"), {Qt::SHIFT | Qt::Key_F6},
               &Commands::learn);
    addCommand(help, "keys", QT_TR_NOOP("Mouse and keys"), {Qt::SHIFT | Qt::Key_F1},
               &Commands::showKeys);
    addCommand(help, "about", QT_TR_NOOP("About Sea Battle"), {}, &Commands::showAbout);
    retranslate();
}

void MainMenu::addGameMenu() {
    // Each command has a key that is not a letter, for keyboards with no Latin layout.
    QMenu* game = addTitled("gameMenu", QT_TR_NOOP("&Game"));
    addCommand(game, "newGameCommand",
               /*: Leads to the first page. An unfinished game is kept. */ QT_TR_NOOP("Home"),
               {Qt::Key_F2, Qt::CTRL | Qt::Key_N}, &Commands::newGame);
    m_rematch = addCommand(game, "rematchCommand", QT_TR_NOOP("Play again"),
                           {Qt::SHIFT | Qt::Key_F2}, &Commands::rematch);
    game->addSeparator();
    addCommand(game, "open", QT_TR_NOOP("Open…"), {Qt::Key_F3, Qt::CTRL | Qt::Key_O},
               &Commands::open);
    m_save = addCommand(game, "save", QT_TR_NOOP("Save…"), {Qt::Key_F4, Qt::CTRL | Qt::Key_S},
                        &Commands::save);
    addCommand(game, "printSheets", QT_TR_NOOP("Print sheets…"),
               {Qt::CTRL | Qt::Key_P, Qt::SHIFT | Qt::Key_F4}, &Commands::printSheets);
    game->addSeparator();
    //: Going through a game move by move.
    m_review = addCommand(game, "reviewCommand", QT_TR_NOOP("Review"), {Qt::SHIFT | Qt::Key_F9},
                          &Commands::review);
    addCommand(game, "historyCommand", QT_TR_NOOP("My games…"), {Qt::SHIFT | Qt::Key_F3},
               &Commands::showHistory);
    addCommand(game, "challengeCommand", QT_TR_NOOP("Challenge…"), {Qt::SHIFT | Qt::Key_F7},
               &Commands::showChallenge);
    game->addSeparator();
    m_foul = addCommand(game, "foul", QT_TR_NOOP("Foul play…"), {Qt::CTRL | Qt::Key_F9},
                        &Commands::callFoul);
    m_resign = addCommand(game, "resign", QT_TR_NOOP("Give up…"), {Qt::Key_F9}, &Commands::resign);
    addCommand(game, "quit", QT_TR_NOOP("Quit"), {Qt::CTRL | Qt::Key_Q, Qt::CTRL | Qt::Key_F4},
               &Commands::quit);

    // A menu's letter cannot be typed under every layout.
    connect(new QShortcut(Qt::Key_F10, parentWidget()), &QShortcut::activated, this,
            [this, game] { setActiveAction(game->menuAction()); });
}

QMenu* MainMenu::addTitled(const char* name, const char* title) {
    QMenu* menu = addMenu(QString());
    menu->setObjectName(name);
    m_texts.emplace_back(menu->menuAction(), title);
    return menu;
}

QAction* MainMenu::addCommand(QMenu* menu, const char* name, const char* text,
                              const QList<QKeySequence>& keys, void (Commands::*command)()) {
    QAction* action = menu->addAction(QString());
    action->setObjectName(name);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, &m_commands, command);
    m_texts.emplace_back(action, text);
    return action;
}

void MainMenu::showFor(const Perspective* game) {
    m_foul->setVisible(game != nullptr && game->mayCallFoul());
    m_save->setEnabled(game != nullptr);
    m_rematch->setEnabled(game != nullptr && game->mayRematch());
    m_resign->setEnabled(game != nullptr && game->mayResign());
    m_review->setEnabled(game != nullptr && game->mayReview());
}

void MainMenu::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QMenuBar::changeEvent(event);
}

void MainMenu::retranslate() {
    for (const auto& [action, text] : m_texts)
        action->setText(tr(text));
}

} // namespace seabattle
