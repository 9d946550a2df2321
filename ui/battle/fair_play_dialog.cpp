#include "battle/fair_play_dialog.h"

#include "text/link_text.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace seabattle {

FairPlayDialog::FairPlayDialog(const Perspective& game, const QStringList& seals, QWidget* parent)
    : GameDialog(tr("Fair play"), parent) {
    if (game.terms().overLink) {
        const bool fair = !game.over() || !game.finished->foul;
        addVerdict(game.over() ? LinkText::verdict(game)
                               : tr("Both fleets are in sealed envelopes."),
                   fair);
        addText(tr(
            "Each of you sealed your fleet before the first shot, and neither computer can see the other’s. At the end both envelopes are opened, and every answer is checked. Whoever cheated loses."));
        openAt({720, 220});
        return;
    }
    const auto opened = game.finished ? envelopesOf(*game.finished) : std::vector<Envelope>();
    const bool unbroken = std::ranges::equal(seals, opened, {}, {}, &Envelope::hash);
    if (game.over())
        addVerdict(unbroken ? tr("The computer played fair. Its ships were where it had written.")
                            : tr("The seal does not match the computer’s ships."),
                   unbroken);
    else
        addVerdict(tr("The computer’s fleet is in a sealed envelope."), true);
    addText(tr(
        "It wrote down where its ships are before the first shot, so it cannot move them in secret. The envelope is opened and checked when the game ends. The computer never sees your ships."));
    addFold([this, seals, opened, flees = game.rules().relocation] {
        addDetails(seals, opened, flees);
    });
    openAt({720, 220});
}

void FairPlayDialog::addVerdict(const QString& text, bool fair) {
    addHeading(artOf("envelope"), text, fair ? theme::Role::GreenPen : theme::Role::RedPen)
        ->setObjectName("verdict");
}

void FairPlayDialog::addDetails(const QStringList& seals, const std::vector<Envelope>& opened,
                                bool flees) {
    addText(
        tr("The seal is the SHA-256 of the written text. Copy it during the game, and check it afterwards."),
        14, theme::Role::Pencil);
    if (flees)
        addText(
            tr("Each time its ship is hit, the computer also seals where the ship went. Each seal is on a line of its own."),
            14, theme::Role::Pencil);
    addListing("seals", seals.join('\n'));
    addCopying("copySeals", tr("Copy the seal"), seals.join('\n'));
    if (opened.empty())
        return;
    QStringList commands;
    for (const Envelope& envelope : opened)
        commands << "echo '" + QString::fromLatin1(envelope.text.trimmed()) + "' | sha256sum";
    addText(
        tr("The sealed text is between the quotes, with the cells in Latin letters. Run this in a terminal, and it prints the seal above."),
        14, theme::Role::Pencil);
    addListing("sealedText", commands.join('\n'));
    addCopying("copyText", tr("Copy the command"), commands.join('\n'));
}

void FairPlayDialog::addListing(const char* name, const QString& text) {
    auto* listing = new QPlainTextEdit(text, this);
    listing->setObjectName(name);
    listing->setReadOnly(true);
    listing->setAccessibleName(windowTitle());
    listing->setTabChangesFocus(true);
    listing->setContextMenuPolicy(Qt::NoContextMenu);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(15);
    listing->setFont(fixed);
    listing->setMinimumHeight(36);
    column().addWidget(listing, 1 + static_cast<int>(text.size() > 100));
}

} // namespace seabattle
