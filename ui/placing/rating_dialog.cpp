#include "placing/rating_dialog.h"

#include "engine/coach/improvement.h"
#include "engine/coach/rating.h"
#include "tasks/fresh_seed.h"
#include "text/coach_text.h"
#include "text/names.h"
#include "theme/page_art.h"
#include "widgets/picture.h"
#include <QProgressBar>

namespace seabattle {

RatingDialog::RatingDialog(Rules rules, const Layout& layout, Opposition opposition,
                           const Choices& choices, QWidget* parent)
    : GameDialog(tr("Rate my fleet"), parent),
      m_rules(std::move(rules)),
      m_labels(choices.labelsFor(m_rules)),
      m_board(new StillBoard(this)),
      m_starRow(new Picture(
          {240, 84},
          [this](QPainter& painter, const QRectF& box) {
              drawStars(painter, box.adjusted(0, 2, 0, -2), m_stars);
          },
          this)),
      m_verdict(plainLabel(this, 21, theme::Role::Ink, true)),
      m_figures(plainLabel(this, 15, theme::Role::Pencil)),
      m_tip(plainLabel(this, 16, theme::Role::Text)),
      m_progress(new QProgressBar(this)) {
    m_board->setTransposed(choices.lettersAtSide);
    m_verdict->setObjectName("rating");
    m_verdict->setAlignment(Qt::AlignCenter);
    m_tip->setObjectName("tip");
    m_figures->setObjectName("ratingFigures");
    m_progress->setTextVisible(false);
    QLabel* against = plainLabel(this, 15, theme::Role::Pencil);
    against->setObjectName("against");
    //: %1 is an opponent, such as Captain.
    against->setText(opposition.level ? tr("Opponent: %1.").arg(Names::of(*opposition.level))
                                      : tr("Tried against four ways of searching."));
    if (m_rules.hasWeapons())
        against->setText(against->text() + ' ' + tr("No weapons are used in these tries."));
    auto* words = new QVBoxLayout;
    for (QWidget* widget : std::array<QWidget*, 5>{m_starRow, m_verdict, against, m_figures, m_tip})
        words->addWidget(widget);
    words->addStretch(1);
    words->addWidget(m_progress);
    auto* row = new QHBoxLayout;
    row->setSpacing(20);
    row->addWidget(m_board, 1);
    row->addLayout(words, 1);
    column().addLayout(row, 1);

    m_improve = addCommand("improve", tr("Make it better"), [this] { improve(); });
    m_improve->setVisible(!m_rules.relocation);
    m_use = addCommand(
        "useImproved", tr("Take this fleet"),
        [this] {
            Q_EMIT chosen(toFleet(m_layout));
            accept();
        },
        Button::Kind::Primary);
    m_use->hide();
    rate(layout);
    m_worker.run(
        [rules = m_rules, opposition = std::move(opposition)](const std::stop_token&) {
            return std::make_shared<const Searchers>(rules, opposition);
        },
        [this](const std::shared_ptr<const Searchers>& searchers) {
            m_searchers = searchers;
            rate(m_layout);
        });
    openAt({840, 480});
}

void RatingDialog::clear(const QString& news) {
    m_rating = {};
    m_stars = 0;
    m_starRow->update();
    m_verdict->setText(news);
    m_figures->clear();
    m_tip->clear();
    m_progress->setRange(0, 0);
    m_progress->show();
}

void RatingDialog::rate(const Layout& layout) {
    m_layout = layout;
    clear(tr("Trying it out…"));
    BoardPicture picture = pictureOf(m_rules, layout);
    picture.marks[Mark::Border] = waterGivenAway(m_rules, layout);
    m_board->setBoard(m_rules, m_labels, picture);
    m_improve->setEnabled(m_searchers != nullptr);
    if (!m_searchers)
        return;
    // A few seconds' worth, in fours, so that each of a person's stand-ins plays as often.
    m_progress->setMaximum(4 * std::clamp(m_searchers->gamesInSecond() / 2, 3, 50));
    playOn();
}

/// The batches double, so that the first figures come at once.
void RatingDialog::playOn() {
    m_worker.run(
        [searchers = m_searchers, layout = m_layout, before = m_rating,
         games = std::clamp(2 * countOf(m_rating.own), 2, m_progress->maximum())](
            const std::stop_token& stop) {
            FleetRating rating = before;
            rating.playUpTo(games, *searchers, layout, stop);
            return rating;
        },
        [this](const FleetRating& rating) {
            m_rating = rating;
            showRating();
            if (countOf(rating.own) < m_progress->maximum())
                playOn();
            else
                findTip();
        });
}

void RatingDialog::showRating() {
    const int games = countOf(m_rating.own);
    m_progress->setValue(games);
    m_figures->setText(
        tr("This fleet lasts about %n shot(s).", nullptr, qRound(Mean(m_rating.own).value)) + '\n' +
        tr("A random one lasts about %n shot(s).", nullptr, qRound(Mean(m_rating.usual).value)));
    // The stars come early, and settle as more games are played.
    if (games < std::max(8, m_progress->maximum() / 4))
        return;
    m_stars = m_rating.stars();
    m_starRow->update();
    m_verdict->setText(std::array{tr("This fleet is easy to find."), tr("A good fleet."),
                                  tr("This fleet is very well hidden!")}[m_stars - 1]);
    //: A button that asks for another fleet, when this one is already very good.
    m_improve->setText(m_stars == 3 ? tr("Show me another") : tr("Make it better"));
}

void RatingDialog::findTip() {
    if (m_rules.relocation)
        m_tip->setText(tr(
            "This is for a ship that stays put. Once it is hit and moves, its starting place no longer matters."));
    if (m_rules.relocation || m_stars == 3) {
        m_progress->hide();
        return;
    }
    m_worker.run(
        [searchers = m_searchers, layout = m_layout, rating = m_rating](
            const std::stop_token& stop) { return tipFor(*searchers, layout, rating, stop); },
        [this](std::optional<FleetTip> tip) {
            m_tip->setText(tip ? CoachText::of(*tip) : QString());
            m_progress->hide();
        });
}

void RatingDialog::improve() {
    clear(tr("Looking for good hiding places…"));
    m_worker.run(
        [searchers = m_searchers, layout = m_layout](const std::stop_token& stop) {
            Random random(freshSeed());
            return improved(*searchers, layout, random, stop);
        },
        [this](const Layout& better) {
            m_use->show();
            rate(better);
        });
}

} // namespace seabattle
