#include "review/review_screen.h"

#include "session/finished_games.h"
#include "text/coach_text.h"
#include "text/names.h"
#include "text/narrator.h"
#include <QHBoxLayout>
#include <QSlider>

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
      m_panel(new ReviewPanel(this)),
      m_bar(new QWidget(this)),
      m_slider(new QSlider(Qt::Horizontal, m_bar)),
      m_fleets(new Button("trueFleets", m_bar, Button::Kind::Choice)),
      m_oddsKind(plainLabel(m_bar, 12, theme::Role::Pencil)) {
    buildBar();
    connect(m_panel, &ReviewPanel::turnChosen, m_slider, &QSlider::setValue);
    connect(m_panel, &ReviewPanel::workToggled, this, &ReviewScreen::toggleWork);
    connect(m_panel, &ReviewPanel::retryWanted, this,
            [this] { Q_EMIT retryWanted(m_slider->value()); });
    connect(m_panel, &ReviewPanel::closeWanted, this, &ReviewScreen::closeWanted);
    connect(&preferences, &Preferences::boardLookChanged, this, &ReviewScreen::showAll);
    connect(&m_deducer, &BoardDeducer::wreckLocated, this, &ReviewScreen::showTurn);
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_panel->showProgress(*m_turnsDone, countOf(m_whole.turns)); });
    for (const int board : {0, 1})
        side(board).board->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(m_slider);
    toggleWork();
}

void ReviewScreen::buildBar() {
    m_slider->setObjectName("turn");
    m_slider->setRange(0, countOf(m_whole.turns));
    m_slider->setValue(m_slider->maximum());
    m_oddsKind->setObjectName("oddsKind");
    m_oddsKind->setFixedWidth(150);
    m_fleets->setFont(theme::font(14));
    m_fleets->setVisible(m_whole.outcome.has_value());
    const auto stepper = [this](const char* name, const char* sign, int step) {
        Button* button = commandButton(
            name, sign, m_bar, [this, step] { m_slider->setValue(m_slider->value() + step); });
        button->setRepeatable();
        button->setAutoRepeat(true);
        button->setFocusPolicy(Qt::NoFocus); // The slider takes the arrows.
        return button;
    };
    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins({});
    row->addWidget(stepper("earlier", "←", -1));
    row->addWidget(m_slider, 1);
    row->addWidget(stepper("later", "→", 1));
    row->addWidget(m_fleets);
    row->addWidget(m_oddsKind);
    connect(m_slider, &QSlider::valueChanged, this, &ReviewScreen::showTurn);
    connect(m_fleets, &Button::clicked, this, &ReviewScreen::showTurn);
}

void ReviewScreen::toggleWork() {
    if (m_reviewer.busy()) {
        m_reviewer.cancel();
    } else {
        m_turnsDone = std::make_shared<std::atomic<int>>();
        m_reviewer.run(
            [rules = m_whole.rules, turns = m_whole.turns,
             done = m_turnsDone](const std::stop_token& stop) {
                return reviewOf(rules, turns, OddsEffort::Quick, stop, done.get());
            },
            [this](const Review& review) {
                m_review = review;
                showAll();
            });
    }
    showAll();
}

void ReviewScreen::showAll() {
    m_labels = m_preferences.labelsFor(m_whole.rules);
    m_fleets->setText(tr("True fleets"));
    m_slider->setAccessibleName(tr("Move"));
    m_progressTimer.stop();
    if (m_review) {
        m_panel->showReview(*m_review, m_game.seats,
                            m_whole.outcome ? std::optional(m_whole.outcome->winner) : std::nullopt,
                            m_labels);
    } else if (m_reviewer.busy()) {
        m_panel->showProgress(*m_turnsDone, countOf(m_whole.turns));
        m_progressTimer.start(100ms);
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
    m_oddsKind->setText(odds ? CoachText::kindOf(*odds) : QString());
    if (atEnd) {
        showSummary();
        return;
    }
    view.turns.push_back(m_whole.turns[turn]);
    banner().setHeadline(
        tr("Move %1 · %2")
            .arg(QString::number(turn + 1), Narrator(view, m_game.seats, m_labels).lastAccount()),
        false);
    banner().setNews(m_review ? CoachText::verdict(*m_review, turn, odds, m_labels) : QString());
}

void ReviewScreen::showBoard(const PlayerView& view, int board, int turn) {
    const DeducedBoard& deduced = m_deducer.boards()[board];
    BoardPicture picture = pictureOf(view, board, deduced, true);
    picture.marks.erase(Mark::LastShot);
    const bool target = turn < countOf(m_whole.turns) && m_whole.turns[turn].player != board &&
                        !std::holds_alternative<Disclosure>(m_whole.turns[turn].events.front());
    if (target) {
        if (!m_odds.contains(turn))
            askForOdds(turn, view.eventsOn(board));
        else if (const auto& odds = m_odds[turn])
            addOdds(picture, deduced, *odds);
        picture.marks[Mark::Picked] = cellsOf(m_whole.turns[turn], board);
        const auto weak = [](const ReviewedShot& shot) { return shot.grade >= Grade::Doubtful; };
        if (m_review && std::ranges::any_of(m_review->shotsOf(turn), weak))
            picture.marks[Mark::Choice] = CellSet(m_review->turns[turn].captains);
    }
    side(board).board->setGrid(view.rules, m_labels, m_preferences.choices().lettersAtSide);
    side(board).board->setPicture(picture);
    side(board).showFleet(view, deduced, m_game.seats);
    side(board).setTarget(target);
}

void ReviewScreen::showSummary() {
    if (!m_review) {
        banner().setHeadline(
            m_reviewer.busy() ? tr("Grading every shot…") : tr("The shots are not graded."), false);
        banner().setNews(tr("Step back through the game with the arrows."));
        return;
    }
    const auto& seats = m_game.seats;
    const double lead = m_review->luck(0) - m_review->luck(1);
    const int luckier = lead > 0 ? 0 : 1;
    if (std::abs(lead) < notableLuck)
        banner().setHeadline(tr("Luck was about even."));
    else if (seats.shared())
        banner().setHeadline(tr("%1 had more luck.").arg(Names::ofPlayer(seats, luckier)));
    else
        banner().setHeadline(seats.you() != luckier ? tr("Luck was against you.")
                                                    : tr("Luck was on your side."));

    const QString caveat =
        m_whole.rules.relocation ? ' ' + tr("A Dutchman’s odds are only a guess.") : QString();
    const int person = m_whole.player.value_or(0);
    if (seats.shared() || !m_review->skill[person]) {
        banner().setNews(
            tr("Luck is hits made minus hits expected. Skill is how well the shots were chosen, out of 100.") +
            caveat);
        return;
    }
    const ReviewedTurn& last = m_review->turns.back();
    banner().setNews(
        tr("You made %n hit(s), where the odds expected %1. Your choices scored %2 out of 100.",
           nullptr, last.hits[person])
            .arg(CoachText::decimal(last.expectedHits[person]),
                 QString::number(qRound(*m_review->skill[person]))) +
        caveat);
}

void ReviewScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ReviewScreen::arrange() {
    m_bar->setGeometry(arrangeBoards(*m_panel, m_game.seats.left()).whole);
}

} // namespace seabattle
