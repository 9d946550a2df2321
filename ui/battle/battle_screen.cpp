#include "battle/battle_screen.h"

#include "battle/battle_story.h"
#include "battle/fair_play_dialog.h"
#include "paper/mend_dialog.h"
#include "text/remarks.h"
#include "widgets/dialogs.h"
#include "widgets/typing.h"

#include "voyage/setting_out.h"
#include <QShortcut>

namespace seabattle {

BattleScreen::BattleScreen(Perspective game, GameCommands& commands, const Preferences& preferences,
                           QWidget* parent)
    : BoardsPage(parent),
      m_game(std::move(game)),
      m_commands(commands),
      m_preferences(preferences),
      m_input(m_game, commands),
      m_marks(m_game, preferences),
      m_bar(m_game, m_input, this),
      m_panel(new SidePanel(m_game.rules(), this)),
      m_effects(new EffectsLayer([this](const Effect& effect) { return stageOf(effect); }, this)),
      m_confetti(new Confetti(this)),
      m_seals(m_game.seals) {
    connect(m_effects, &EffectsLayer::revealed, this, [this] {
        if (m_holdingNews && !m_effects->inFlight())
            showAll();
        else
            showBoards();
    });
    connect(m_effects, &EffectsLayer::finished, this, &BattleScreen::shotShown);
    connectBoard(0);
    connectBoard(1);
    connectPanel();
    connectFireControl();
    connectWeapons();
    connect(&m_bar.actions(), &ActionBar::triggered, this, &BattleScreen::act);
    connect(&m_input, &BattleInput::warned, &banner(), &Banner::setWarning);
    connect(&m_input, &BattleInput::choicesChanged, this, [this] {
        if (m_game.must(Must::Fire))
            m_panel->showHitsBy(m_game.decision->player);
        showAll();
    });
    connect(&preferences, &Preferences::boardLookChanged, this, &BattleScreen::showAll);
    showAll();
}

void BattleScreen::connectBoard(int board) {
    const BoardWidget* widget = side(board).board;
    connect(widget, &BoardWidget::chosen, &m_input, &BattleInput::choose);
    connect(widget, &BoardWidget::clickedWhileIdle, this, [this] {
        if (m_input.activeBoard())
            banner().setWarning(tr("Use the other board, the one in the bright frame."));
        else if (m_game.must(Must::Answer))
            pointToAnswers();
    });
    connect(widget, &BoardWidget::swept, &m_input.aiming(), &Aiming::sweep);
    connect(widget, &BoardWidget::typed, this, [this](const QKeyEvent& key) {
        if (m_game.must(Must::Answer))
            m_panel->answerPad().type(key);
        else
            m_bar.fire().type(typesLetterOrDigit(key) ? key.text() : asDigit(key));
    });
    connect(side(board).roster, &PieceTray::pointed, this,
            [this, board](int piece) { pointAt(board, piece); });
    connect(widget, &BoardWidget::pencilled, this, [this, widget, board](Cell cell) {
        if (m_input.weapons().weapon() == Weapon::Torpedo)
            m_input.weapons().turn();
        else if (!widget->picture().settles(cell))
            m_input.pencil(board, cell);
    });
}

void BattleScreen::connectPanel() {
    if (m_game.terms().sharedInput)
        m_panel->answerPad().shareWithShooter();
    if (m_game.terms().calledAloud)
        m_panel->answerPad().listenToFriend();
    connect(&m_panel->answerPad(), &AnswerPad::overlooked, this, &BattleScreen::pointToAnswers);
    connect(&m_panel->answerPad(), &AnswerPad::answered, &m_input.answering(), &Answering::answer);
    connect(&m_panel->answerPad(), &AnswerPad::allMissed, &m_input.answering(),
            &Answering::missAll);
    connect(&m_panel->coach(), &CoachBar::used, this, [this] { m_commands.markAssisted(); });
    connect(&m_panel->coach(), &CoachBar::changed, this, [this] {
        showStory();
        showBoards();
    });
    connect(&m_panel->coach(), &CoachBar::hinted, this,
            [this](Cell cell) { side(opponentOf(*m_game.seats.you())).board->moveCursor(cell); });
    connect(m_panel, &SidePanel::openedOrClosed, this, &BattleScreen::arrange);
    connect(m_panel, &SidePanel::rulesWanted, this, &BattleScreen::rulesWanted);
    connect(m_panel, &SidePanel::fairPlayWanted, this,
            [this] { new FairPlayDialog(m_game, m_seals, this); });
    connect(&m_panel->ending(), &EndingPanel::found, &banner(), &Banner::tell);
    connect(&m_panel->ending(), &EndingPanel::turnWanted, this, &BattleScreen::turnWanted);
    connect(&m_panel->nextSteps(), &NextSteps::opponentWanted, this, &BattleScreen::opponentWanted);
    connect(&m_panel->nextSteps(), &NextSteps::rematchWanted, this,
            [this] { act(Action::Rematch); });
    connect(&m_panel->errand(), &ErrandPanel::judged, &banner(), &Banner::tell);
    connect(&m_panel->errand(), &ErrandPanel::againWanted, this, [this] { act(Action::Rematch); });
    connect(&m_panel->errand(), &ErrandPanel::leaveWanted, this, [this] { act(Action::NewGame); });
    connect(m_panel, &SidePanel::shipPointed, this, &BattleScreen::pointAt);
    connect(m_panel, &SidePanel::lit, this, &BattleScreen::light);
    connect(m_panel, &SidePanel::lineChosen, this, &BattleScreen::offerMending);
}

void BattleScreen::offerMending(const LogLine& line) {
    if (!m_game.mayMend || line.cells.empty() || !m_game.seats.onPaper(line.board) ||
        findChild<MendDialog*>() != nullptr)
        return;
    if (const auto slip = MendDialog::slipAt(m_game.view, line))
        connect(new MendDialog(m_game, *slip, m_labels, this), &MendDialog::answered, this,
                [this](const Event& answer) { m_commands.mend(answer); });
}

void BattleScreen::light(int board, const CellSet& cells) {
    m_marks.light(board, cells);
    showBoards();
}

void BattleScreen::pointAt(int board, int piece) {
    m_marks.pointAt(board, piece);
    showBoards();
}

void BattleScreen::connectFireControl() {
    connect(&m_bar.fire(), &FireControl::cellTyped, &m_input, &BattleInput::type);
    connect(&m_bar.fire(), &FireControl::listTyped, this, [this](const Cells& cells) {
        if (m_input.aiming().pickAll(cells))
            m_bar.fire().clear();
    });
    connect(&m_bar.fire(), &FireControl::fireWanted, this, [this] {
        if (const auto board = m_input.activeBoard())
            m_input.fire(side(*board).board->pointed());
    });
    connect(&m_bar.fire(), &FireControl::warned, &banner(), &Banner::setWarning);
    connect(&m_bar.fire(), &FireControl::dismissed, this, &BattleScreen::showStory);
    connect(&m_bar.fire(), &FireControl::arrowPressed, this, [this] {
        if (const auto board = m_input.activeBoard())
            side(*board).board->setFocus(Qt::TabFocusReason);
    });
    auto* fireKeys = new QShortcut(this);
    fireKeys->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(fireKeys, &QShortcut::activated, &m_bar.fire(), &FireControl::submit);
}

void BattleScreen::connectWeapons() {
    if (!m_game.rules().hasWeapons())
        return;
    connect(&m_bar.fire(), &FireControl::blankChanged, this, &BattleScreen::arrange);
    connect(&m_bar.weapons(), &WeaponBar::taken, this, [this](std::optional<Weapon> weapon) {
        if (m_game.must(Must::Fire))
            m_input.weapons().take(weapon);
        setFocus();
    });
    connect(&m_panel->coach(), &CoachBar::weaponHinted, this,
            [this](Weapon weapon, const Cells& aim) {
                m_input.weapons().hold(weapon, aim);
                side(*m_input.activeBoard()).board->moveCursor(aim.front());
            });
}

void BattleScreen::keyPressEvent(QKeyEvent* event) {
    const bool armed = m_game.must(Must::Fire) && m_game.rules().hasWeapons();
    if (armed && (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp))
        m_input.weapons().takeNext(event->key() == Qt::Key_PageDown ? 1 : -1);
    else if (armed && event->key() == Qt::Key_Escape)
        m_input.weapons().take({});
    else
        event->ignore();
}

void BattleScreen::pointToAnswers() {
    banner().setWarning(tr("Answer first, with the buttons on the right."));
    m_panel->bringBackAnswerPad();
    setFocus();
}

void BattleScreen::follow(const Perspective& game, const GameEvents& events) {
    const auto decider = [](const Perspective& any) {
        return any.decision ? std::optional(any.decision->player) : std::nullopt;
    };
    const bool newViewer = game.view.player != m_game.view.player;
    const bool handedOver = game.terms().sharedInput && decider(game) != decider(m_game);
    const std::vector<DeducedBoard> before = m_marks.deduced();
    const bool heldWeapon = m_input.weapons().weapon().has_value();
    m_game = game;
    playEffects(events, before);
    m_seals = m_seals.mid(0, game.seals.size()) + game.seals.mid(m_seals.size());
    if (movesGameOn(events))
        m_marks.pointAtNothing();
    m_input.follow(events, m_preferences.choices());
    for (const int board : {0, 1}) {
        if (newViewer || anyOf<GameEnded>(events))
            side(board).board->forgetPointer();
        if (handedOver)
            side(board).board->awaitNewPlayer();
    }
    if (newViewer || handedOver)
        m_bar.fire().clear();

    if (const auto* refusal = std::get_if<ReplyRefused>(&events.front()))
        m_input.explain(*refusal);
    else if (anyOf<PencilMarked>(events))
        showBoards();
    else if (!anyOf<DraftChanged>(events))
        showAll();
    // The weapon is on its way, so nothing may still ask for it.
    if (heldWeapon && m_holdingNews) {
        banner().setNews({});
        m_bar.fire().expectShot(false);
    }
    if (const auto* undone = std::get_if<TakenBack>(&events.front()))
        MendDialog::tellOfDropped(this, undone->dropped, m_game.seats, m_labels);
}

void BattleScreen::playEffects(const GameEvents& events, const std::vector<DeducedBoard>& before) {
    if (anyOf<TakenBack, CurtainMoved>(events))
        m_effects->clear();
    for (const GameEvent& event : events) {
        if (const auto* report = std::get_if<Reported>(&event);
            report != nullptr && m_preferences.choices().animated())
            m_effects->play(
                effectsOf(report->events, report->calledBefore, before, m_marks.deduced()));
    }
}

Stage BattleScreen::stageOf(const Effect& effect) const {
    const auto gridOf = [this](int board) {
        BoardGeometry grid = side(board).board->grid();
        grid.origin += side(board).board->pos();
        return grid;
    };
    const int shooter = opponentOf(effect.board);
    // A shell leaves from the shooter's face, for a ship would give its place away.
    Stage stage{gridOf(effect.board), effect.dying ? gridOf(shooter).rectOf(effect.cell).center()
                                                   : side(shooter).nameplate->gun()};
    if (m_preferences.choices().markBorder)
        stage.border = m_game.deduced[effect.board].evidence.tally.submarinesAfloat > 0
                           ? Mark::SubmarineBorder
                           : Mark::Border;
    return stage;
}

void BattleScreen::showAll() {
    const Choices& choices = m_preferences.choices();
    m_labels = choices.labelsFor(m_game.rules());
    m_input.follow({}, choices);
    // Words and faces must not tell a result before its shell lands. The next shot need not wait.
    m_holdingNews = m_effects->inFlight() && !m_game.must(Must::Answer);
    if (m_holdingNews) {
        showBoards();
        return;
    }
    if (m_game.coached())
        m_panel->coach().follow(m_game.view.eventsOn(opponentOf(*m_game.seats.you())),
                                m_game.must(Must::Fire) ? m_game.decision->count : 0, m_labels,
                                m_game.assisted);
    m_panel->coach().offer(m_game.coached() && !m_game.must(Must::Answer));
    for (const int board : {0, 1}) {
        side(board).board->setGrid(m_game.rules(), m_labels, choices.lettersAtSide);
        side(board).showFleet(m_game.view, m_game.deduced, m_game.seats,
                              faceOf(m_game.seats, board));
        if (m_game.seats.level(board))
            side(board).nameplate->setRemark(choices.remarks ? remarkOf(board) : QString());
    }
    if (m_game.over() && !m_game.view.outcome->drawn && !m_game.sheetDemanded() &&
        m_game.seats.isPerson(m_game.view.outcome->winner))
        m_confetti->scatter(choices.animated());
    else
        m_confetti->hide();
    showStory();
    showBoards();
    showControls();
    arrange();
}

QString BattleScreen::remarkOf(int player) const {
    // A greeting and a last word are for a battle.
    if (m_game.hunted && (m_game.over() || countOf(m_game.view.turns) == m_game.errand->given))
        return {};
    return Remarks::of(m_game.view.turns, m_game.view.outcome, player, *m_game.seats.level(player),
                       m_game.standing.wonLast);
}

void BattleScreen::showStory() {
    const QString hint = m_panel->coach().advice();
    BattleStory story(m_game, m_labels, hint);
    if (const auto weapon = m_input.weapons().weapon())
        story.tellOfWeapon(*weapon, m_panel->coach().advises(m_input.weapons().held())
                                        ? hint
                                        : m_input.weapons().advice());
    banner().setHeadline(story.headline, story.callsToAct, story.spokenHeadline);
    if (story.newsIsWarning)
        banner().setWarning(story.news);
    else
        banner().setNews(story.news, story.newsIsLoud);
    m_panel->showGame(m_game, story.log, m_labels);
    if (m_game.must(Must::Answer))
        m_panel->answerPad().ask(*m_game.decision, m_game.deduced[m_game.decision->player].evidence,
                                 m_labels);
}

void BattleScreen::showBoards() {
    const std::vector<DeducedBoard> marked = m_marks.deduced();
    for (const int board : {0, 1}) {
        BoardPicture picture = m_marks.picture(board, marked[board]);
        if (m_game.coached() && board != m_game.seats.you())
            m_panel->coach().draw(picture, marked[board]);
        side(board).board->setMode(m_input.markChoices(picture, board));
        if (m_game.hunted == board)
            markHunt(picture);
        std::function<Sight(Cell)> sights;
        if (m_input.weapons().weapon() && board == m_input.activeBoard())
            sights = [this](Cell cell) { return m_input.weapons().sightAt(cell); };
        side(board).board->setSights(sights);
        picture.target = board == m_input.activeBoard() ||
                         (m_game.must(Must::Answer) && board == m_game.decision->player);
        m_effects->withhold(picture, side(board).board->picture(), board);
        side(board).board->setPicture(picture);
    }
}

void BattleScreen::markHunt(BoardPicture& picture) const {
    const PlayerView& view = m_game.view;
    // The turn never passes, so the latest run of shots would be all of them.
    picture.marks[Mark::LastShot] &= countOf(view.turns) > m_game.errand->given
                                         ? cellsOf(view.turns.back(), *m_game.hunted)
                                         : CellSet();
    if (const Mission* mission = m_game.mission(); mission != nullptr && mission->guided &&
                                                   view.rules == mission->rules &&
                                                   m_game.must(Must::Fire))
        picture.marks[Mark::Choice] = CellSet({guideTo(view.rules, view.eventsOn(1))});
}

void BattleScreen::showControls() {
    const bool typing = m_bar.fire().isAncestorOf(window()->focusWidget());
    const bool answering = m_game.must(Must::Answer);
    m_bar.show(m_labels);
    const bool needsButton = m_bar.needsButton();

    // The keyboard follows the game, but is left alone while the same board is the target.
    QWidget* target =
        m_focused == side(0).board ? m_focused : side(m_game.hunted.value_or(1)).board;
    if (m_game.over() && m_game.errand)
        target = &m_panel->errand().buttons();
    else if (m_game.over() && m_game.mayRematch())
        target = &m_panel->nextSteps();
    else if (needsButton)
        target = &m_bar.actions();
    else if (answering)
        target = &m_panel->answerPad();
    else if (const auto board = m_input.activeBoard())
        target = side(*board).board;
    setFocusProxy(target);
    const bool moved = std::exchange(m_focused, target) != target;
    if (isVisible() && (answering || (moved && (needsButton || !typing))))
        setFocus();
}

void BattleScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BattleScreen::arrange() {
    m_panel->ending().setLow(height() < theme::zoomed(640));
    const int left = m_game.seats.left();
    Bar bar;
    if (m_game.hunted)
        bar = arrangeAlone(*m_panel, *m_game.hunted);
    else
        bar = m_panel->showsFleet() ? arrangeAroundTarget(*m_panel, left)
                                    : arrangeBoards(*m_panel, left);
    m_effects->raise();
    m_effects->setGeometry(0, 0, m_panel->showsFleet() ? width() : m_panel->x(), height());
    m_confetti->setGeometry(0, 0, m_panel->x(),
                            std::min(side(0).nameplate->y(), side(1).nameplate->y()));
    m_bar.place(bar.whole, bar.right, m_panel->buttonsOutside());
}

void BattleScreen::act(Action action) {
    switch (action) {
    case Action::Peek: m_commands.askToPeek(); break;
    case Action::EndPeek: m_commands.hideSecrets(); break;
    case Action::StopSweep: m_commands.stopSweeps(); break;
    case Action::AskAgain: m_commands.askAgain(); break;
    case Action::Forgive: m_commands.forgive(); break;
    case Action::Stay: m_input.stay(); break;
    case Action::Flee:
        // The curtain would fall before the owner had seen the new place.
        if (m_game.terms().curtain)
            Q_EMIT actionWanted(action);
        else
            m_input.fleeAtRandom();
        break;
    case Action::TakeBack:
        if (m_game.takeBack == TakeBack::ShotsToo)
            Dialogs::confirm(this,
                             tr("You have fired since that answer. Take your own shots back too?"),
                             //: A button that undoes an answer.
                             tr("Take back"), [this] { m_commands.takeBack(); });
        else
            m_commands.takeBack();
        break;
    case Action::Redraw:
    case Action::Rematch:
    case Action::NewGame:
    case Action::Inspect:
    case Action::InspectOther:
    case Action::Review:
    case Action::Challenge:
    case Action::StopWaiting: Q_EMIT actionWanted(action);
    }
}

} // namespace seabattle
