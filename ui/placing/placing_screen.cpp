#include "placing/placing_screen.h"

#include "record/fleet_text.h"
#include "text/names.h"
#include "text/rules_text.h"

#include "placing/favourites_dialog.h"
#include "placing/placing_advice.h"
#include "placing/rating_dialog.h"
#include "placing/shape_choices.h"
#include "widgets/dialogs.h"
#include "widgets/second_click.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>

namespace seabattle {
namespace {

CellSet deniedBy(const PlacingScreen::Task& task) {
    return task.isFlight() ? task.shots->marks.at(Mark::Miss) | task.shots->marks.at(Mark::Hit)
                           : CellSet();
}

} // namespace

PlacingScreen::PlacingScreen(Task task, Preferences& preferences, QWidget* parent)
    : BoardPage(parent),
      m_task(std::move(task)),
      m_preferences(preferences),
      m_editor(m_task.rules, m_task.draft, deniedBy(m_task)),
      m_title(plainLabel(&margin(), 19, theme::Role::Ink, true)),
      m_rules(plainLabel(&margin(), 14, theme::Role::Pencil)),
      m_dock(new PieceTray(&margin())),
      m_picker(new PieceTray(&margin())),
      m_menu(new QMenu(this)) {
    m_dock->setObjectName("dock");
    m_picker->setObjectName("picker");
    buildMenu();
    buildMargin();
    m_input = std::make_unique<PlacingInput>(m_editor, *this, board(), *m_dock);
    m_input->addPicker(*m_picker);

    connect(&m_editor, &FleetEditor::changed, this, &PlacingScreen::showDraft);
    connect(&m_editor, &FleetEditor::draftChanged, this,
            [this] { Q_EMIT draftChanged(m_editor.draft()); });
    connect(&preferences, &Preferences::boardLookChanged, this, &PlacingScreen::applyPreferences);
    addClipboardKeys();
    applyPreferences();
    if (m_task.shuffled)
        m_editor.shuffle(Style::Uniform);
}

PlacingScreen::~PlacingScreen() {
    if (m_task.secret && !m_onClipboard.isEmpty() &&
        QGuiApplication::clipboard()->text() == m_onClipboard)
        QGuiApplication::clipboard()->setText({});
}

void PlacingScreen::addClipboardKeys() {
    connect(new QShortcut(QKeySequence::Copy, this), &QShortcut::activated, this, [this] {
        const QString text = FleetText::write(m_editor.draft().layout, board().labels());
        if (!text.isEmpty())
            QGuiApplication::clipboard()->setText(m_onClipboard = text);
        banner().setNews(text.isEmpty() ? tr("There is nothing on the board to copy.")
                                        : tr("Your fleet is copied as text."));
    });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, [this] {
        m_onClipboard = QGuiApplication::clipboard()->text();
        m_editor.paste(m_onClipboard, board().labels(),
                       [this](const QString& why) { banner().setWarning(why); });
    });
}

Button* PlacingScreen::addTool(const char* name, const QList<QKeySequence>& keys,
                               const std::function<void()>& action) {
    auto* button = new Button(name, &margin());
    button->setRepeatable();

    button->setToolTip(keys.front().toString(QKeySequence::NativeText));
    connect(button, &Button::clicked, this, action);
    auto* shortcut = new QShortcut(button);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, button, &Button::click);
    return button;
}

QAction* PlacingScreen::addRareTool(const char* name, const QList<QKeySequence>& keys,
                                    const std::function<void()>& action) {
    auto* tool = new QAction(this);
    tool->setObjectName(name);
    tool->setShortcuts(keys);
    connect(tool, &QAction::triggered, this, action);
    m_menu->addAction(tool);
    addAction(tool); // Its keys work while the menu is closed.
    return tool;
}

