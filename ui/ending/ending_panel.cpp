#include "ending/ending_panel.h"

#include "engine/coach/fleet_rating.h"
#include "engine/coach/summary.h"
#include "text/coach_text.h"
#include "text/names.h"
#include "theme/art.h"
#include "widgets/picture.h"

#include "text/voyage_text.h"
#include "voyage/judging.h"
#include <QBoxLayout>

namespace seabattle {

EndingPanel::EndingPanel(QWidget* parent)
    : QWidget(parent),
      m_card(new EndingCard(this)),
      m_shots(plainLabel(this, 15, theme::Role::Pencil)),
      m_tries(new TriesTable(this)),
      m_medal(new Picture(
          {200, 56},
          [](QPainter& painter, const QRectF& box) {
              painter.setPen(QPen(theme::ink, 2.5));
              painter.setBrush(theme::wash);
              painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 12, 12);
          },
          this)),
      m_medalText(plainLabel(m_medal, 16, theme::Role::Ink, true)),
      m_lessonTitle(plainLabel(this, 16, theme::Role::Ink, true)),
      m_lesson(plainLabel(this, 15, theme::Role::Text)),
      m_showMe(new Button("showMe", this)) {
    m_shots->setObjectName("shotsTaken");
    m_shots->setAlignment(Qt::AlignCenter);
    m_medalText->setObjectName("newMedal");
    m_lesson->setObjectName("lesson");
    auto* medalRow = new QHBoxLayout(m_medal);
    medalRow->setContentsMargins(10, 4, 8, 4);
    medalRow->addWidget(new Picture(
        {54, 54},
        [this](QPainter& painter, const QRectF& box) {
            drawMedal(painter, m_game.seats.level(opponentOf(rated())).value_or(Level::Mate), true,
                      box.center(), std::min(box.width(), box.height()));
        },
        m_medal));
    medalRow->addWidget(m_medalText, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_card, 100);
    column->addWidget(m_shots);
    column->addWidget(m_tries);
    column->addStretch(1);
    column->addWidget(m_medal);
    column->addStretch(1);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_lessonTitle, 1);
    m_showMe->setQuiet();
    heading->addWidget(m_showMe);
    column->addLayout(heading);
    column->addWidget(m_lesson);
    column->addStretch(4);
    connect(m_showMe, &Button::clicked, this,
            [this] { Q_EMIT turnWanted(m_findings.pupils->tip->turns.front()); });
}

void EndingPanel::setLow(bool low) {
    m_low = low || m_crowded;
    showCard();
    m_medal->setFixedHeight(theme::zoomed(m_low ? 40 : 66));
    theme::sizeText(*m_lesson, m_low ? 13 : 15);
}

void EndingPanel::showGame(const Perspective& game, const Labels& labels) {
    const bool sameEnd = game.view.outcome == m_game.view.outcome;
    m_game = game.over() ? game : Perspective();
    m_game.view.turns = turnsToJudge(m_game.errand, m_game.view.turns);
    m_labels = labels;
    if (!sameEnd) {
        m_findings = {};
        m_crowded = false;
        m_worker.cancel();
        m_tries->compare(m_game.finished, game.over() ? rated() : 0);
        if (game.over())
            findShots();
    }
    if (game.over())
        showFindings();
}

void EndingPanel::findShots() {
    m_worker.run([view = m_game.view, player = rated()](
                     const std::stop_token&) { return summarise(view, player).shots; },
                 [this](int shots) {
                     m_findings.shots = shots;
                     showFindings();
                     findStars();
                 });
}

void EndingPanel::findStars() {
    m_worker.run(
        [view = m_game.view, player = rated()](const std::stop_token& stop) {
            return debriefOf(view.rules, view.turns, player, stop);
        },
        [this](const Debrief& debrief) {
            m_findings.stars = m_game.errand ? std::nullopt : debrief.stars;
            showFindings();
            Q_EMIT found(m_card->wordsForStars() + ' ' +
                         (m_medal->isHidden() ? QString() : m_medalText->text()));
            findTip(debrief);
        });
}

