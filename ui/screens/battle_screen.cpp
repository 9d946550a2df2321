#include "screens/battle_screen.h"

#include "coach/challenge_dialog.h"
#include "dialogs/dialogs.h"
#include "dialogs/envelope_dialog.h"
#include "engine/dutchman.h"
#include "paper/paper_text.h"
#include "text/names.h"
#include <QRandomGenerator>
#include <QShortcut>

namespace seabattle {

BattleScreen::BattleScreen(Session& session, Preferences& preferences, QWidget* parent)
    : BoardsPage(parent),
      m_session(session),
      m_preferences(preferences),
      m_view(session.view()),
      m_aiming(session),
      m_answering(session),
      m_actions(new ActionBar(this)),
      m_fireControl(new FireControl(this)),
      m_panel(new SidePanel(session.rules(), this)) {
    connectBoard(0);
    connectBoard(1);
    connectPanel();
    const auto redraw = [this] { showView(m_view); };
    connect(m_actions, &ActionBar::triggered, this, &BattleScreen::act);
    connect(&m_aiming, &Aiming::warned, &banner(), &Banner::setWarning);
    connect(&m_aiming, &Aiming::picksChanged, this, redraw);
    connect(&m_answering, &Answering::warned, &banner(), &Banner::setWarning);
    connect(&m_answering, &Answering::outlineChanged, this, &BattleScreen::showBoards);
    connect(m_fireControl, &FireControl::cellTyped, this, &BattleScreen::choose);
    connect(m_fireControl, &FireControl::fireWanted, this, &BattleScreen::fire);
    connect(m_fireControl, &FireControl::warned, &banner(), &Banner::setWarning);
    connect(m_fireControl, &FireControl::dismissed, this, redraw);
    connect(m_fireControl, &FireControl::arrowPressed, this, [this] {
        if (const auto board = activeBoard())
            side(*board).board->setFocus(Qt::TabFocusReason);
    });
    auto* fireKeys = new QShortcut(this);
    fireKeys->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(fireKeys, &QShortcut::activated, m_fireControl, &FireControl::submit);
    showView(m_view);
}

void BattleScreen::connectBoard(int board) {
    const BoardWidget* widget = side(board).board;
    connect(widget, &BoardWidget::chosen, this, &BattleScreen::choose);
    connect(widget, &BoardWidget::clickedWhileIdle, this, [this] {
        if (activeBoard()) {
            banner().setWarning(tr("Use the other board: its title is highlighted."));
        } else if (must(Must::Answer)) {
            pointToAnswers();
        }
    });
    connect(widget, &BoardWidget::swept, &m_aiming, &Aiming::sweep);
    connect(widget, &BoardWidget::typed, this, [this](const QString& text) {
        if (must(Must::Answer))
            m_panel->answerPad().type(text);
        else
            m_fireControl->type(text);
    });
    connect(widget, &BoardWidget::pencilled, this,
            [this, board](Cell cell) { pencil(board, cell); });
}

void BattleScreen::connectPanel() {
    m_panel->setTitle(m_session.title(), m_session.practice());
    connect(&m_panel->answerPad(), &AnswerPad::overlooked, this, &BattleScreen::pointToAnswers);
    connect(&m_panel->answerPad(), &AnswerPad::answered, &m_answering, &Answering::answer);
    connect(&m_panel->coach(), &CoachBar::used, &m_session, &Session::markAssisted);
    connect(&m_panel->coach(), &CoachBar::changed, this, [this] {
        showStory();
        showBoards();
    });
    connect(m_panel, &SidePanel::rulesWanted, this, &BattleScreen::rulesWanted);
    connect(m_panel, &SidePanel::envelopeWanted, this,
            [this] { new EnvelopeDialog(m_session, this); });
    connect(m_panel, &SidePanel::lit, this, [this](int board, const CellSet& cells) {
        m_lit = {};
        m_lit[board] = cells;
        showBoards();
    });
}

void BattleScreen::pointToAnswers() {
    banner().setWarning(tr("Answer first, with the buttons on the right."));
    setFocus();
}

bool BattleScreen::peeking() const {
    return m_session.hotSeat() && m_view.player && m_view.pending &&
           m_view.pending->must == Must::Fire;
}

std::optional<Decision> BattleScreen::decision() const {
    const auto& pending = m_view.pending;
    if (!pending || m_session.seats()[pending->player].level || peeking())
        return {};
    const bool needsNoSecret = pending->must == Must::Fire || m_view.onPaper[pending->player];
    return needsNoSecret || m_view.player == pending->player ? pending : std::nullopt;
}

std::optional<int> BattleScreen::activeBoard() const {
    const auto next = decision();
    if (must(Must::Fire))
        return opponentOf(next->player);
    return next && (next->discloses() || m_answering.needsOutline()) ? std::optional(next->player)
                                                                     : std::nullopt;
}

void BattleScreen::showView(PlayerView view) {
    const bool newTurn = view.turns.size() > m_view.turns.size();
    if (view.player != m_view.player) {
        for (int board = 0; board < 2; ++board)
            side(board).board->forgetPointer();
        m_fireControl->clear();
    }
    if (view.turns != m_view.turns || view.pending != m_view.pending) {
        m_aiming.clear();
        m_answering.reset();
        m_lit = {};
    }
    m_view = std::move(view);
    const Choices& choices = m_preferences.choices();
    m_labels = m_preferences.labelsFor(m_view.rules);
    m_charts = {Chart(m_view.rules, m_view.eventsOn(0)), Chart(m_view.rules, m_view.eventsOn(1))};
    m_answering.setLabels(m_labels);
    if (must(Must::Fire))
        m_aiming.begin(*decision(), m_charts[*activeBoard()], m_labels, choices.markBorder);

    if (coached())
        m_panel->coach().follow(m_view.eventsOn(opponentOf(*m_view.player)),
                                must(Must::Fire) ? decision()->count : 0, m_labels,
                                m_session.assisted());
    m_panel->coach().setVisible(coached() && !must(Must::Answer));

    for (int board = 0; board < 2; ++board) {
        side(board).board->setGrid(m_view.rules, m_labels, choices.lettersAtSide);
        side(board).showFleet(m_view, m_charts[board], Names::ofFleet(m_session.seats(), board));
        if (newTurn && choices.pace != Pace::Instant && !choices.reducedMotion)
            side(board).board->splash(cellsOf(m_view.turns.back(), board));
    }
    showStory();
    showBoards();
    showControls();
    arrange();
}

void BattleScreen::showStory() {
    const auto& seats = m_session.seats();
    const Narrator narrator(m_view, seats, m_labels);
    banner().setHeadline(peeking() ? tr("This is your fleet. Hide it when you are done.")
                                   : narrator.headline(),
                         !m_view.pending || !seats[m_view.pending->player].level);
    banner().setNews(news(narrator));

    const std::vector<LogLine> findings = PaperText::findings(m_view, narrator, m_labels);
    m_panel->showGame(m_view, seats, m_session.score(),
                      findings.empty() ? narrator.log() : findings);
    const QStringList seals = m_session.seals();
    m_panel->showSeal(seals.value(seals.size() - 1));
    m_panel->showNotices(m_view.outcome ? std::vector<Notice>()
                                        : Notices::of(m_view, seats, m_labels));
    if (must(Must::Answer))
        m_panel->answerPad().ask(*decision(), m_charts[decision()->player].evidence, m_labels);
    m_panel->setAnswering(must(Must::Answer));
}

QString BattleScreen::news(const Narrator& narrator) const {
    const auto challengers = m_session.challengersShots();
    if (QString verdict = PaperText::verdict(m_view, m_session.seats()); !verdict.isEmpty())
        return verdict;
    if (QString advice = m_panel->coach().advice(); coached() && !advice.isEmpty())
        return advice;
    if (challengers && m_view.player && (m_view.outcome || m_view.turns.empty()))
        return ChallengeDialog::comparison(*challengers, m_view);
    if (!m_view.turns.empty() || !decision())
        return narrator.news();
    return m_view.onPaper[decision()->player]
               ? tr("Draw your fleet on a sheet first. The Game menu can print one.")
               : FireControl::advice(m_view.rules);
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
        if (coached() && board != m_view.player)
            m_panel->coach().draw(picture, m_charts[board]);
        side(board).board->setMode(markChoices(picture, board));
        side(board).board->setPicture(picture);
        side(board).setTarget(board == activeBoard() ||
                              (must(Must::Answer) && board == decision()->player));
    }
}

