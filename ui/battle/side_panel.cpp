#include "battle/side_panel.h"

#include "engine/coach/summary.h"
#include "game/fleet_side.h"
#include "text/names.h"
#include "text/rules_text.h"

#include <QVBoxLayout>

namespace seabattle {

SidePanel::SidePanel(const Rules& rules, QWidget* parent)
    : Margin(parent),
      m_title(plainLabel(this, 18, theme::Role::Ink, true)),
      m_brief(plainLabel(this, 13, theme::Role::Pencil)),
      m_rules(new Button("rules", this)),
      m_envelope(new Button("envelope", this)),
      m_coach(new CoachBar(rules, this)),
      m_notices(new NoticeCard(this)),
      m_pad(new AnswerPad(rules, this)),
      m_ending(new EndingCard(this)),
      m_score(plainLabel(this, 14, theme::Role::Ink, true)),
      m_summary(new FiguresTable("summary", 5, this)),
      m_whoseSalvos(new ChoiceRow("salvosOf", this)),
      m_salvos(new SalvoTable(this)),
      m_log(new LogTable(this)) {
    m_score->setObjectName("score");
    m_rules->setQuiet();
    m_envelope->setQuiet();
    m_whoseSalvos->setFont(theme::font(13));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 8, 10);
    column->addWidget(m_title);
    column->addWidget(m_brief);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_rules);
    buttons->addWidget(m_envelope);
    buttons->setSpacing(4);
    column->addLayout(buttons);
    column->addWidget(m_coach);
    column->addWidget(m_notices);
    column->addWidget(m_pad, 5);
    column->addWidget(m_ending, 4);
    column->addWidget(m_score);
    column->addWidget(m_summary);
    column->addWidget(m_whoseSalvos);
    column->addWidget(m_salvos, 3);
    column->addWidget(m_log, 2);

    connect(m_envelope, &Button::clicked, this, &SidePanel::envelopeWanted);
    connect(m_rules, &Button::clicked, this, &SidePanel::rulesWanted);
    connect(m_whoseSalvos, &ChoiceRow::chosen, this, &SidePanel::showSalvosOf);
    connect(m_salvos, &SalvoTable::lit, this, &SidePanel::lit);
    connect(m_log, &LogTable::lit, this, &SidePanel::lit);
}

void SidePanel::showGame(const Perspective& game, const std::vector<LogLine>& log) {
    const PlayerView& view = game.view;
    if (view.pending && view.pending != m_view.pending && view.pending->must == Must::Fire &&
        game.seats.isPerson(view.pending->player))
        m_salvoPlayer = view.pending->player;
    m_view = view;
    m_names = {Names::ofPlayer(game.seats, 0), Names::ofPlayer(game.seats, 1)};
    m_title->setText(Names::ofGame(view.rules, game.title) +
                     (game.practice ? " · " + tr("Practice") : QString()));
    m_brief->setText(RulesText::brief(view.rules));
    m_rules->setText(tr("Rules"));
    m_ending->showGame(game);
    m_log->setColours({colourOfPlayer(game.seats, 0), colourOfPlayer(game.seats, 1)});
    m_log->showLines(log, m_names);
    m_log->setAccessibleName(tr("The moves so far"));
    m_salvos->setAccessibleName(tr("The hits of each salvo"));
    showScore(game);
    showSummary(game.seats.left());
    if (view.rules.report == Report::Summary)
        showSalvosOf(m_salvoPlayer);
    m_envelope->setText(tr("Fair play"));
    m_envelope->setToolTip(tr("The computer’s fleet is in a sealed envelope."));
    m_envelope->setVisible(!game.seals.isEmpty());
}

void SidePanel::setAnswering(bool answering) {
    const Report report = m_view.rules.report;
    m_pad->setVisible(answering);
    m_brief->setVisible(!answering && !m_view.outcome);
    m_log->setVisible(!answering);
    m_whoseSalvos->setVisible(!answering && report == Report::Summary);
    m_salvos->setVisible(!answering && report == Report::Summary);
}

void SidePanel::showSalvosOf(int player) {
    m_salvoPlayer = player;
    QStringList tabs;
    for (const QString& name : m_names)
        tabs << m_whoseSalvos->fontMetrics().elidedText(name, Qt::ElideRight, 92);
    m_whoseSalvos->setChoices(tabs, player);
    m_salvos->showSalvos(m_view, player);
}

void SidePanel::showScore(const Perspective& game) {
    const auto& score = game.score;
    const int left = game.seats.left();
    const int right = opponentOf(left);
    m_score->setVisible(score[0] + score[1] > 0);
    m_score->setText(tr("Score: %1 – %2 (%3 – %4)")
                         .arg(QString::number(score[left]), QString::number(score[right]),
                              m_names[left], m_names[right]));
}

void SidePanel::showSummary(int left) {
    m_summary->setVisible(m_view.outcome.has_value());
    m_summariser.cancel();
    if (!m_view.outcome)
        return;
    m_summariser.run(
        [view = m_view](const std::stop_token&) {
            return std::array{summarise(view, 0), summarise(view, 1)};
        },
        [this, left](const std::array<Summary, 2>& summaries) {
            const auto columnOf = [&](int player) {
                const Summary& summary = summaries[player];
                return QStringList{
                    m_names[player], QString::number(summary.shots), QString::number(summary.hits),
                    summary.shots == 0
                        ? "—"
                        : QString::number(qRound(100.0 * summary.hits / summary.shots)) + '%',
                    QString::number(summary.sunk)};
            };
            m_summary->showFigures({{}, tr("Shots"), tr("Hits"), tr("Accuracy"), tr("Sunk")},
                                   {columnOf(left), columnOf(opponentOf(left))},
                                   m_view.outcome->winner == left ? 0 : 1);
        });
}

} // namespace seabattle
