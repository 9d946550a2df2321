#include "placing/rating_dialog.h"

#include "board/still_board.h"
#include <QProgressBar>

namespace seabattle {

namespace {

/// A few seconds' worth: large boards and bent ships are far slower to play.
int trialsFor(const Rules& rules) {
    const bool sampled = rules.shapes != Shapes::Straight;
    return std::clamp(2'000'000 / (rules.area() * rules.area() * (sampled ? 8 : 1)), 12, 200);
}

} // namespace

RatingDialog::RatingDialog(const Rules& rules, const Layout& layout, const Labels& labels,
                           QWidget* parent)
    : GameDialog(tr("Rate my fleet"), parent),
      m_rules(rules),
      m_verdict(plainLabel(this, 19, theme::Role::Ink, true)),
      m_figures(plainLabel(this, 15)),
      m_progress(new QProgressBar(this)) {
    m_verdict->setObjectName("rating");
    m_verdict->setText(tr("Captain is firing at it…"));
    m_figures->setObjectName("ratingFigures");
    m_progress->setRange(0, trialsFor(rules));
    BoardPicture picture = pictureOf(layout);
    picture.marks[Mark::Border] = waterGivenAway(rules, layout);
    auto* board = new StillBoard(this);
    board->setBoard(rules, labels, picture);

    auto* words = new QVBoxLayout;
    words->addWidget(m_verdict);
    words->addWidget(m_figures);
    words->addStretch(1);
    words->addWidget(m_progress);
    auto* row = new QHBoxLayout;
    row->setSpacing(20);
    row->addWidget(board, 1);
    row->addLayout(words, 1);
    column().addLayout(row, 1);

    m_runner.start({[rules, layout](int number, const std::stop_token& stop) {
                        return trialOf(rules, layout, Level::Captain, number, stop);
                    },
                    [rules](int number, const std::stop_token& stop) {
                        return trialOf(rules, Style::Uniform, Level::Captain, number, stop);
                    }},
                   trialsFor(rules), 4, [this](const TrialRunner::Results& results, bool all) {
                       showResults(results, all);
                   });
    openAt({820, 480});
}

void RatingDialog::showResults(const TrialRunner::Results& results, bool all) {
    const Mean own = meanOf(results[0], &Trial::shots);
    const Mean random = meanOf(results[1], &Trial::shots);
    QStringList text{tr("Shots that Captain needs to sink it: %1.").arg(TrialRunner::describe(own)),
                     tr("For a random layout: %1.").arg(TrialRunner::describe(random)),
                     tr("Each is the mean of %n game(s), with its standard error.", nullptr,
                        countOf(results[0])),
                     {}};
    const int usualWater = qRound(meanOf(results[1], &Trial::waterGivenAway).value);
    if (m_rules.relocation)
        text << tr(
            "This is for a ship that stays put. Once it is hit and moves, its starting place no longer matters.");
    else if (usualWater == 0)
        text << tr(
            "No border gives any water away under these rules. What counts is lying where Captain looks last.");
    else
        text
            << tr("Once they sink, the borders of your long ships give away %n cell(s) of water (hatched), against %1 in a random layout. The less they give away, the more the enemy must search.",
                  nullptr, qRound(results[0].front().waterGivenAway))
                   .arg(usualWater);
    m_figures->setText(text.join('\n'));
    m_progress->setValue(countOf(results[0]));
    m_progress->setVisible(!all);
    if (!all)
        return;
    if (std::abs(own.value - random.value) <=
        2 * std::hypot(own.standardError, random.standardError))
        m_verdict->setText(tr("It lasts about as long as a random layout."));
    else
        m_verdict->setText(own.value > random.value
                               ? tr("It lasts longer than a random layout.")
                               : tr("It is sunk sooner than a random layout."));
}

} // namespace seabattle
