#include "meeting/voice_dialog.h"

#include "widgets/choice_row.h"
#include "widgets/face_row.h"

namespace seabattle {

VoiceDialog::VoiceDialog(GameHost& host, Preferences& preferences, QWidget* parent)
    : GameDialog(tr("By voice"), parent) {
    const RuleSet rules = preferences.choices().setup.ruleSet();
    addHeading(artOf("speech"), Names::ofGame(rules.rules, rules.name));
    const Labels labels = preferences.labelsFor(rules.rules);
    //: %1 is the first cell of the board, such as A1, and %2 the last.
    addText(
        tr("Agree on this game with your friend, and on the letters: your board goes from %1 to %2.")
            .arg(labels.name({0, 0}), labels.name({rules.rules.height - 1, rules.rules.width - 1})),
        15, theme::Role::Text);
    auto* name = new QLineEdit(preferences.choices().voiceFriend.name, this);
    name->setObjectName("friendsName");
    name->setAccessibleName(addText(tr("Your friend’s name"), 15, theme::Role::Ink, true)->text());
    limitLength(*name, longestName);
    column().addWidget(name);
    auto* faces = new FaceRow(44, this);
    faces->choose(preferences.choices().voiceFriend.face);
    column().addWidget(faces);
    auto* first = new ChoiceRow("first", this);
    first->setAccessibleName(addText(tr("Who fires first?"), 15, theme::Role::Ink, true)->text());
    first->setChoices({tr("I do"), tr("My friend does")}, m_first);
    connect(first, &ChoiceRow::chosen, this, [this](int index) { m_first = index; });
    column().addWidget(first);
    column().addStretch(1);
    addCommand(
        "startByVoice", tr("Start"),
        [this, &host, &preferences, rules, name, faces] {
            const Seat other{.name = name->text().simplified(),
                             .where = Whereabouts::ByVoice,
                             .face = faces->face()};
            preferences.change(
                [&](Choices& choices) { choices.voiceFriend = {other.name, other.face}; });
            accept();
            host.play(rules, {preferences.choices().ownSeat(), other}, m_first, false);
        },
        Button::Kind::Primary);
    name->setFocus();
    openAt({640, 420});
}

} // namespace seabattle
