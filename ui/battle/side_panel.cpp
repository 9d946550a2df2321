#include "battle/side_panel.h"

#include "board/fleet_side.h"
#include "engine/coach/summary.h"
#include "text/challenge_text.h"
#include "text/names.h"
#include "text/rules_text.h"
#include "theme/art.h"

#include "text/voyage_text.h"
#include <QVBoxLayout>

namespace seabattle {

SidePanel::SidePanel(const Rules& rules, QWidget* parent)
    : Margin(parent),
      m_title(plainLabel(this, 18, theme::Role::Ink, true)),
      m_brief(plainLabel(this, 13, theme::Role::Pencil)),
      m_errand(new ErrandPanel(this)),
      m_buttons(new QWidget(this)),
      m_rules(new Button("rules", this)),
      m_moves(new Button("moves", this, Button::Kind::Choice)),
      m_coach(new CoachBar(rules, this)),
      m_target(plainLabel(this, 14, theme::Role::RedPen, true)),
      m_practice(plainLabel(this, 13, theme::Role::RedPen)),

      m_pad(new AnswerPad(rules, this)),
      m_ending(new EndingPanel(this)),
      m_endingRoom(scrolling(m_ending, this)),
      m_summary(new FiguresTable("summary", 5, this)),
      m_whoseSalvos(new ChoiceRow("salvosOf", this)),
      m_salvos(new ShipHitsTable(this)),
      m_salvoHint(plainLabel(this, 14, theme::Role::Pencil)),
      m_log(new LogTable(this)),
      m_filler(new QWidget(this)),
      m_mending(plainLabel(this, 12, theme::Role::Pencil)),
      m_score(plainLabel(this, 16, theme::Role::Ink, true)),
      m_next(new NextSteps(this)),
      m_fairPlay(new Button("fairPlay", this)) {
    m_target->setObjectName("target");
    m_practice->setObjectName("practice");
    m_endingRoom->setFocusPolicy(Qt::NoFocus);
    m_score->setAlignment(Qt::AlignCenter);
    m_score->setObjectName("score");
    m_fairPlay->setLink();
    m_fairPlay->setIcon(iconOfArt("envelope"));
    m_whoseSalvos->setTextSize(13);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 10, 4);
    column->setSpacing(5);
    column->addWidget(m_title);
    column->addWidget(m_brief);
    column->addWidget(m_errand);
    auto* buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    for (Button* button : {&m_coach->opener(), m_moves, m_rules}) {
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        button->setQuiet();
        theme::sizeText(*button, 15);
        buttons->addWidget(button);
    }
    buttons->setSpacing(4);
    column->addWidget(m_buttons);
    column->addWidget(m_coach);
    column->addWidget(m_target);
    column->addWidget(m_practice);

    column->addWidget(m_pad, 5);
    column->addWidget(m_endingRoom, 4);
    column->addWidget(m_summary);
    column->addWidget(m_whoseSalvos);
    m_salvos->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(m_salvos, 2);
    column->addWidget(m_salvoHint);
    column->addWidget(m_log, 2);
    column->addWidget(m_filler, 1);
    column->addWidget(m_mending);
    column->addWidget(m_score);
    column->addWidget(m_next);
    column->addWidget(&m_errand->buttons());
    column->addWidget(m_fairPlay, 0, Qt::AlignLeft);

    connect(m_fairPlay, &Button::clicked, this, &SidePanel::fairPlayWanted);
    connect(m_moves, &Button::clicked, this, &SidePanel::chooseMiddle);
    connect(&m_coach->opener(), &Button::toggled, this, &SidePanel::chooseMiddle);
    connect(m_rules, &Button::clicked, this, &SidePanel::rulesWanted);
    connect(m_whoseSalvos, &ChoiceRow::chosen, this, &SidePanel::showHitsBy);
    connect(m_salvos, &ShipHitsTable::shipPointed, this, &SidePanel::shipPointed);
    connect(m_log, &LogTable::lit, this, &SidePanel::lit);
    connect(m_log, &LogTable::lineChosen, this, &SidePanel::lineChosen);
}

void SidePanel::showGame(const Perspective& game, const std::vector<LogLine>& log,
                         const Labels& labels) {
    const PlayerView& view = game.view;
    // The table stays on the salvo just fired, until the next player begins to aim.
    if (m_deduced.empty() || view.turns.size() != m_view.turns.size())
        m_salvoPlayer = game.seats.you().value_or(view.turns.empty() ? m_salvoPlayer
                                                                     : view.turns.back().player);
    m_deduced = game.deduced;
    const Rules& rules = view.rules;
    m_onErrand = game.errand.has_value();
    m_staysOpen = game.over() || m_onErrand || game.terms().mending || game.challengersShots ||
                  game.fleetIsKnown() || rules.report == Report::Summary;
    m_showsFleet = rules.report == Report::Summary && game.seats.you() && !game.over() &&
                   !game.terms().mending;
    // What an inspection has found is told in the log, and an answer must not wait behind it.
    if (view.outcome != m_view.outcome || view.inspections != m_view.inspections ||
        (game.terms().mending && (view.pending != m_view.pending || view.turns != m_view.turns)))
        m_moves->setChecked(view.inspections[0] || view.inspections[1] || game.sheetDemanded());
    m_view = view;
    m_answering = game.must(Must::Answer);
    m_mayMend = game.mayMend && !view.turns.empty();
    m_mending->setText(tr("Click an answer to change it."));
    m_names = {Names::ofPlayer(game.seats, 0), Names::ofPlayer(game.seats, 1)};
    //: A noun: a game that does not count.
    m_title->setText(
        (game.errand ? VoyageText::titleOf(*game.errand) : Names::ofGame(view.rules, game.title)) +
        (game.practice ? " · " + tr("Practice") : QString()));
    m_practice->setText(
        tr("You have seen this fleet before, so this game earns no medal or record."));
    m_practice->setVisible(game.fleetIsKnown());
    m_brief->setText(RulesText::brief(view.rules));
    m_rules->setText(tr("Rules"));
    //: A button that shows the list of moves.
    m_moves->setText(tr("Moves"));
    m_ending->showGame(game, labels);
    m_next->showGame(game);
    m_errand->showGame(game);
    m_log->setColours({colourOfPlayer(game.seats, 0), colourOfPlayer(game.seats, 1)});
    m_log->showLines(log, m_names);
    m_log->setAccessibleName(tr("The moves so far"));
    m_salvos->setAccessibleName(tr("The hits on each ship"));
    m_salvoHint->setText(tr(
        "A ring with a number: perhaps a hit in that salvo. Click a ship to see where it can be."));
    showScore(game);
    showSummary(game);
    showHitsBy(m_salvoPlayer);
    m_fairPlay->setText(tr("Fair play"));
    m_fairPlay->setVisible(!m_onErrand && (!game.seals.isEmpty() || game.terms().overLink));
    chooseMiddle();
}