void EndingPanel::findTip(const Debrief& ofRated) {
    m_worker.run(
        [view = m_game.view, record = m_game.finished, player = pupil(),
         known = pupil() == rated() ? std::optional(ofRated) : std::nullopt,
         opposition = Opposition{m_game.seats.level(opponentOf(pupil())), m_game.standing.studied}](
            const std::stop_token& stop) {
            Debrief debrief = known ? *known : debriefOf(view.rules, view.turns, player, stop);
            if (player < countOf(record->fleets))
                debrief.tip = withPlacement(debrief.tip, view.rules, view.turns, player,
                                            record->fleets[player], opposition, stop);
            return debrief;
        },
        [this](const Debrief& debrief) {
            m_findings.pupils = debrief;
            showFindings();
            if (!m_lesson->isHidden())
                Q_EMIT found(m_lesson->text());
        });
}

QString EndingPanel::shotsLine(bool counts) const {
    const int shots = m_findings.shots.value_or(0);
    const auto best = m_game.standing.fewestShots;
    if (shots == 0)
        return {};
    if (!counts || !best)
        return tr("%n shot(s)", nullptr, shots);
    return shots < *best
               ? tr("%n shot(s): your best yet!", nullptr, shots)
               : /*: %1 is a number of shots. */ tr("%n shot(s). Your best is %1.", nullptr, shots)
                     .arg(*best);
}

void EndingPanel::showCard() {
    if (!m_game.over())
        return;
    const Outcome& outcome = *m_game.view.outcome;
    // An errand has stars of its own, and counts its own moves.
    m_card->setLow(m_low || m_game.errand);
    m_card->setVisible(!m_game.errand || (!m_low && m_game.hunted != 0));
    m_card->showResult(rated() == outcome.victor(), outcome.drawn && outcome.counts(),
                       m_game.errand ? std::nullopt : m_findings.stars);
    m_shots->setVisible(!m_game.errand);
}

void EndingPanel::showFindings() {
    const bool counts =
        rated() == m_game.view.outcome->victor() && m_game.terms().rewards(m_game.assisted);
    showCard();
    m_shots->setText(shotsLine(counts));
    m_medal->setVisible(counts && m_game.standing.medalAtStake);
    m_medalText->setText(tr("A new medal!"));
    m_tries->retranslate();

    showTip();
}

void EndingPanel::showTip() {
    const Debrief debrief = m_findings.pupils.value_or(Debrief());
    const std::optional<Tip>& tip = debrief.tip;
    const bool aboutShots = tip && !tip->turns.empty();
    if (!m_game.seats.you())
        //: %1 is the name of the player who is spoken to.
        m_lessonTitle->setText(tr("%1, here is a tip").arg(Names::ofPlayer(m_game.seats, pupil())));
    else
        m_lessonTitle->setText(aboutShots && !m_game.errand && debrief.stars.value_or(3) < 3
                                   ? tr("For one more star")
                                   : tr("A tip"));
    // A mission's stars have terms of their own, and a failure or a fleet that was found always
    // brings advice.
    const bool failed =
        m_game.mission() != nullptr && (m_game.hunted == 0 || !passes(*m_game.errand, m_game.view));
    if (tip)
        m_lesson->setText(CoachText::of(*tip, m_labels) + ' ' + CoachText::costOf(*tip));
    else
        m_lesson->setText(failed ? VoyageText::briefOf(*m_game.mission())
                                 : CoachText::praiseOf(debrief));
    m_showMe->setText(tr("Show me"));
    const bool hasWord =
        tip || (m_game.errand ? failed && m_findings.pupils : debrief.skill.has_value());
    m_lessonTitle->setVisible(tip || (hasWord && !m_game.seats.you()));
    m_lesson->setVisible(hasWord);
    m_showMe->setVisible(aboutShots && m_game.mayReview());
    if (tip && !m_low && isVisible() && heightForWidth(width()) > parentWidget()->height()) {
        m_crowded = true;
        setLow(true);
    }
}

} // namespace seabattle