BoardWidget::Mode BattleScreen::markChoices(BoardPicture& picture, int board) const {
    using enum BoardWidget::Mode;
    if (board != activeBoard())
        return Idle;
    if (must(Must::Fire)) {
        picture.marks[Mark::Picked] = CellSet(m_aiming.picks());
        return m_view.rules.relocation ? Sweep : Aim;
    }
    if (m_answering.needsOutline())
        m_answering.drawOutline(picture);
    else if (const auto& waters = m_view.waters[board])
        picture.marks[Mark::Choice] = CellSet(waters->disclosable(must(Must::DiscloseMine)));
    return Pick;
}

std::vector<ActionBar::Action> BattleScreen::offeredActions() const {
    using enum ActionBar::Action;
    if (peeking())
        return {EndPeek};
    std::vector<ActionBar::Action> actions;
    if (m_view.outcome)
        actions = {Rematch, Review, NewGame};
    else if (must(Must::Relocate))
        actions = {Flee, Stay, Redraw};
    else if (m_session.hotSeat() && !m_view.player && !m_view.onPaper[m_view.pending->player])
        actions = {Peek};
    if (m_view.outcome && m_view.player && !m_view.onPaper[*m_view.player])
        actions.push_back(Challenge);
    for (int player = 0; player < 2; ++player) {
        if (m_view.outcome && m_view.onPaper[player] && !m_view.rules.relocation)
            actions.push_back(player == 0 ? Inspect : InspectOther);
    }
    if (!m_session.sweepOf(0).empty() || !m_session.sweepOf(1).empty())
        actions.push_back(StopSweep);
    if (m_session.canTakeBack() != Session::TakeBack::Nothing)
        actions.push_back(TakeBack);
    return actions;
}

