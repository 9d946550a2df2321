#include "meeting/offer_dialog.h"

#include "text/rules_text.h"

namespace seabattle {

OfferDialog::OfferDialog(const Invitation& invitation, const Offer& offer, GameHost& host,
                         const Preferences& preferences, QWidget* parent)
    : GameDialog(tr("An invitation"), parent) {
    const Seating seats({offer.host, Seat()});
    addHeading(portraitOf(faceOf(seats, 0), Mood::Glad),
               //: %1 is a player's name, as the subject. In Armenian it has its article.
               tr("%1 invites you to play!").arg(Names::asSubject(seats, 0)))
        ->setObjectName("inviter");
    addText(Names::ofGame(offer.rules.rules, offer.rules.name), 17, theme::Role::RedPen, true)
        ->setObjectName("offeredGame");
    QLabel* rules = plainLabel(this, 15, theme::Role::Text);
    rules->setText(RulesText::inBrief(offer.rules.rules).join("\n\n"));
    rules->setAlignment(Qt::AlignTop);
    column().addWidget(scrolling(rules, this), 1);
    Button* play = addCommand(
        //: A button that starts the game.
        "acceptOffer", tr("Play"),
        [this, invitation, offer, &host, &preferences] {
            accept();
            host.join(invitation, offer, preferences.choices().ownSeat());
        },
        Button::Kind::Primary);
    play->ignoreKeysBriefly();
    play->setFocus();
    openAt({700, 460}, tr("Not now"));
}

} // namespace seabattle