void PlacingScreen::buildMenu() {
    m_menu->setObjectName("moreMenu");
    m_rate = addRareTool("rate", {Qt::SHIFT | Qt::Key_F5}, [this] {
        connect(new RatingDialog(m_editor.rules(), m_editor.draft().layout, m_task.opposition,
                                 m_preferences.choices(), this),
                &RatingDialog::chosen, &m_editor, &FleetEditor::lay);
    });
    m_favourites = addRareTool("favourites", {Qt::Key_F8}, [this] { openFavourites(); });
    m_last = addRareTool("lastFleet", {Qt::CTRL | Qt::Key_F8},
                         [this] { m_editor.lay(*m_task.lastFleet); });
    m_menu->addSeparator();
    m_turn = addRareTool("turnShip", {Qt::Key_Insert}, [this] { m_editor.turnLatest(); });
    m_mirror = addRareTool("mirror", {Qt::SHIFT | Qt::Key_F8}, [this] { m_editor.mirror({}); });
    m_fill = addRareTool("fill", {Qt::Key_F6},
                         [this] { m_editor.fillRest(m_preferences.choices().style); });
    m_clear = addRareTool("clear", {Qt::Key_F7}, [this] { m_editor.clear(); });
    m_redo = addRareTool("redo",
                         {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                          Qt::ALT | Qt::SHIFT | Qt::Key_Backspace},
                         [this] { m_editor.history().redo(); });
    m_redo->setEnabled(false);
    connect(&m_editor.history(), &QUndoStack::canRedoChanged, m_redo, &QAction::setEnabled);
    m_menu->addSeparator();
    m_styles = m_menu->addMenu(QString());
    auto* group = new QActionGroup(m_styles);
    for (const Style style : {Style::Uniform, Style::Edge, Style::Perelman, Style::Spread}) {
        QAction* choice = group->addAction(m_styles->addAction(QString()));
        choice->setCheckable(true);
        choice->setChecked(style == m_preferences.choices().style);
        connect(choice, &QAction::triggered, this, [this, style] {
            m_preferences.change([style](Choices& choices) { choices.style = style; });
        });
    }
    m_rate->setVisible(!m_task.isFlight());
    m_favourites->setVisible(m_task.favourites.has_value());
    m_last->setVisible(m_task.lastFleet.has_value());
    m_mirror->setVisible(m_task.rules.shapes != Shapes::Straight);
    m_styles->menuAction()->setVisible(!m_task.isFlight());
}

void PlacingScreen::buildMargin() {
    m_shuffle = addTool("shuffle", {Qt::Key_F5},
                        [this] { m_editor.shuffle(m_preferences.choices().style); });
    m_undo = addTool("undo", {Qt::CTRL | Qt::Key_Z, Qt::ALT | Qt::Key_Backspace},
                     [this] { m_editor.history().undo(); });
    m_undo->setEnabled(false);
    connect(&m_editor.history(), &QUndoStack::canUndoChanged, m_undo, &Button::setEnabled);
    m_more = new Button("more", &margin());
    connect(m_more, &Button::clicked, this, [this] {
        const QSize size = m_menu->sizeHint();
        m_menu->popup(m_more->mapToGlobal(QPoint(m_more->width() - size.width(), -size.height())));
    });
    m_back = new Button("back", &margin());
    connect(m_back, &Button::clicked, this, &PlacingScreen::cancelled);
    m_ready = new Button("ready", &margin(), Button::Kind::Primary);
    theme::sizeText(*m_ready, 20);
    ignoreSecondClickOn(*m_ready);
    connect(m_ready, &Button::clicked, this, &PlacingScreen::finish);
    giveCtrlEnter(*m_ready);
    m_picker->setVisible(m_task.rules.shapes != Shapes::Straight);

    auto* column = new QVBoxLayout(&margin());
    column->setContentsMargins(18, 14, 14, 14);
    column->setSpacing(8);
    column->addWidget(m_title);
    column->addWidget(m_rules);
    column->addWidget(m_dock, m_task.rules.ships.size() > 1 ? 3 : 1);
    column->addWidget(m_picker, 2);
    using Row = std::vector<Button*>;
    QWidget* before = m_picker;
    for (const Row& tools : {Row{m_shuffle, m_undo, m_more}, Row{m_back, m_ready}}) {
        auto* row = new QHBoxLayout;
        for (Button* tool : tools) {
            row->addWidget(tool, tool == m_shuffle || tool == m_ready ? 1 : 0);
            setTabOrder(std::exchange(before, tool), tool);
        }
        column->addLayout(row);
    }
    setTabOrder(&board(), m_dock);
}

void PlacingScreen::applyPreferences() {
    const Rules& rules = m_editor.rules();
    const Choices& choices = m_preferences.choices();
    board().setGrid(rules, m_preferences.labelsFor(rules), choices.lettersAtSide);
    banner().setHeadline(m_task.headline());
    board().setAccessibleName(m_task.headline());
    m_dock->setAccessibleName(tr("Ships to place"));
    m_pickerDecks = -1;
    m_title->setText(m_task.shots ? Names::ofPiece(rules, 0) : Names::ofGame(rules, m_task.title));
    m_rules->setText(RulesText::placing(rules));
    //: Fleets that the player has kept.
    m_favourites->setText(tr("Favourites"));
    //: A button that turns a ship round.
    m_turn->setText(tr("Turn"));
    m_last->setText(tr("My last fleet"));
    //: A button that mirrors a ship.
    m_mirror->setText(tr("Flip"));
    m_rate->setText(tr("Rate my fleet"));
    //: A button that opens a list of rarer tools.
    m_more->setText(tr("More…"));
    m_shuffle->setText(m_task.isFlight() ? tr("Flee somewhere else") : tr("Shuffle"));
    m_fill->setText(m_task.isFlight() ? tr("Finish the ship") : tr("Fill the rest"));
    //: A button that takes every ship off the board.
    m_clear->setText(tr("Clear"));
    m_undo->setText(tr("Undo"));
    m_redo->setText(tr("Redo"));
    //: A button that goes to the page before.
    m_back->setText(tr("Back"));
    m_styles->setTitle(tr("How Shuffle places the ships"));
    for (int style = 0; style < m_styles->actions().size(); ++style)
        m_styles->actions()[style]->setText(Names::of(static_cast<Style>(style)));
    arrange();
    showDraft();
}

void PlacingScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PlacingScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_editor.placing())
        m_editor.stopPlacing();
    else if (event->key() == Qt::Key_Escape && m_task.shots)
        Q_EMIT cancelled();
    else
        Page::keyPressEvent(event);
}

void PlacingScreen::arrange() {
    for (Button* button : {m_shuffle, m_undo, m_more})
        button->setMinimumHeight(theme::zoomed(48));
    for (Button* button : {m_back, m_ready})
        button->setMinimumHeight(theme::zoomed(60));
    const int cell = arrangeBoard();
    m_dock->setLargestCell(std::max(cell, 36));
    m_picker->setLargestCell(theme::zoomed(28));
}

void PlacingScreen::showDraft() {
    const Draft& draft = m_editor.draft();
    const auto& carry = m_editor.carry();
    BoardPicture picture = m_task.shots.value_or(BoardPicture{});
    picture.marks[Mark::Deck] = CellSet(draft.sketch);
    picture.keepOut = m_editor.keepOut();
    std::vector<PieceTray::Item> docked;
    for (int i = 0; i < countOf(draft.layout); ++i) {
        const Piece& piece = draft.layout[i];
        const bool inHand = carry && carry->piece == i;
        if (piece.placed())
            picture.figures.push_back({piece.kind, piece.cells, inHand ? Look::Faint : Look::Afloat,
                                       classOfPiece(m_editor.rules(), i)});
        docked.push_back({piece.kind,
                          piece.decks,
                          piece.placed() || inHand ? Look::Faint : Look::Afloat,
                          Names::ofPiece(m_editor.rules(), i),
                          0,
                          {},
                          classOfPiece(m_editor.rules(), i)});
    }
    if (carry && carry->over)
        picture.preview = {draft.layout[carry->piece].kind, m_editor.landing(),
                           m_editor.problem() ? Look::Refused : Look::Allowed,
                           classOfPiece(m_editor.rules(), carry->piece)};
    if (const auto cell = m_editor.turnHandle())
        picture.marks[Mark::TurnHandle].insert(*cell);
    board().setPicture(picture);
    m_dock->setItems(docked);

    const bool complete = isComplete(draft.layout);
    m_fill->setEnabled(!complete);
    m_rate->setEnabled(complete);
    if (m_task.isFlight())
        m_ready->setText(complete ? tr("Flee here!") : tr("Fill in and flee"));
    else
        m_ready->setText(complete ? tr("Ready!") : tr("Fill in and go"));
    showShapes();
    if (const QString words = m_words.follow(board().labels()); !words.isEmpty())
        banner().tell(words);
    PlacingAdvice::show(m_editor, banner());
    if (m_task.isFlight() && complete && !carry && !m_editor.problem())
        banner().setNews(tr("Your ship will flee to this place. You can still change it."));
}

void PlacingScreen::showShapes() {
    const auto ship = m_editor.shipToDraw();
    const int decks = ship ? m_editor.draft().layout[*ship].decks : 0;
    if (std::exchange(m_pickerDecks, decks) == decks)
        return;
    std::vector<PieceTray::Item> items;
    for (const Cells& shape : ship ? shapeChoices(decks) : std::vector<Cells>())
        //: %1 is its number in a list.
        items.push_back({.decks = decks,
                         .look = Look::Allowed,
                         .name = tr("shape %1").arg(items.size() + 1),
                         .shape = shape,
                         .shipClass = classOfPiece(m_editor.rules(), *ship)});
    m_picker->setFocusPolicy(items.empty() ? Qt::NoFocus : Qt::TabFocus);
    m_picker->setItems(items);
    m_picker->setAccessibleName(tr("Shapes"));
}

void PlacingScreen::openFavourites() {
    m_editor.cancelCarry();
    const Rules& rules = m_editor.rules();
    connect(new FavouritesDialog(*m_task.favourites, rules, m_preferences.choices(),
                                 m_editor.draft().layout, this),
            &FavouritesDialog::chosen, &m_editor, &FleetEditor::lay);
}

void PlacingScreen::finish() {
    m_editor.cancelCarry();
    const auto done = [this] { Q_EMIT finished(toFleet(m_editor.draft().layout)); };
    const bool complete = isComplete(m_editor.draft().layout);
    if (complete && !m_editor.placing())
        done();
    else
        m_editor.fillRest(m_preferences.choices().style, done);
}

} // namespace seabattle
