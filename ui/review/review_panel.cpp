#include "review/review_panel.h"

#include "text/coach_text.h"
#include "text/names.h"
#include <QHeaderView>
#include <QProgressBar>
#include <QVBoxLayout>

namespace seabattle {

ReviewPanel::ReviewPanel(QWidget* parent)
    : Margin(parent),
      m_title(plainLabel(this, 18, theme::Role::Ink, true)),
      m_progress(new QProgressBar(this)),
      m_toggle(new Button("toggleWork", this)),
      m_figures(new FiguresTable("figures", 5, this)),
      m_race(new LineChart(this)),
      m_raceNote(plainLabel(this, 12, theme::Role::Pencil)),
      m_momentsTitle(plainLabel(this, 14, theme::Role::Ink, true)),
      m_oddsKind(plainLabel(this, 12, theme::Role::Pencil)),
      m_retry(new Button("tryAgain", this)),
      m_close(new Button("closeReview", this, Button::Kind::Primary)) {
    m_progress->setObjectName("progress");
    m_race->setObjectName("race");
    m_oddsKind->setObjectName("oddsKind");
    m_race->setMaximumHeight(260);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 8, 10);
    column->setSpacing(4);
    for (QWidget* widget : std::array<QWidget*, 4>{m_title, m_progress, m_toggle, m_figures})
        column->addWidget(widget);
    column->addWidget(m_race, 20);
    column->addWidget(m_raceNote);
    column->addWidget(m_momentsTitle);
    for (int i = 0; i < countOf(m_moments); ++i) {
        Button* button = m_moments[i] = new Button(qPrintable("moment" + QString::number(i)), this);
        button->setQuiet();
        column->addWidget(button);
        connect(button, &Button::clicked, this, [this, i] { Q_EMIT turnChosen(m_momentTurns[i]); });
    }
    column->addStretch(1);
    column->addWidget(m_oddsKind);
    theme::sizeText(*m_retry, 14);
    column->addWidget(m_retry);
    column->addWidget(m_close);
    giveKey(*m_close, Qt::Key_Escape);
    connect(m_race, &LineChart::stepClicked, this, &ReviewPanel::turnChosen);
    connect(m_toggle, &Button::clicked, this, &ReviewPanel::workToggled);
    connect(m_retry, &Button::clicked, this, &ReviewPanel::retryWanted);
    connect(m_close, &Button::clicked, this, &ReviewPanel::closeWanted);
}

void ReviewPanel::showState(bool working, bool done) {
    //: Going through a game move by move.
    m_title->setText(tr("Review"));
    m_progress->setVisible(working);
    m_toggle->setText(working ? tr("Stop") : tr("Grade the shots"));
    m_toggle->setVisible(!done);
    for (QWidget* widget : std::array<QWidget*, 3>{m_figures, m_race, m_momentsTitle})
        widget->setVisible(done);
    dropWordsIfLow();
    for (int i = 0; i < countOf(m_moments); ++i)
        m_moments[i]->setVisible(i < countOf(m_momentTurns));
}

void ReviewPanel::dropWordsIfLow() {
    const bool done = !m_race->isHidden();
    const bool low = height() < theme::zoomed(560);
    m_title->setVisible(!done || !low);
    m_raceNote->setVisible(done && !low);
}

void ReviewPanel::showProgress(int done, int all) {
    m_progress->setRange(0, std::max(all, 1));
    m_progress->setValue(done);
    showState(true, false);
}

void ReviewPanel::showStopped() {
    showState(false, false);
}

void ReviewPanel::showReview(const Review& review, const Seating& seats, std::optional<int> winner,
                             const Labels& labels) {
    const QStringList names{Names::ofPlayer(seats, 0), Names::ofPlayer(seats, 1)};
    std::vector<int> people{0, 1};
    std::erase_if(people, [&](int player) { return !seats.isPerson(player); });
    showFigures(review, names, seats.left());
    showRace(review, names, seats.left(), winner);
    showMoments(review, people, labels);
    showState(false, true);
}

void ReviewPanel::showFigures(const Review& review, const QStringList& names, int left) {
    const ReviewedTurn last = review.turns.empty() ? ReviewedTurn{} : review.turns.back();
    const auto columnOf = [&](int player) {
        const double luck = std::round(10 * review.luck(player)) / 10;
        const auto& skill = review.skill[player];
        return QStringList{names[player], QString::number(last.hits[player]),
                           CoachText::decimal(last.expectedHits[player]),
                           (luck < 0 ? "−" : "+") + CoachText::decimal(std::abs(luck)),
                           skill ? QString::number(qRound(*skill)) : "—"};
    };
    m_figures->setToolTip(tr(
        "Luck is hits made minus hits expected. Skill is how well the shots were chosen, out of 100."));
    m_figures->showFigures(
        {{},
         //: A noun: shots that hit.
         tr("Hits"),
         //: Heads the hits that an average player would have made with these shots.
         tr("Expected"),
         tr("Luck"),
         //: How well the shots were chosen.
         tr("Skill")},
        {columnOf(left), columnOf(opponentOf(left))});
}

void ReviewPanel::showRace(const Review& review, const QStringList& names, int left,
                           std::optional<int> winner) {
    std::vector<LineChart::Line> lines{
        {names[left], {0}, theme::Role::Ink},
        {names[opponentOf(left)], {0}, theme::Role::RedPen, Qt::DashLine}};
    for (const ReviewedTurn& turn : review.turns) {
        for (const int player : {0, 1})
            lines[player == left ? 0 : 1].values.push_back(turn.hits[player]);
    }
    m_race->setLines(lines, 0, std::max(lines[0].values.back(), lines[1].values.back()));
    const auto turned = winner ? review.turningPoint(*winner) : std::nullopt;
    m_race->setLandmark(turned);
    //: %1 is the number of a move.
    m_raceNote->setText(
        turned ? tr("Hits, move by move. The winner stayed ahead from move %1.").arg(*turned + 1)
               : tr("Hits, move by move."));
    m_race->setAccessibleName(m_raceNote->text());
}

void ReviewPanel::showMoments(const Review& review, const std::vector<int>& people,
                              const Labels& labels) {
    m_momentTurns.clear();
    for (const ReviewedShot& shot : review.costliest(people, countOf(m_moments))) {
        //: %1 is the number of a move. %2 is a cell. %3 says what was wrong.
        m_moments[m_momentTurns.size()]->setText(
            tr("Move %1, %2: %3")
                .arg(QString::number(shot.turn + 1), labels.name(shot.cell),
                     QLocale().toLower(CoachText::of(shot.grade))));
        m_momentTurns.push_back(shot.turn);
    }
    m_momentsTitle->setText(m_momentTurns.empty() ? tr("No shot was badly chosen.")
                                                  : tr("The biggest mistakes"));
}

void ReviewPanel::showTurn(int turn, bool canRetry) {
    m_race->setCursorStep(turn);
    m_retry->setText(tr("Try again from here"));
    m_retry->setEnabled(canRetry);
    m_close->setText(tr("Back to the game"));
}

} // namespace seabattle
