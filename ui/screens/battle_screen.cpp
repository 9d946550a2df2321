#include "screens/battle_screen.h"

#include "engine/dutchman.h"
#include "text/names.h"

#include <QRandomGenerator>
#include <QShortcut>

namespace seabattle {

BattleScreen::BattleScreen(Session& session, Preferences& preferences, QWidget* parent)
    : Page(parent),
      m_session(session),
      m_preferences(preferences),
      m_view(session.view()),
      m_banner(new Banner(this)),
      m_sides{FleetSide(0, this), FleetSide(1, this)},
      m_actions(new ActionBar(this)),
      m_fireControl(new FireControl(this)),
      m_panel(new SidePanel(session.rules(), this)) {
    connectBoard(0);
    connectBoard(1);
    connect(m_actions, &ActionBar::triggered, this, &BattleScreen::act);
    connect(m_fireControl, &FireControl::cellTyped, this, &BattleScreen::choose);
    connect(m_fireControl, &FireControl::fireWanted, this, &BattleScreen::fire);
    connect(m_fireControl, &FireControl::warned, m_banner, &Banner::setWarning);
    connect(m_fireControl, &FireControl::dismissed, this, [this] { showView(m_view); });
    connect(m_fireControl, &FireControl::arrowPressed, this, [this] {
        if (const auto board = activeBoard())
            m_sides[*board].board->setFocus(Qt::TabFocusReason);
    });
    connect(m_panel, &SidePanel::rulesWanted, this, &BattleScreen::rulesWanted);
    connect(m_panel, &SidePanel::lit, this, [this](int board, const CellSet& cells) {
        m_lit = {};
        m_lit[board] = cells;
        showBoards();
    });
    auto* fireKeys = new QShortcut(this);
    fireKeys->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(fireKeys, &QShortcut::activated, m_fireControl, &FireControl::submit);
    showView(m_view);
}

void BattleScreen::connectBoard(int board) {
    const BoardWidget* widget = m_sides[board].board;
    connect(widget, &BoardWidget::chosen, this, &BattleScreen::choose);
    connect(widget, &BoardWidget::clickedWhileIdle, this, [this] {
        if (activeBoard())
            m_banner->setWarning(tr("Use the other board: its title is highlighted."));
    });
    connect(widget, &BoardWidget::swept, this, &BattleScreen::sweep);
    connect(widget, &BoardWidget::typed, m_fireControl, &FireControl::type);
    connect(widget, &BoardWidget::pencilled, this,
            [this, board](Cell cell) { pencil(board, cell); });
}

bool BattleScreen::peeking() const {
    return m_session.hotSeat() && m_view.player && m_view.pending &&
           m_view.pending->must == Must::Fire;
}

std::optional<Decision> BattleScreen::decision() const {
    const auto& pending = m_view.pending;
    if (!pending || m_session.seats()[pending->player].level || peeking())
        return {};
    return pending->must == Must::Fire || m_view.player == pending->player ? pending : std::nullopt;
}

std::optional<int> BattleScreen::activeBoard() const {
    const auto next = decision();
    if (next && next->must == Must::Fire)
        return opponentOf(next->player);
    return next && next->discloses() ? std::optional(next->player) : std::nullopt;
}

CellSet BattleScreen::markedCells() const {
    return m_preferences.choices().markBorder ? m_charts[*activeBoard()].emptyBorder() : CellSet();
}

CellSet BattleScreen::openCells() const {
    return m_charts[*activeBoard()].evidence.unfired() - markedCells();
}

int BattleScreen::picksNeeded() const {
    return std::min(decision()->count, openCells().size());
}

void BattleScreen::showView(PlayerView view) {
    const bool newTurn = view.turns.size() > m_view.turns.size();
    if (view.player != m_view.player) {
        for (const FleetSide& side : m_sides)
            side.board->forgetPointer();
        m_fireControl->clear();
    }
    m_view = std::move(view);
    m_labels = m_preferences.labelsFor(m_view.rules);
    m_charts = {Chart(m_view.rules, m_view.eventsOn(0)), Chart(m_view.rules, m_view.eventsOn(1))};
    if (newTurn) {
        m_picks.clear();
        m_lit = {};
    } else if (activeBoard()) {
        std::erase_if(m_picks, [open = openCells()](Cell cell) { return !open.contains(cell); });
    }
    for (int board = 0; board < 2; ++board) {
        m_sides[board].board->setGrid(m_view.rules, m_labels,
                                      m_preferences.choices().lettersAtSide);
        m_sides[board].showFleet(m_view, m_charts[board], Names::ofFleet(m_session.seats(), board));
        if (newTurn && m_preferences.choices().pace != Pace::Instant)
            m_sides[board].board->splash(cellsOf(m_view.turns.back(), board));
    }
    const Narrator narrator(m_view, m_session.seats(), m_labels);
    m_banner->setHeadline(peeking() ? tr("This is your fleet. Hide it when you are done.")
                                    : narrator.headline(),
                          !m_view.pending || !m_session.seats()[m_view.pending->player].level);
    m_banner->setNews(m_view.turns.empty() && !m_view.outcome && activeBoard()
                          ? FireControl::advice(m_view.rules)
                          : narrator.news());
    m_panel->showGame(m_view, m_session.seats(), m_session.score(), narrator.log());
    showBoards();
    showControls();
    arrange();
}

void BattleScreen::showBoards() {
    for (int board = 0; board < 2; ++board) {
        BoardPicture picture =
            pictureOf(m_view, board, m_charts[board], m_preferences.choices().markBorder);
        picture.lit = m_lit[board];
        picture.marks[Mark::Queued] = CellSet(m_session.sweepOf(opponentOf(board)));
        for (const auto& [cell, guess] : m_session.guesses(board)) {
            if (!m_view.outcome && !picture.settles(cell))
                picture.marks[guess == Guess::Ship ? Mark::GuessShip : Mark::GuessWater].insert(
                    cell);
        }
        auto mode = BoardWidget::Mode::Idle;
        if (board == activeBoard() && decision()->discloses()) {
            mode = BoardWidget::Mode::Pick;
            picture.marks[Mark::Choice] =
                CellSet(m_view.waters[board]->disclosable(decision()->must == Must::DiscloseMine));
        } else if (board == activeBoard()) {
            mode = m_view.rules.relocation ? BoardWidget::Mode::Sweep : BoardWidget::Mode::Aim;
            picture.marks[Mark::Picked] = CellSet(m_picks);
        }
        m_sides[board].board->setPicture(picture);
        m_sides[board].board->setMode(mode);
        m_sides[board].setTarget(board == activeBoard());
    }
}

void BattleScreen::showControls() {
    using enum ActionBar::Action;
    const auto next = decision();
    const bool relocating = next && next->must == Must::Relocate;
    const bool typing = m_fireControl->isAncestorOf(window()->focusWidget());
    std::vector<ActionBar::Action> actions;
    if (m_view.outcome)
        actions = {Rematch, NewGame};
    else if (peeking())
        actions = {EndPeek};
    else if (relocating)
        actions = {Flee, Stay, Redraw};

    else if (m_session.hotSeat() && !m_view.player)
        actions = {Peek};
    if (!peeking() && !(m_session.sweepOf(0).empty() && m_session.sweepOf(1).empty()))
        actions.push_back(StopSweep);
    m_actions->offer(actions);

    const bool needsButton = m_view.outcome || peeking() || relocating;
    m_fireControl->setVisible(!needsButton);
    m_fireControl->setLabels(m_labels);
    if (next && next->discloses())
        m_fireControl->expectDisclosure();
    else if (next && next->must == Must::Fire && m_view.rules.firesSalvos())
        m_fireControl->expectSalvo(countOf(m_picks), picksNeeded());
    else
        m_fireControl->expectShot(next.has_value());

    // The keyboard follows the game, but is left alone while the same board is the target.
    const auto board = needsButton
                           ? std::nullopt
                           : std::optional(activeBoard().value_or(m_focusedBoard.value_or(1)));
    setFocusProxy(board ? static_cast<QWidget*>(m_sides[*board].board) : m_actions);
    if (std::exchange(m_focusedBoard, board) != board && isVisible() && (needsButton || !typing))
        setFocus();
}

void BattleScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BattleScreen::arrange() {
    constexpr int barHeight = 38;
    const int panelWidth = std::clamp(width() * 21 / 100, 256, 380);
    const int pageWidth = width() - panelWidth;
    m_panel->setGeometry(pageWidth, 0, panelWidth, height());

    const BoardGeometry& grid = m_sides[0].board->grid();
    const int above = 6 + Banner::usualHeight + FleetSide::titleHeight;
    const int rosterHeight = std::clamp(height() / (grid.down() > 15 ? 15 : 11), 42, 90);
    const int room = height() - above - rosterHeight - barHeight - 14;
    // Between the boards: a blank column, and the second board's labels.
    const int columns = 2 * grid.across() + 3;
    const int cell = std::max(8, std::min((pageWidth - 16) / columns, room / (grid.down() + 1)));
    const int gap = (pageWidth - 16) / cell - columns > 2 ? 3 : 2;
    const int spare = room - (grid.down() + 1) * cell;
    const int boardWidth = grid.across() * cell;
    const QPoint left((pageWidth - 2 * boardWidth - gap * cell + cell / 2) / 2,
                      above + cell + spare / 3);
    const QPoint right = left + QPoint(boardWidth + gap * cell, 0);
    // The lone person's own fleet is always on the left.
    const int leftBoard = m_session.seats()[0].level ? 1 : 0;
    m_sides[leftBoard].place(left, cell, rosterHeight);
    m_sides[opponentOf(leftBoard)].place(right, cell, rosterHeight);
    m_banner->setGeometry(8, 6 + spare / 6, pageWidth - 16, Banner::usualHeight);
    setRuling(left, cell);

    const int barTop = left.y() + grid.down() * cell + rosterHeight + 8 + spare / 6;
    const int fireLeft = std::min(right.x(), right.x() + boardWidth - 380);
    m_fireControl->setGeometry(fireLeft, barTop, right.x() + boardWidth - fireLeft, barHeight);
    const int actionsRight = m_fireControl->isHidden() ? pageWidth - left.x() : fireLeft - 8;
    m_actions->setGeometry(left.x(), barTop, actionsRight - left.x(), barHeight);
    m_actions->setCentred(m_fireControl->isHidden());
}

void BattleScreen::act(ActionBar::Action action) {
    using enum ActionBar::Action;
    const Decision next = m_view.pending.value_or(Decision{});
    switch (action) {
    case Peek: Q_EMIT peekWanted(next.player); break;
    case EndPeek: Q_EMIT peekWanted({}); break;
    case Redraw: Q_EMIT redrawWanted(); break;
    case Rematch: Q_EMIT rematchWanted(); break;
    case NewGame: Q_EMIT newGameWanted(); break;
    case StopSweep: m_session.stopSweeps(); break;
    case Stay: m_session.play({next.player, MoveKind::Relocate}); break;
    case Flee: {
        Random random(QRandomGenerator::global()->generate64());
        const CellSet& fired = m_view.waters[next.player]->fired();
        m_session.play({next.player, MoveKind::Relocate,
                        randomRelocation(m_view.rules, fired, next.count, random)});
    }
    }
}

void BattleScreen::choose(Cell cell) {
    if (!activeBoard())
        return;
    if (decision()->discloses())
        disclose(cell);
    else if (markedCells().contains(cell))
        m_banner->setWarning(
            tr("No ship can be at %1: it is next to a sunk one.").arg(m_labels.name(cell)));
    else if (!openCells().contains(cell))
        m_banner->setWarning(tr("You have already fired at %1.").arg(m_labels.name(cell)));
    else if (m_view.rules.firesSalvos())
        togglePick(cell);
    else
        m_session.play({decision()->player, MoveKind::Fire, {cell}});
}

void BattleScreen::disclose(Cell cell) {
    if (!m_session.play({decision()->player, MoveKind::Disclose, {cell}}))
        m_banner->setWarning(tr("Choose one of the framed cells on your own board."));
}

void BattleScreen::togglePick(Cell cell) {
    if (std::erase(m_picks, cell) == 0) {
        if (countOf(m_picks) >= picksNeeded()) {
            m_banner->setWarning(
                tr("Every shot is aimed. Fire, or click a target to take it back."));
            return;
        }
        m_picks.push_back(cell);
    }
    showView(m_view);
}

void BattleScreen::fire() {
    const auto board = activeBoard();
    if (!board)
        return;
    if (decision()->discloses() || !m_view.rules.firesSalvos()) {
        if (const auto cell = m_sides[*board].board->pointed())
            choose(*cell);
        else
            m_banner->setWarning(tr("Click a cell, or type its letter and number."));
    } else if (const int missing = picksNeeded() - countOf(m_picks); missing > 0) {
        m_banner->setWarning(tr("Pick %n more cell(s) first.", nullptr, missing));
    } else {
        Cells shots = m_picks;
        const Cells surplus = markedCells().cells();
        shots.insert(shots.end(), surplus.begin(),
                     surplus.begin() + decision()->count - countOf(m_picks));
        m_session.play({decision()->player, MoveKind::Fire, shots});
    }
}

void BattleScreen::sweep(Cells cells) {
    CellSet open = openCells();
    // Each cell once, though the drag may cross itself.
    std::erase_if(cells, [&open](Cell cell) {
        const bool taken = !open.contains(cell);
        open.erase(cell);
        return taken;
    });
    m_session.sweep(cells);
}

void BattleScreen::pencil(int board, Cell cell) {
    if (m_view.waters[board] || m_sides[board].board->picture().settles(cell))
        return;
    const Guesses& guesses = m_session.guesses(board);
    std::optional<Guess> next = Guess::Ship;
    if (const auto found = guesses.find(cell); found != guesses.end())
        next = found->second == Guess::Ship ? std::optional(Guess::Water) : std::nullopt;
    m_session.setGuess(board, cell, next);
}

} // namespace seabattle
