#include "record/envelope.h"

#include "record/labels.h"
#include <QMessageAuthenticationCode>

namespace seabattle {

namespace {

QString listed(const QString& word, const Cells& cells) {
    QStringList words{word};
    for (const Cell cell : inReadingOrder(cells))
        words << latinName(cell);
    return words.join(' ');
}

QString describe(const Fleet& fleet) {
    constexpr std::array kinds{"ship", "mine", "minesweeper", "submarine"};
    QStringList pieces;
    for (const Piece& piece : toLayout(fleet))
        pieces << listed(wordFor(piece.kind, kinds), piece.cells);
    return pieces.join(", ");
}

} // namespace

QString Envelope::hash() const {
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex());
}

std::vector<Envelope> envelopesOf(const GameRecord& record) {
    const int computer = opponentOf(record.lonePerson());
    if (!record.seats[computer].level || record.salt.isEmpty() ||
        countOf(record.fleets) <= computer)
        return {};
    std::vector<Envelope> envelopes;
    // Each has a salt of its own, so that equal decisions do not have equal hashes.
    const auto seal = [&](const QString& secret) {
        const QByteArray salt = QMessageAuthenticationCode::hash(
            QByteArray::number(countOf(envelopes)), record.salt, QCryptographicHash::Sha256);
        envelopes.push_back({secret.toLatin1() + ", salt " + salt.left(16).toHex() + '\n'});
    };
    seal(describe(record.fleets[computer]));
    for (const Move& move : record.moves) {
        if (move.player == computer && move.kind == MoveKind::Relocate)
            seal(listed(QString(move.cells.empty() ? "after hit %1 stays" : "after hit %1 moves to")
                            .arg(envelopes.size()),
                        move.cells));
    }
    return envelopes;
}

} // namespace seabattle
