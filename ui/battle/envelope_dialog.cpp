#include "battle/envelope_dialog.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace seabattle {

EnvelopeDialog::EnvelopeDialog(const Perspective& game, QWidget* parent)
    : GameDialog(tr("The sealed envelope"), parent) {
    const QString seals = game.seals.join('\n');
    addText(tr(
        "Before the first shot the computer wrote down its fleet and sealed it. The seal is the SHA-256 of that text: change one cell, and the seal no longer fits. Copy it now, and check it after the game."));
    if (game.rules().relocation)
        addText(tr("Each time its ship is hit, it seals where the ship went: a line for each."));
    addListing("seals", seals);
    addCopying("copySeals", tr("Copy the seal"), seals);

    QStringList commands;
    for (const Envelope& envelope :
         game.finished ? envelopesOf(*game.finished) : std::vector<Envelope>())
        commands << "echo '" + QString::fromLatin1(envelope.text.trimmed()) + "' | sha256sum";
    if (commands.isEmpty()) {
        addText(tr("The envelope opens when the game is over."), 15, theme::Role::Pencil);
    } else {
        addText(tr(
            "The sealed text is between the quotes, with the cells in Latin letters. Run this in a terminal, and it prints the seal above."));
        const QString script = commands.join('\n');
        addListing("sealedText", script);
        addCopying("copyText", tr("Copy the command"), script);
    }
    openAt({720, commands.isEmpty() ? 300 : 480});
}

void EnvelopeDialog::addListing(const char* name, const QString& text) {
    auto* listing = new QPlainTextEdit(text, this);
    listing->setObjectName(name);
    listing->setReadOnly(true);
    listing->setAccessibleName(windowTitle());
    listing->setTabChangesFocus(true);
    listing->setContextMenuPolicy(Qt::NoContextMenu);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(15);
    listing->setFont(fixed);
    column().addWidget(listing, 1 + static_cast<int>(text.size() > 100));
}

} // namespace seabattle
