#include "link/invitation.h"

#include "link/crypto.h"
#include "link/hex_field.h"
#include "link/network.h"

#include <QRegularExpression>
#include <QUrl>

namespace seabattle {

namespace {

/// Catches an invitation that was cut short or mistyped.
QByteArray checkOfTicket(const QByteArray& ticket) {
    return crypto::hash("check", ticket).left(2);
}

/// Messengers break long lines, and add marks that cannot be seen.
QString withoutGaps(QString text) {
    static const QRegularExpression gaps(R"([\s\p{Z}\p{Cf}])");
    return text.remove(gaps);
}

/// Messengers drop a scheme that they do not know. Only a host listens at the game's own port.
QString withScheme(QString message) {
    static const QRegularExpression marks(R"(\p{Cf})");
    static const QRegularExpression place(
        R"((?:[\w.-]++|\[[0-9a-fA-F:.]++\])(?::(\d++))?/(?:\s*+[0-9a-fA-F]){36})",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch found = place.match(message.remove(marks));
    if (!found.hasMatch())
        return message;
    return (found.captured(1).toInt() == Network::port() ? "seabattle://" : "seabattle+mqtt://") +
           message.mid(found.capturedStart());
}

} // namespace

Endpoint Endpoint::read(const QString& text, quint16 usualPort) {
    static const QRegularExpression scheme("^(mqtt|tcp)://",
                                           QRegularExpression::CaseInsensitiveOption);
    const QUrl url("tcp://" + withoutGaps(text).remove(scheme), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.path().size() > 1 ||
        !url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        //: %1 is an example of an address.
        throw Refusal::badRequest(
            tr("That is not an address. An address looks like this: %1").arg("192.168.1.5"));
    return {url.host(QUrl::EncodeUnicode), static_cast<quint16>(url.port(usualPort))};
}

std::vector<Endpoint> Endpoint::readRelays(const QString& text) {
    static const QRegularExpression partings(R"([,;\s\p{Z}]+)");
    std::vector<Endpoint> relays;
    for (const QString& part : text.split(partings, Qt::SkipEmptyParts)) {
        if (const Endpoint relay = read(part, usualBrokerPort); !contains(relays, relay))
            relays.push_back(relay);
        if (countOf(relays) > Invitation::mostRelays)
            throw Refusal::badRequest(
                tr("A game can use at most %n relay(s).", nullptr, Invitation::mostRelays));
    }
    return relays;
}

QString Endpoint::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

Invitation Invitation::read(const QString& message) {
    static const QRegularExpression pattern(
        R"(seabattle(\+mqtt)?://([^/]{1,300})/([0-9a-f]{36})(?:/via/([^/]{1,2000})/)?)",
        QRegularExpression::CaseInsensitiveOption);
    QString text = withoutGaps(message);
    if (!text.contains(pattern))
        text = withoutGaps(withScheme(message.left(10'000)));
    if (!text.contains("seabattle", Qt::CaseInsensitive) || !text.contains('/'))
        return {.place = Endpoint::read(text, Network::port())};
    const QRegularExpressionMatch found = pattern.match(text);
    const QByteArray bytes = QByteArray::fromHex(found.captured(3).toLatin1());
    if (!found.hasMatch() || bytes.mid(ticketSize) != checkOfTicket(bytes.left(ticketSize)))
        throw Refusal::badRequest(
            tr("A part of this invitation is missing or wrong. Copy the whole of it again."));
    if (!found.hasCaptured(1))
        return {false, Endpoint::read(found.captured(2), Network::port()), bytes.left(ticketSize)};
    const Endpoint first = Endpoint::read(found.captured(2), Endpoint::usualBrokerPort);
    const auto relays = Endpoint::readRelays(first.text() + ',' + found.captured(4));
    return {true, first, bytes.left(ticketSize), {relays.begin() + 1, relays.end()}};
}

QByteArray Invitation::ticketFor(const QByteArray& hostKey) {
    return crypto::hash("ticket", hostKey).left(ticketSize);
}

QString Invitation::text() const {
    QStringList others;
    for (const Endpoint& relay : moreRelays)
        others << (relay.port == Endpoint::usualBrokerPort ? relay.text().section(':', 0, -2)
                                                           : relay.text());
    return (viaBroker ? "seabattle+mqtt://" : "seabattle://") + place.text() + '/' +
           toHex(ticket + checkOfTicket(ticket)) +
           (others.isEmpty() ? QString() : "/via/" + others.join(',') + '/');
}

std::vector<Endpoint> Invitation::relays() const {
    std::vector<Endpoint> all = moreRelays;
    if (viaBroker)
        all.insert(all.begin(), place);
    return all;
}

QByteArray Invitation::key() const {
    return crypto::hash("key", ticket);
}

QString Invitation::room() const {
    return toHex(crypto::hash("room", ticket).left(ticketSize));
}

} // namespace seabattle
