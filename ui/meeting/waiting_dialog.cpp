#include "meeting/waiting_dialog.h"

#include "meeting/check_pictures.h"
#include "text/link_text.h"

namespace seabattle {

WaitingDialog::WaitingDialog(const Perspective& game, QWidget* parent)
    : GameDialog(tr("A friend at another PC"), parent) {
    const LinkStatus& link = *game.link;
    addHeading(artOf(link.nearby ? "house" : "globe"), link.nearby || link.invitation.isEmpty()
                                                           ? LinkText::state(game)
                                                           : tr("Send this link to your friend."));
    if (link.presence == Presence::Knocking) {
        addText(tr("Your friend’s screen should show the same four pictures."), 15,
                theme::Role::Text);
        column().addWidget(checkPictures(link.checkNumber, this), 0, Qt::AlignHCenter);
        setAccessibleDescription(link.checkNumber);
    } else if (link.nearby) {
        addText(
            tr("Your friend chooses “Find their game”, and then your name. If your name is not in the list, they can type this address."),
            15, theme::Role::Text);
        addCode(link.invitation, 22);
    } else if (!link.invitation.isEmpty()) {
        addText(
            tr("Your friend clicks it, or pastes it under Friends. Send it to nobody else: whoever comes first gets the game."),
            15, theme::Role::Text);
        addCode(link.invitation, 15);
        addCopying("copyInvitation", tr("Copy the link"), link.invitation, Button::Kind::Primary);
        if (game.must(Must::Place))
            addText(tr("Place your ships now, so that your friend can fire at once."), 15,
                    theme::Role::Text);
    }
    m_trouble = addText({}, 14, theme::Role::RedPen);
    m_trouble->setObjectName("trouble");
    column().addStretch(1);
    showTrouble(link.trouble);
    openAt({720, 320}, game.must(Must::Place) ? tr("Place my ships") : QString());
}

void WaitingDialog::addCode(const QString& code, int pixels) {
    auto* shown = new QLineEdit(code, this);
    shown->setObjectName("code");
    shown->setAccessibleName(windowTitle());
    shown->setReadOnly(true);
    shown->setAlignment(Qt::AlignCenter);
    shown->setCursorPosition(0);
    theme::sizeText(*shown, pixels, true);
    column().addWidget(shown);
}

void WaitingDialog::showTrouble(const std::optional<Trouble>& trouble) {
    m_trouble->setText(trouble ? trouble->advice() : QString());
}

} // namespace seabattle