void SidePanel::chooseMiddle() {
    const bool over = m_view.outcome.has_value();
    const bool salvos = m_view.rules.report == Report::Summary;
    const bool idle = !over && !m_answering;
    // A margin that is open anyway shows the moves, unless the salvos need its room.
    const bool unasked = idle && m_staysOpen && !salvos && !m_onErrand;
    const bool moves = m_moves->isChecked() || unasked;
    m_moves->setVisible(!unasked && (!m_answering || m_mayMend));
    m_pad->setVisible(m_answering && !moves);
    m_mending->setVisible(moves && m_mayMend && !over);
    m_endingRoom->setVisible(over && !moves);
    m_brief->setVisible(idle && !salvos && !m_onErrand);
    m_summary->setVisible(moves && over && !m_onErrand);
    m_errand->setVisible(m_onErrand && !moves);
    m_log->setVisible(moves);
    m_filler->setVisible(idle && !moves && !salvos);

    m_salvos->setVisible(salvos && (idle || moves));
    m_whoseSalvos->setVisible(!m_salvos->isHidden() && (moves || !m_showsFleet));
    if (m_showsFleet && !moves)
        showHitsBy(*m_view.player);
    showWhatFits();
    placeButtons();
    const bool open = m_staysOpen || moves || !m_coach->isHidden();
    if (open == isHidden()) {
        setVisible(open);
        Q_EMIT openedOrClosed();
    }
}

void SidePanel::showWhatFits() {
    m_errand->setLow(height() < theme::zoomed(640));
    m_title->setVisible(!m_showsFleet && (!m_view.outcome || height() > theme::zoomed(520)));
    m_salvoHint->setVisible(!m_salvos->isHidden() && m_log->isHidden() && m_coach->isHidden() &&
                            height() > theme::zoomed(640));
}

void SidePanel::placeButtons() {
    const bool inside = m_staysOpen && !m_showsFleet;
    if (inside == (m_buttons->parent() == this))
        return;
    if (inside)
        static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_coach), m_buttons);
    else
        m_buttons->setParent(parentWidget());
    m_buttons->show();
}

void SidePanel::bringBackAnswerPad() {
    m_moves->setChecked(false);
    chooseMiddle();
}

void SidePanel::showHitsBy(int player) {
    if (m_view.rules.report != Report::Summary)
        return;
    m_salvoPlayer = player;
    QStringList tabs;
    for (const QString& name : m_names)
        tabs << m_whoseSalvos->fontMetrics().elidedText(name, Qt::ElideRight, theme::zoomed(92));
    m_whoseSalvos->setChoices(tabs, player);
    m_salvos->showBoard(opponentOf(player), m_deduced[opponentOf(player)]);
}

void SidePanel::showScore(const Perspective& game) {
    const auto& score = game.score;
    const int left = game.seats.left();
    const int right = opponentOf(left);
    m_score->setVisible(score[0] + score[1] > 0);
    m_score->setText(QString("%1 · %2\u00a0:\u00a0%3 · %4")
                         .arg(m_names[left], QString::number(score[left]),
                              QString::number(score[right]), m_names[right]));
}

void SidePanel::showSummary(const Perspective& game) {
    m_target->setVisible(game.challengersShots && !game.over());
    m_summariser.cancel();
    if (!game.over() && !game.challengersShots)
        return;
    m_summariser.run(
        [view = m_view](const std::stop_token&) {
            return std::array{summarise(view, 0), summarise(view, 1)};
        },
        [this, left = game.seats.left(),
         target = game.challengersShots](const std::array<Summary, 2>& summaries) {
            if (!m_view.outcome) {
                m_target->setText(ChallengeText::progress(*target, summaries[left].shots));
                return;
            }
            const auto columnOf = [&](int player) {
                const Summary& summary = summaries[player];
                return QStringList{
                    m_names[player], QString::number(summary.shots), QString::number(summary.hits),
                    summary.shots == 0
                        ? "—"
                        : QString::number(qRound(100.0 * summary.onTarget / summary.shots)) + '%',
                    QString::number(summary.sunk)};
            };
            m_summary->showFigures({{},
                                    tr("Shots"),
                                    //: A noun: shots that hit.
                                    tr("Hits"),
                                    tr("Accuracy"),
                                    //: Heads the number of ships that a player has sunk.
                                    tr("Sunk")},
                                   {columnOf(left), columnOf(opponentOf(left))},
                                   m_view.outcome->drawn ? -1 : m_view.outcome->winner ^ left);
        });
}

} // namespace seabattle
