#include "link/link_state.h"

#include "link/chat_book.h"
#include "link/hex_field.h"
#include "link/network.h"

namespace seabattle {

LinkState LinkState::hosting(const Venue& venue) {
    LinkState state{.secret = crypto::randomBytes(crypto::keySize)};
    state.invitation.ticket = Invitation::ticketFor(crypto::Identity(state.secret).publicKey());
    state.moveTo(venue);
    state.lasting = state.invitation.viaBroker;
    return state;
}

void LinkState::moveTo(const Venue& venue) {
    // The same relays keep their order, so that the invitation reads as before.
    if (venue.kind == Venue::Kind::Broker &&
        std::ranges::is_permutation(invitation.relays(),
                                    Invitation{true, venue.place, {}, venue.moreRelays}.relays()))
        return;
    published = false;
    invitation.moreRelays = venue.moreRelays;
    nearby = venue.kind == Venue::Kind::Nearby;
    const Endpoint place = nearby ? Endpoint{"0.0.0.0", Network::port()} : venue.place;
    invitation.viaBroker = venue.kind == Venue::Kind::Broker;
    invitation.place = {place.host, place.port != 0 ? place.port : invitation.place.port};
    listensAt = invitation.viaBroker ? QString() : place.host;
    if (listensAt == "0.0.0.0" || listensAt == "::")
        invitation.place.host = Network::ownAddresses().front();
}

LinkState LinkState::joining(const Invitation& invitation, const Offer& offer) {
    return {.side = 1,
            .secret = crypto::randomBytes(crypto::keySize),
            .invitation = invitation,
            .nearby = offer.nearby,
            .friendsKey = offer.hostKey,
            .lasting = invitation.viaBroker};
}

LinkState LinkState::read(const QJsonObject& json) {
    const Field root(json, "link");
    LinkState state{.side = root["side"].number(0, 1),
                    .secret = readHex(root["secret"], crypto::keySize),
                    .invitation = Invitation::read(root["invitation"].text()),
                    .listensAt = root["listen"].optionalText(),
                    .nearby = root["nearby"].optionalFlag(),
                    .friendsKey = readOptionalHex(root["friend"], crypto::keySize),
                    .met = root["met"].optionalFlag(),
                    .round = root["round"].number(0, 1'000'000),
                    .logs = {root["hostLog"].text().toUtf8(), root["guestLog"].text().toUtf8()},
                    .friendsSignature = readOptionalHex(root["signature"], crypto::signatureSize),
                    .closed = root["closed"].optionalFlag(),
                    .confirmed = root["confirmed"].optionalFlag(),
                    .chatHeard = readOptionalId(root["chatHeard"]),
                    .rematch = detail::RematchTalk::read(root["rematch"]),
                    .published = root["published"].optionalFlag(),
                    .unsent = root["unsent"].optionalFlag(),
                    .endSeen = root["endSeen"].optionalFlag(),
                    .putAway = root["putAway"].optionalFlag(),
                    .since = QDateTime::fromString(root["since"].optionalText(), Qt::ISODate)};
    state.lasting = root["lasting"].present() ? root["lasting"].flag()
                                              : state.invitation.viaBroker && !state.closed;
    const QByteArray hostKey =
        state.side == 0 ? crypto::Identity(state.secret).publicKey() : state.friendsKey;
    if (Invitation::ticketFor(hostKey) != state.invitation.ticket)
        root["invitation"].refuse();
    for (const Field& line : root["chat"].optionalList())
        state.chat.push_back(ChatLine::read(line));
    state.chatRead = readOptionalId(root["chatRead"])
                         .value_or(detail::lastChatIdOf(state.chat, opponentOf(state.side)));
    return state;
}

QJsonObject LinkState::write() const {
    QJsonObject json{{"side", side},
                     {"secret", toHex(secret)},
                     {"invitation", invitation.text()},
                     {"listen", listensAt},
                     {"nearby", nearby},
                     {"friend", toHex(friendsKey)},
                     {"met", met},
                     {"round", round},
                     {"hostLog", QString::fromUtf8(logs[0])},
                     {"guestLog", QString::fromUtf8(logs[1])},
                     {"signature", toHex(friendsSignature)},
                     {"chat", toJson(chat)},
                     {"closed", closed},
                     {"confirmed", confirmed},
                     {"chatRead", chatRead}};
    if (chatHeard)
        json["chatHeard"] = *chatHeard;
    if (lasting)
        json["rematch"] = rematch.write();
    if (invitation.viaBroker) {
        json["published"] = published;
        json["unsent"] = unsent;
        json["lasting"] = lasting;
        json["endSeen"] = endSeen;
        json["putAway"] = putAway;
        json["since"] = since.toUTC().toString(Qt::ISODate);
    }
    return json;
}

} // namespace seabattle
