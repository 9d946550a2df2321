#include "start/challenge_dialog.h"

#include "text/names.h"

#include <QLineEdit>

namespace seabattle {

//: A noun: a fleet for a friend to sink.
ChallengeDialog::ChallengeDialog(const QString& code, QWidget* parent)
    : GameDialog(tr("Challenge"), parent), m_input(new QLineEdit(this)) {
    if (!code.isEmpty()) {
        addText(tr(
            "Give this code to a friend. They get the same rules and the same hidden fleet, and you can compare your shots."));
        QLabel* shown = addText(code, code.size() < 40 ? 24 : 17, theme::Role::RedPen, true);
        shown->setObjectName("code");
        shown->setAlignment(Qt::AlignCenter);
        shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
        addCopying("copyCode", tr("Copy the code"), code);
    } else {
        addText(
            tr("After a game against the computer, this page gives you a code for a friend: the same rules, and the same hidden fleet."),
            15, theme::Role::Pencil);
    }
    column().addSpacing(10);
    m_input->setAccessibleName(addText(tr("A friend’s code"), 15, theme::Role::Ink, true)->text());
    m_input->setObjectName("friendsCode");
    column().addWidget(m_input);
    m_verdict = addText({});
    m_verdict->setObjectName("verdict");
    column().addStretch(1);
    addCommand("takeChallenge", tr("Play it"), [this] { check(true); }, Button::Kind::Primary);
    connect(m_input, &QLineEdit::textChanged, this, [this] { check(false); });
    m_input->setFocus();
    openAt({640, 330});
}

/// A code that is still being typed is not called wrong, unless the player insists on playing it.
void ChallengeDialog::check(bool insist) {
    m_reader.run(
        [text = m_input->text()](const std::stop_token&) {
            return Attempt<Challenge>::of([&] { return Challenge::read(text); });
        },
        [this, insist](const Attempt<Challenge>& read) {
            const auto& challenge = read.value;
            theme::colourText(*m_verdict, challenge ? theme::Role::Ink : theme::Role::RedPen);
            if (!challenge) {
                m_verdict->setText(insist ? read.problem : QString());
            } else if (insist) {
                accept();
                Q_EMIT taken(*challenge);
            } else {
                m_verdict->setText(Names::ofGame(challenge->rules) + " · " +
                                   Names::of(challenge->level));
            }
        });
}

} // namespace seabattle
