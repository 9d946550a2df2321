#include "placing/rating_dialog.h"

#include "engine/coach/improvement.h"
#include "tasks/fresh_seed.h"
#include "theme/page_art.h"
#include "widgets/picture.h"
#include <QDeadlineTimer>
#include <QProgressBar>

namespace seabattle {

using namespace std::chrono_literals;

namespace {

/// A few seconds' worth: large boards and bent ships are far slower to play.
int trialsFor(const Rules& rules) {
    const bool sampled = rules.shapes != Shapes::Straight;
    return std::clamp(2'000'000 / (rules.area() * rules.area() * (sampled ? 8 : 1)), 12, 200);
}

} // namespace

RatingDialog::RatingDialog(Rules rules, const Layout& layout, Labels labels, QWidget* parent)
    : GameDialog(tr("Rate my fleet"), parent),
      m_rules(std::move(rules)),
      m_labels(std::move(labels)),
      m_board(new StillBoard(this)),
      m_starRow(new Picture(
          {240, 84},
          [this](QPainter& painter, const QRectF& box) {
              drawStars(painter, box.adjusted(0, 2, 0, -2), m_stars);
          },
          this)),
      m_verdict(plainLabel(this, 21, theme::Role::Ink, true)),
      m_tip(plainLabel(this, 16, theme::Role::Text)),
      m_figures(plainLabel(this, 13, theme::Role::Pencil)),
      m_progress(new QProgressBar(this)) {
    m_verdict->setObjectName("rating");
    m_verdict->setAlignment(Qt::AlignCenter);
    m_tip->setObjectName("tip");
    m_figures->setObjectName("ratingFigures");
    m_figures->hide();
    m_progress->setRange(0, trialsFor(m_rules));
    auto* words = new QVBoxLayout;
    for (QWidget* widget : std::array<QWidget*, 4>{m_starRow, m_verdict, m_tip, m_figures})
        words->addWidget(widget);
    words->addStretch(1);
    words->addWidget(m_progress);
    auto* row = new QHBoxLayout;
    row->setSpacing(20);
    row->addWidget(m_board, 1);
    row->addLayout(words, 1);
    column().addLayout(row, 1);

    addFold([this] { m_figures->show(); });
    m_improve = addCommand("improve", tr("Make it better"), [this] { improve(); });
    m_improve->setVisible(!m_rules.relocation && std::ranges::max(m_rules.ships) > 1);
    m_use = addCommand(
        "useImproved", tr("Take this fleet"),
        [this] {
            Q_EMIT chosen(toFleet(m_layout));
            accept();
        },
        Button::Kind::Primary);
    m_use->hide();
    rate(layout);
    openAt({840, 480});
}

void RatingDialog::rate(const Layout& layout) {
    m_layout = layout;
    m_stars = 0;
    m_starRow->update();
    m_verdict->setText(tr("Captain is firing at it…"));
    BoardPicture picture = pictureOf(layout);
    picture.marks[Mark::Border] = waterGivenAway(m_rules, layout);
    m_board->setBoard(m_rules, m_labels, picture);
    guessStars();
    m_runner.start(
        {[rules = m_rules, layout](int number, const std::stop_token& stop) {
             return trialOf(rules, layout, Level::Captain, number, stop);
         },
         [rules = m_rules](int number, const std::stop_token& stop) {
             return trialOf(rules, Style::Uniform, Level::Captain, number, stop);
         }},
        trialsFor(m_rules), trialsFor(m_rules) / 50 + 1,
        [this](const TrialRunner::Results& results, bool all) { showResults(results, all); });
}

/// Under some rules a single game takes seconds. The guess stands in until the games can tell.
void RatingDialog::guessStars() {
    m_guesser.run(
        [rules = m_rules, layout = m_layout](const std::stop_token& stop) {
            return shareMoreExposed(
                rules, layout, [due = QDeadlineTimer(500ms)] { return due.hasExpired(); }, stop);
        },
        [this](double share) {
            showStars(1 + (share > 0.25 ? 1 : 0) + (share > 0.75 ? 1 : 0));
            m_tip->setText(tr("This is a first guess. Captain is still firing at your fleet…"));
        },
        1s);
}

void RatingDialog::showStars(int stars) {
    m_stars = stars;
    m_starRow->update();
    m_verdict->setText(std::array{tr("This fleet is easy to find."), tr("A good fleet."),
                                  tr("This fleet is very well hidden!")}[stars - 1]);
}

void RatingDialog::improve() {
    m_guesser.cancel();
    m_runner.cancel();
    m_improver.run(
        [rules = m_rules, layout = m_layout](const std::stop_token& stop) {
            Random random(freshSeed());
            return improved(rules, layout, random, stop);
        },
        [this](const Layout& better) {
            if (better != m_layout)
                m_use->show();
            rate(better);
        });
}

QString RatingDialog::tipFor(const TrialRunner::Results& results) const {
    const double usual = meanOf(results[1], &Trial::waterGivenAway).value;
    if (m_rules.relocation)
        return tr(
            "This is for a ship that stays put. Once it is hit and moves, its starting place no longer matters.");
    if (usual == 0)
        return tr("Captain looks in the middle first. Hide some of your ships by the edges.");
    if (results[0].front().waterGivenAway > 0.75 * usual)
        return tr(
            "Put your long ships close together, by the edges. Then the shaded cells are few, and your small ships are harder to find.");
    return tr(
        "Your long ships leave plenty of room for the small ones to hide. Place them in a new way every game!");
}

void RatingDialog::showResults(const TrialRunner::Results& results, bool all) {
    const Mean own = meanOf(results[0], &Trial::shots);
    const Mean random = meanOf(results[1], &Trial::shots);
    //: %1 is a number of shots.
    m_figures->setText(
        QStringList{tr("Shots that Captain needs to sink it: %1.").arg(TrialRunner::describe(own)),
                    //: %1 is a number of shots.
                    tr("For a random fleet: %1.").arg(TrialRunner::describe(random)),
                    tr("Each is the average of %n game(s). After ± comes its standard error.",
                       nullptr, countOf(results[0]))}
            .join('\n'));
    m_progress->setValue(countOf(results[0]));
    m_progress->setVisible(!all);
    // The stars come early, and settle as more games are played.
    const double lead = own.value - random.value;
    const double noise = 2 * std::hypot(own.standardError, random.standardError);
    if (!all && countOf(results[0]) < m_progress->maximum() / 4)
        return;
    m_guesser.cancel();
    m_tip->setText(tipFor(results));
    showStars(1 + (lead >= -noise ? 1 : 0) + (lead > noise ? 1 : 0));
}

} // namespace seabattle
