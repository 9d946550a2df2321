#include "link/packet.h"

#include "link/hex_field.h"
#include "record/rules_json.h"

#include <QRegularExpression>

namespace seabattle {

namespace {

constexpr QByteArrayView packetMark("SeaBattle");
constexpr qsizetype packetHeadSize = packetMark.size() + 2;
constexpr qsizetype mostOfferBytes = 8192;

[[noreturn]] void refusePacket() {
    Field({}, "packet").refuse();
}

/// The sender's key, and what follows it.
std::pair<QByteArray, QByteArray> unlockBody(const Packet& packet, const Invitation& invitation) {
    const auto plain = crypto::unlock(packet.body, invitation.key());
    if (!plain || plain->size() < crypto::keySize)
        refusePacket();
    return {plain->left(crypto::keySize), plain->mid(crypto::keySize)};
}

RuleSet readOfferedRules(const Field& root) {
    return {shortened(printable(root["title"].optionalText()), longestTitle),
            readRules(root["rules"])};
}

} // namespace

Packet Packet::read(const QByteArray& bytes) {
    if (bytes.size() < packetHeadSize || bytes.size() > mostBytes || !bytes.startsWith(packetMark))
        refusePacket();
    return {static_cast<Kind>(bytes[packetHeadSize - 1]), bytes.mid(packetHeadSize),
            static_cast<unsigned char>(bytes[packetMark.size()])};
}

QByteArray Packet::write() const {
    return packetMark.toByteArray() + static_cast<char>(writtenIn) + static_cast<char>(kind) + body;
}

Seat readFriend(const Field& field) {
    static const QRegularExpression faceName("^[a-z-]{1,16}\\z");
    const QString face = field["face"].optionalText();
    return {.name = shortened(printable(field["name"].optionalText()), longestName),
            .where = Whereabouts::AtAnotherPc,
            .face = face.contains(faceName) ? face : QString()};
}

HostNotice HostNotice::read(const Packet& packet) {
    const Field root = Field::parse(packet.body.left(mostOfferBytes));
    return {toHex(readHex(root["room"], Invitation::ticketSize)),
            static_cast<quint16>(root["port"].number(1, 65535)), readFriend(root),
            readOptionalHex(root["ticket"], Invitation::ticketSize),
            Attempt<RuleSet>::of([&] { return readOfferedRules(root); }).value};
}

QByteArray HostNotice::write() const {
    QJsonObject json{{"room", room},
                     {"port", port},
                     {"name", host.name},
                     {"face", host.face},
                     {"ticket", toHex(ticket)}};
    if (rules) {
        json["rules"] = toJson(rules->rules);
        json["title"] = rules->name;
    }
    return Packet{Packet::Kind::Notice, toLine(json)}.write();
}

Offer Offer::read(const Packet& packet, const Invitation& invitation) {
    const auto [key, rest] = unlockBody(packet, invitation);
    const QByteArray text = rest.mid(crypto::signatureSize);
    if (text.size() > mostOfferBytes || Invitation::ticketFor(key) != invitation.ticket ||
        !crypto::verify(rest.left(crypto::signatureSize), "offer\n" + text, key))
        refusePacket();
    const Field root = Field::parse(text);
    return {readOfferedRules(root),
            readFriend(root),
            root["nearby"].optionalFlag(),
            readOptionalHex(root["guest"], crypto::keySize),
            readOptionalHex(root["refused"], crypto::keySize),
            key,
            {root["log"].optionalText().toUtf8(),
             readOptionalHex(root["signature"], crypto::signatureSize)}};
}

bool Offer::understands(const Packet& packet, const Invitation& invitation) {
    if (packet.writtenIn != Packet::weaponsVersion || packet.kind != Packet::Kind::Offer)
        return packet.writtenIn == Packet::version;
    const auto offer = Attempt<Offer>::of([&] { return read(packet, invitation); }).value;
    return offer && offer->rules.rules.hasWeapons();
}

QByteArray Offer::write(const crypto::Identity& identity, const Invitation& invitation) const {
    QJsonObject json{{"rules", toJson(rules.rules)},
                     {"title", rules.name},
                     {"name", host.name},
                     {"face", host.face},
                     {"nearby", nearby},
                     {"guest", toHex(guestKey)},
                     {"refused", toHex(refusedKey)}};
    const QByteArray brief = toLine(json);
    json["log"] = QString::fromUtf8(hostLog.text);
    json["signature"] = toHex(hostLog.signature);
    const QByteArray whole = toLine(json);
    const QByteArray text = hostLog.text.isEmpty() || whole.size() > mostOfferBytes ? brief : whole;
    return Packet{Packet::Kind::Offer,
                  crypto::lock(identity.publicKey() + identity.sign("offer\n" + text) + text,
                               invitation.key()),
                  rules.rules.hasWeapons() ? Packet::weaponsVersion : Packet::version}
        .write();
}

Parcel Parcel::read(const Packet& packet, const Invitation& invitation) {
    const auto [key, rest] = unlockBody(packet, invitation);
    return {key, rest};
}

QByteArray Parcel::write(const Invitation& invitation) const {
    return Packet{Packet::Kind::Letter, crypto::lock(senderKey + locked, invitation.key())}.write();
}

} // namespace seabattle
