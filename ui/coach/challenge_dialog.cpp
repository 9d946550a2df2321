#include "coach/challenge_dialog.h"

#include "engine/evidence.h"
#include "engine/summary.h"
#include "text/names.h"

#include <QLineEdit>

namespace seabattle {

ChallengeDialog::ChallengeDialog(const std::optional<Challenge>& toSet, QWidget* parent)
    : GameDialog(tr("Challenge"), parent), m_input(new QLineEdit(this)) {
    if (toSet) {
        const QString code = toSet->code();
        addText(tr(
            "Give this code to a friend. They get the same rules and the same hidden fleet, and you can compare your shots."));
        QLabel* shown = addText(code, code.size() < 40 ? 24 : 17, theme::redPen, true);
        shown->setObjectName("code");
        shown->setAlignment(Qt::AlignCenter);
        shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
        addCopying("copyCode", tr("Copy the code"), code);
    } else {
        addText(
            tr("After a game against the computer, this page gives you a code for a friend: the same rules, and the same hidden fleet."),
            15, theme::pencil);
    }
    column().addSpacing(10);
    m_input->setAccessibleName(addText(tr("A friend’s code"), 15, theme::ink, true)->text());
    m_input->setObjectName("friendsCode");
    column().addWidget(m_input);
    m_verdict = addText({});
    m_verdict->setObjectName("verdict");
    column().addStretch(1);
    addCommand(
        "takeChallenge", tr("Play it"),
        [this] {
            check(true);
            if (m_read) {
                accept();
                Q_EMIT taken(*m_read);
            }
        },
        Button::Kind::Primary);
    connect(m_input, &QLineEdit::textChanged, this, [this] { check(false); });
    m_input->setFocus();
    openAt({640, 330});
}

/// A code that is still being typed is not called wrong, unless the player insists on playing it.
void ChallengeDialog::check(bool insist) {
    try {
        m_read = Challenge::read(m_input->text());
        m_verdict->setText(Names::ofGame(m_read->rules) + " · " + Names::of(m_read->level));
    } catch (const Refusal& refusal) {
        m_read.reset();
        m_verdict->setText(insist ? refusal.message : QString());
    }
    theme::colourText(*m_verdict, m_read ? theme::ink : theme::redPen);
}

QString ChallengeDialog::comparison(int challengersShots, const PlayerView& view) {
    QString friends = challengersShots > 0 ? tr("Your friend sank this fleet in %n shot(s).",
                                                nullptr, challengersShots)
                                           : tr("Your friend set no score against this fleet.");
    const int player = view.player.value();
    if (!view.outcome)
        return friends;
    const bool sank = Evidence(view.rules, view.eventsOn(opponentOf(player))).tally.defeated();
    return friends + ' ' +
           (sank ? tr("You sank it in %n shot(s).", nullptr, summarise(view, player).shots)
                 : tr("You did not sink it this time."));
}

} // namespace seabattle
