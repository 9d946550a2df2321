#include "review/review_screen.h"

#include "session/finished_games.h"
#include "text/coach_text.h"
#include "text/names.h"
#include "text/narrator.h"
#include <QDeadlineTimer>
#include <QHBoxLayout>

namespace seabattle {

using namespace std::chrono_literals;

namespace {

/// A smaller difference in luck, in hits, is not worth a headline.
constexpr double notableLuck = 1.5;

} // namespace

ReviewScreen::ReviewScreen(Perspective game, const Preferences& preferences, QWidget* parent)
    : BoardsPage(parent),
      m_game(std::move(game)),
      m_preferences(preferences),
      m_grading(m_whole.rules, m_whole.turns, OddsEffort::Quick),
      m_panel(new ReviewPanel(this)),
      m_bar(new QWidget(this)),
      m_slider(new TurnSlider(countOf(m_whole.turns), m_bar)),
      m_mine(new Button("myShots", m_bar, Button::Kind::Choice)),
      m_fleets(new Button("trueFleets", m_bar, Button::Kind::Choice)) {
    buildBar();
    connect(m_panel, &ReviewPanel::turnChosen, m_slider, &QSlider::setValue);
    connect(m_panel, &ReviewPanel::workToggled, this, &ReviewScreen::toggleWork);
    connect(m_panel, &ReviewPanel::retryWanted, this,
            [this] { Q_EMIT retryWanted(m_slider->value()); });
    connect(m_panel, &ReviewPanel::closeWanted, this, &ReviewScreen::closeWanted);
    connect(&preferences, &Preferences::boardLookChanged, this, &ReviewScreen::showAll);
    connect(&m_deducer, &BoardDeducer::wreckLocated, this, &ReviewScreen::showTurn);
    for (const int board : {0, 1})
        side(board).board->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(m_slider);

    toggleWork();
}

void ReviewScreen::buildBar() {
    theme::sizeText(*m_mine, 14);
    m_mine->setVisible(m_game.seats.you().has_value());
    theme::sizeText(*m_fleets, 14);
    m_fleets->setVisible(m_whole.outcome.has_value());
    const auto stepper = [this](const char* name, const char* sign, QSlider::SliderAction step) {
        Button* button =
            commandButton(name, sign, m_bar, [this, step] { m_slider->triggerAction(step); });
        button->setRepeatable();
        button->setAutoRepeat(true);
        button->setFocusPolicy(Qt::NoFocus); // The slider takes the arrows.
        return button;
    };
    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins({});
    row->addWidget(stepper("earlier", "←", QSlider::SliderSingleStepSub));
    row->addWidget(m_slider, 1);
    row->addWidget(stepper("later", "→", QSlider::SliderSingleStepAdd));
    row->addWidget(m_mine);
    row->addWidget(m_fleets);
    connect(m_mine, &Button::clicked, this, &ReviewScreen::skipOthersTurns);
    connect(m_slider, &QSlider::valueChanged, this, &ReviewScreen::showTurn);
    connect(m_fleets, &Button::clicked, this, &ReviewScreen::showTurn);
}

void ReviewScreen::skipOthersTurns() {
    std::set<int> skipped;
    for (int turn = 0; turn < countOf(m_whole.turns) && m_mine->isChecked(); ++turn) {
        if (m_whole.turns[turn].player != m_game.seats.you())
            skipped.insert(turn);
    }
    m_slider->setSkipped(skipped);
}

void ReviewScreen::markGrades() {
    std::map<int, Grade> grades;
    for (const ReviewedShot& shot : review().shots) {
        if (m_game.seats.isPerson(opponentOf(shot.board)) && shot.chosen())
            grades[shot.turn] = std::max(grades[shot.turn], shot.grade);
    }
    m_slider->setGrades(grades);
}

const Tip* ReviewScreen::tipAt(int turn) const {
    const int player = m_whole.turns[turn].player;
    const auto& tip = review().debriefs[player].tip;
    return m_grading.finished() && m_game.seats.isPerson(player) && tip &&
                   tip->turns.front() == turn
               ? &*tip
               : nullptr;
}

void ReviewScreen::toggleWork() {
    if (m_reviewer.busy())
        m_reviewer.cancel();
    else
        gradeMore();
    showAll();
}

/// A little at a time, so that the first grades can be read while the rest are worked out.
void ReviewScreen::gradeMore() {
    m_reviewer.run(
        [before = m_grading](const std::stop_token& stop) {
            Reviewer grading = before;
            grading.advance([due = QDeadlineTimer(300ms)] { return due.hasExpired(); }, stop);
            return grading;
        },
        [this](const Reviewer& grading) {
            m_grading = grading;
            if (!grading.finished())
                gradeMore();
            markGrades();
            showAll();
        });
}

void ReviewScreen::showAll() {
    m_labels = m_preferences.labelsFor(m_whole.rules);
    m_mine->setText(tr("My shots only"));
    m_fleets->setText(tr("Show the ships"));
    //: A noun: one move of the game.
    m_slider->setAccessibleName(tr("Move"));
    if (m_grading.finished()) {
        m_panel->showReview(review(), m_game.seats,
                            m_whole.outcome ? m_whole.outcome->victor() : std::nullopt, m_labels);
    } else if (m_reviewer.busy()) {
        m_panel->showProgress(countOf(review().turns), countOf(m_whole.turns));
    } else {
        m_panel->showStopped();
    }
    showTurn();
    arrange();
}

std::optional<Odds> ReviewScreen::oddsBefore(int turn) const {
    const auto found = m_odds.find(turn);
    return found == m_odds.end() ? std::nullopt : found->second;
}

void ReviewScreen::askForOdds(int turn, const Events& seen) {
    m_oddsWorker.run(
        [rules = m_whole.rules, seen](const std::stop_token& stop) {
            return oddsOf(rules, seen, OddsEffort::Quick, stop);
        },
        [this, turn](const std::optional<Odds>& odds) {
            m_odds[turn] = odds;
            showTurn();
        });
}

PlayerView ReviewScreen::viewBefore(int turn) const {
    if (m_game.finished && m_fleets->isChecked())
        return openViewBefore(*m_game.finished, turn, m_whole.player);
    return {.rules = m_whole.rules,
            .player = m_whole.player,
            .turns = {m_whole.turns.begin(), m_whole.turns.begin() + turn}};
}

void ReviewScreen::showTurn() {
    const int turn = m_slider->value();
    const bool atEnd = turn == m_slider->maximum();
    PlayerView view = viewBefore(turn);
    view.pending.reset();
    m_deducer.follow(view);
    showBoard(view, 0, turn);
    showBoard(view, 1, turn);
    m_panel->showTurn(turn, m_whole.outcome && !atEnd);
    const auto odds = oddsBefore(turn);
    m_panel->showOddsKind(odds ? CoachText::kindOf(*odds) : QString());
    if (atEnd) {
        showSummary();
        return;
    }
    view.turns.push_back(m_whole.turns[turn]);
    //: %1 is the number of a move. %2 tells who fired where.
    banner().setHeadline(
        tr("Move %1 · %2")
            .arg(QString::number(turn + 1), Narrator(view, m_game.seats, m_labels).lastAccount()),
        false);
    if (const Tip* tip = tipAt(turn); tip != nullptr && tip->kind == Tip::Kind::LeftWounded)
        //: %1 is a cell, such as B7.
        banner().setNews(tr("Finish the ship at %1 first.").arg(m_labels.name(tip->cell)));
    else
        banner().setNews(CoachText::verdict(review(), turn, odds, m_labels));
}

void ReviewScreen::showBoard(const PlayerView& view, int board, int turn) {
    const DeducedBoard& deduced = m_deducer.boards()[board];
    BoardPicture picture = pictureOf(view, board, deduced, true);
    picture.marks.erase(Mark::LastShot);
    const bool target = turn < countOf(m_whole.turns) && m_whole.turns[turn].player != board &&
                        boardOf(m_whole.turns[turn].events.front()) == board;
    if (target) {
        if (!m_odds.contains(turn))
            askForOdds(turn, view.eventsOn(board));
        else if (const auto& odds = m_odds[turn])
            addOdds(picture, deduced, *odds);
        const Event& first = m_whole.turns[turn].events.front();
        if (const auto weapon = weaponOf(first))
            picture.sight = Sight::of(deduced.evidence, *weapon, cellsOf(first));
        else
            picture.marks[Mark::Picked] = cellsOf(m_whole.turns[turn], board);
        if (const Tip* tip = tipAt(turn))
            picture.lit = CellSet({tip->cell});
        const auto weak = [](const ReviewedShot& shot) { return shot.grade >= Grade::Doubtful; };
        if (std::ranges::any_of(review().shotsOf(turn), weak)) {
            const ReviewedTurn& graded = review().turns[turn];
            picture.marks[Mark::Choice] = CellSet(
                graded.weapon && !graded.weapon->tooSoon ? graded.weapon->better : graded.captains);
        }
    }
    side(board).board->setGrid(view.rules, m_labels, m_preferences.choices().lettersAtSide);
    picture.target = target;
    side(board).board->setPicture(picture);
    side(board).showFleet(view, m_deducer.boards(), m_game.seats, faceOf(m_game.seats, board));
}

QString ReviewScreen::luckInWords() const {
    const double lead = review().luck(0) - review().luck(1);
    const int luckier = lead > 0 ? 0 : 1;
    if (std::abs(lead) < notableLuck)
        return tr("Luck was about even.");
    if (!m_game.seats.you())
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 had more luck.").arg(Names::asSubject(m_game.seats, luckier));
    return m_game.seats.you() != luckier ? tr("Luck was against you.")
                                         : tr("Luck was on your side.");
}

void ReviewScreen::showSummary() {
    if (!m_grading.finished()) {
        banner().setHeadline(
            m_reviewer.busy() ? tr("Grading every shot…") : tr("The shots are not graded."), false);
        banner().setNews(tr("Step back through the game with the arrows."));
        return;
    }
    QStringList news;
    if (const auto you = m_game.seats.you(); you && review().debriefs[*you].tip) {
        banner().setHeadline(CoachText::of(*review().debriefs[*you].tip, m_labels));
        news << luckInWords();
    } else {
        banner().setHeadline(luckInWords());
    }
    news << tr("On the slider, green dots are good shots and red lines are mistakes.");
    if (m_whole.rules.relocation)
        news << tr("With a ship that can flee, the chances are only a guess.");
    banner().setNews(news.join(' '));
}

void ReviewScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ReviewScreen::arrange() {
    m_bar->setGeometry(arrangeBoards(*m_panel, m_game.seats.left()).whole);
}

} // namespace seabattle