void BattleScreen::showControls() {
    const auto next = decision();
    const bool typing = m_fireControl->isAncestorOf(window()->focusWidget());
    if (m_view.onPaper[0] && m_view.onPaper[1])
        m_actions->setSheetOwners(
            {Names::ofPlayer(m_session.seats(), 0), Names::ofPlayer(m_session.seats(), 1)});
    m_actions->offer(offeredActions());

    const bool needsButton = m_view.outcome || peeking() || must(Must::Relocate);
    m_fireControl->setVisible(!needsButton && !must(Must::Answer));
    m_fireControl->setLabels(m_labels);
    if (next && next->discloses())
        m_fireControl->expectDisclosure();
    else if (must(Must::Fire) && m_view.rules.firesSalvos())
        m_fireControl->expectSalvo(countOf(m_aiming.picks()), m_aiming.picksNeeded());
    else
        m_fireControl->expectShot(must(Must::Fire));

    // The keyboard follows the game, but is left alone while the same board is the target.
    QWidget* target = m_focused == side(0).board ? m_focused : side(1).board;
    if (needsButton)
        target = m_actions;
    else if (must(Must::Answer))
        target = &m_panel->answerPad();
    else if (activeBoard())
        target = side(*activeBoard()).board;
    setFocusProxy(target);
    const bool moved = std::exchange(m_focused, target) != target;
    if (isVisible() && (must(Must::Answer) || (moved && (needsButton || !typing))))
        setFocus();
}

void BattleScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BattleScreen::arrange() {
    // The lone person's own fleet is always on the left.
    Bar bar = arrangeBoards(*m_panel, m_session.seats()[0].level ? 1 : 0);
    const bool alone = m_fireControl->isHidden() && !must(Must::Answer);
    if (!alone)
        bar.whole.setRight(bar.right.left() - 8);
    m_fireControl->setGeometry(bar.right);
    m_actions->setGeometry(bar.whole);
    m_actions->setCentred(alone);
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
    case Review: Q_EMIT reviewWanted(); break;
    case Challenge: Q_EMIT challengeWanted(); break;
    case Inspect: Q_EMIT inspectionWanted(0); break;
    case InspectOther: Q_EMIT inspectionWanted(1); break;
    case TakeBack: takeBack(); break;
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

void BattleScreen::takeBack() {
    if (m_session.canTakeBack() == Session::TakeBack::ShotsToo)
        Dialogs::confirm(this,
                         tr("You have fired since that answer. Take your own shots back too?"),
                         tr("Take back"), [this] { m_session.takeBack(); });
    else
        m_session.takeBack();
}

void BattleScreen::choose(Cell cell) {
    const auto board = activeBoard();
    if (!board)
        return;
    if (must(Must::Fire))
        m_aiming.choose(cell);
    else if (must(Must::Answer))
        m_answering.toggleDeck(cell);
    else if (m_view.onPaper[*board])
        m_answering.disclose(cell);
    else if (!m_session.play({*board, MoveKind::Disclose, {cell}}))
        banner().setWarning(tr("Choose one of the framed cells on your own board."));
}

void BattleScreen::fire() {
    const auto board = activeBoard();
    if (!board)
        return;
    if (must(Must::Fire) && m_view.rules.firesSalvos())
        m_aiming.fireSalvo();
    else if (const auto cell = side(*board).board->pointed())
        choose(*cell);
    else
        banner().setWarning(tr("Click a cell, or type its letter and number."));
}

void BattleScreen::pencil(int board, Cell cell) {
    if (m_view.outcome || m_view.waters[board] || side(board).board->picture().settles(cell))
        return;
    const Guesses& guesses = m_session.guesses(board);
    std::optional<Guess> next = Guess::Ship;
    if (const auto found = guesses.find(cell); found != guesses.end())
        next = found->second == Guess::Ship ? std::optional(Guess::Water) : std::nullopt;
    m_session.setGuess(board, cell, next);
}

} // namespace seabattle
