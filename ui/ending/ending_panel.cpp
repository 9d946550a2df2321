#include "ending/ending_panel.h"

#include "engine/coach/review.h"
#include "engine/coach/summary.h"
#include "text/coach_text.h"
#include "text/names.h"
#include "theme/art.h"
#include "widgets/picture.h"

#include <QBoxLayout>

namespace seabattle {

EndingPanel::EndingPanel(QWidget* parent)
    : QWidget(parent),
      m_card(new EndingCard(this)),
      m_shots(plainLabel(this, 15, theme::Role::Pencil)),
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
    medalRow->setContentsMargins(10, 6, 8, 6);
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
    column->addStretch(1);
    column->addWidget(m_medal);
    column->addStretch(1);
    for (QWidget* widget : std::array<QWidget*, 3>{m_lessonTitle, m_lesson, m_showMe})
        column->addWidget(widget);
    column->addStretch(4);
    connect(m_showMe, &Button::clicked, this,
            [this] { Q_EMIT turnWanted(m_findings.lesson->turns.front()); });
}

void EndingPanel::showGame(const Perspective& game, const Labels& labels) {
    const bool sameEnd = game.view.outcome == m_game.view.outcome;
    m_game = game.over() ? game : Perspective();
    m_labels = labels;
    if (!sameEnd) {
        m_findings = {};
        m_worker.cancel();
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
            return skillOf(view.rules, view.turns, player, stop);
        },
        [this](std::optional<double> skill) {
            m_findings.stars = skill ? std::optional(starsFor(*skill)) : std::nullopt;
            showFindings();
            findLesson();
        });
}

void EndingPanel::findLesson() {
    m_worker.run(
        [view = m_game.view, player = pupil()](const std::stop_token& stop) {
            return lessonOf(view.rules, view.turns, player, stop);
        },
        [this](const std::optional<Lesson>& lesson) {
            m_findings.lesson = lesson;
            showFindings();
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

void EndingPanel::showFindings() {
    const Seating& seats = m_game.seats;
    const bool won = rated() == m_game.view.outcome->victor();
    const bool counts = won && m_game.terms().rewards(m_game.assisted);
    m_card->showResult(won, m_game.view.outcome->drawn && m_game.view.outcome->counts(),
                       m_findings.stars);
    m_shots->setText(shotsLine(counts));
    m_medal->setVisible(counts && m_game.standing.medalAtStake);
    m_medalText->setText(tr("A new medal!"));

    if (!seats.you())
        //: %1 is the name of the player who is spoken to.
        m_lessonTitle->setText(tr("%1, here is a tip").arg(Names::ofPlayer(seats, pupil())));
    else
        m_lessonTitle->setText(m_findings.stars < 3 ? tr("For one more star") : tr("A tip"));
    m_lesson->setText(m_findings.lesson ? CoachText::of(*m_findings.lesson, m_labels) : QString());
    m_showMe->setText(tr("Show me"));
    for (QWidget* widget : std::array<QWidget*, 3>{m_lessonTitle, m_lesson, m_showMe})
        widget->setVisible(m_findings.lesson.has_value());
}

} // namespace seabattle
