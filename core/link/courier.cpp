#include "link/courier.h"

#include "link/dialling_channel.h"
#include "link/listening_channel.h"
#include "link/network.h"
#include "link/relay_group.h"

#include <QtEndian>

namespace seabattle {

namespace {

constexpr int mostRemembered = 1000;

/// Twelve digits, too many for someone in between to find keys that give the same.
QString checkNumberOf(const QByteArray& hostKey, const QByteArray& guestKey) {
    const auto bits = qFromBigEndian<quint64>(crypto::hash(hostKey + guestKey).constData());
    return QString::number(bits % 1'000'000'000'000U)
        .rightJustified(12, '0')
        .insert(8, ' ')
        .insert(4, ' ');
}

} // namespace

Courier::Courier(LinkState& state, Offer offer, Correspondent correspondent)
    : m_state(state),
      m_identity(state.secret),
      m_offer(std::move(offer)),
      m_correspondent(std::move(correspondent)),
      m_sharedKey(m_identity.sharedKey(state.friendsKey)) {
    m_dispatch.setSingleShot(true);
    m_silence.setSingleShot(true);
    connect(&m_dispatch, &QTimer::timeout, this, &Courier::dispatch);
    connect(&m_silence, &QTimer::timeout, this, &Courier::losePresence);
    connect(&m_heartbeat, &QTimer::timeout, this, &Courier::beat);
}

void Courier::beat() {
    m_answered.clear();
    const bool farAway = m_state.invitation.viaBroker;
    // What a relay keeps need not be said again every few seconds.
    if (farAway && m_presence != Presence::Here && !m_brokerIsBehind && !relaysTrouble() &&
        ++m_beatsSkipped < (m_attended ? 10 : 200))
        return;
    m_beatsSkipped = 0;
    m_offerDue = m_offerDue || (farAway && m_state.friendsKey.isEmpty());
    post(m_brokerIsBehind);
}

std::optional<Trouble> Courier::relaysTrouble() const {
    const auto* relays = qobject_cast<const detail::RelayGroup*>(m_channel.get());
    return relays != nullptr ? relays->trouble() : std::nullopt;
}

std::unique_ptr<Channel> Courier::makeChannel() {
    const Invitation& invitation = m_state.invitation;
    const auto reader = [this](const QByteArray& bytes) { return read(bytes); };
    if (invitation.viaBroker)
        return std::make_unique<detail::RelayGroup>(invitation, m_identity.publicKey(), reader);
    if (hosts())
        return std::make_unique<ListeningChannel>(
            Endpoint{m_state.listensAt, invitation.place.port}, m_state.nearby, reader);
    return std::make_unique<DiallingChannel>(
        invitation.place, m_state.nearby ? invitation.room() : QString(), reader);
}

void Courier::open() {
    if (m_channel)
        return;
    m_channel = makeChannel();
    connect(m_channel.get(), &Channel::opened, this, &Courier::followOpening);
    connect(m_channel.get(), &Channel::lost, this, [this] {
        m_opened = hosts() && !m_state.invitation.viaBroker;
        // A broker is needed even while the friend is gone, so its loss must be shown.
        if (m_state.invitation.viaBroker)
            setPresence(Presence::Lost, m_trouble);
        losePresence();
    });
    connect(m_channel.get(), &Channel::troubled, this, [this](Trouble trouble) {
        if (m_state.invitation.viaBroker)
            Q_EMIT presenceChanged();
        else if (m_presence != Presence::Left)
            setPresence(m_presence, trouble);
    });
    connect(m_channel.get(), &Channel::taken, this, &Courier::followTaking);
    connect(m_channel.get(), &Channel::widened, this, [this] {
        postAll();
        Q_EMIT presenceChanged();
    });
    m_heartbeat.start(heartbeat);
    m_channel->open();
}

void Courier::followOpening() {
    m_opened = true;
    m_run = crypto::randomBytes(Letter::runSize);
    postAll();
    if (const auto* listener = qobject_cast<ListeningChannel*>(m_channel.get())) {
        m_state.invitation.place.port = listener->port();
        if (m_state.nearby) {
            m_beacon = std::make_unique<HostBeacon>();
            m_addresses = Network::ownAddresses();
        }
        Q_EMIT stateChanged();
    }
    if (m_presence != Presence::Left && m_state.invitation.viaBroker)
        m_presence = Presence::Away;
    // The packets that a broker had kept may already have shown what is wrong.
    if (m_trouble && m_trouble->kind != Trouble::Kind::OtherVersion)
        m_trouble.reset();
    Q_EMIT presenceChanged();
}

void Courier::postAll() {
    m_offerDue = hosts() && !(m_state.closed && m_state.invitation.viaBroker);
    post(true);
}

void Courier::followTaking(const Endpoint& relay, bool kept) {
    if (hosts() && !m_state.isPublished()) {
        // An older program knows only an invitation's first relay, so that must be one that works.
        Invitation& invitation = m_state.invitation;
        std::ranges::replace(invitation.moreRelays, relay, invitation.place);
        invitation.place = relay;
        m_state.published = true;
        Q_EMIT stateChanged();
    }
    if (kept && !m_offerDue && !m_brokerIsBehind && (m_due != true || !m_sharedKey))
        Q_EMIT delivered();
}

void Courier::offerLog(const SignedLog& log) {
    m_offer.hostLog = log;
    m_offerDue = true;
    m_dispatch.start(0);
}

void Courier::clearRelays() {
    m_clearingDue = true;
    m_dispatch.start(0);
}

void Courier::leave() {
    if (m_opened && m_clearingDue)
        m_channel->clear(m_state.friendsKey);
    if (m_opened && m_sharedKey)
        sendLetter(true, true);
    m_opened = false;
    for (QTimer* timer : {&m_dispatch, &m_heartbeat, &m_silence})
        timer->stop();
    m_beacon.reset();
    if (m_channel)
        m_channel->close();
    m_presence = Presence::Left;
}

LinkStatus Courier::status() const {
    LinkStatus status{.presence = m_presence,
                      .trouble = m_trouble ? m_trouble : relaysTrouble(),
                      .nearby = m_state.nearby,
                      .knock = m_knock};
    if (m_state.friendsKey.isEmpty()) {
        const quint16 port = m_state.invitation.place.port;
        const QString ending = port == Network::port() ? QString() : ':' + QString::number(port);
        status.presence = Presence::Inviting;
        if (!m_state.nearby && m_state.isPublished())
            status.invitation = m_state.invitation.text();
        else if (!m_addresses.isEmpty())
            status.invitation = m_addresses.join(ending + ", ") + ending;
    } else if (!hosts() && m_state.nearby && !m_state.met) {
        status.presence = Presence::Knocking;
        status.checkNumber = checkNumberOf(m_state.friendsKey, m_identity.publicKey());
    }
    return status;
}

void Courier::setPresence(Presence presence, std::optional<Trouble> trouble) {
    if (presence == m_presence && trouble == m_trouble)
        return;
    m_presence = presence;
    m_trouble = trouble;
    Q_EMIT presenceChanged();
}

void Courier::losePresence() {
    if (m_knock) {
        m_knock.reset();
        Q_EMIT presenceChanged();
    }
    // What the friend wrote before now can no longer pass for new.
    m_run = crypto::randomBytes(Letter::runSize);
    if (m_presence == Presence::Here || m_presence == Presence::Away)
        setPresence(hasReadBroker() ? Presence::Away : Presence::Lost, m_trouble);
}

void Courier::post(bool full) {
    m_due = full || m_due == true;
    m_dispatch.start(0);
}

void Courier::hurry() {
    if (!m_held && m_opened && m_presence == Presence::Here)
        sendLetter(true, false);
    else
        post(true);
}

void Courier::hurryShort() {
    if (m_held || !m_opened || m_presence != Presence::Here) {
        post(true);
        return;
    }
    sendLetter(false, false);
    m_brokerIsBehind = m_state.invitation.viaBroker;
}

void Courier::answer(const QByteArray& difference) {
    if (std::exchange(m_answered, difference) != difference)
        post(true);
}

void Courier::setHeld(bool held) {
    m_held = held;
    if (!held)
        m_dispatch.start(0);
}

void Courier::dispatch() {
    if (m_held || !m_opened)
        return;
    if (std::exchange(m_offerDue, false))
        sendOffer();
    if (m_due && m_sharedKey)
        sendLetter(*std::exchange(m_due, std::nullopt), false);
    if (std::exchange(m_clearingDue, false) && m_state.isAtRest())
        m_channel->clear(m_state.friendsKey);
}

void Courier::sendOffer() {
    const Invitation& invitation = m_state.invitation;
    if (m_beacon) {
        const bool open = m_state.friendsKey.isEmpty();
        const HostNotice notice{invitation.room(), invitation.place.port,
                                open ? m_offer.host : Seat(),
                                open ? invitation.ticket : QByteArray(),
                                open ? std::optional(m_offer.rules) : std::nullopt};
        m_beacon->setNotice(notice);
        m_channel->send(notice.write(), Channel::Post::Notice);
    }
    m_offer.nearby = m_state.nearby;
    m_offer.guestKey = m_state.friendsKey;
    if (!m_offer.guestKey.isEmpty())
        m_offer.hostLog = {};
    m_channel->send(m_offer.write(m_identity, invitation), Channel::Post::Offer);
}

void Courier::sendLetter(bool full, bool leaving) {
    m_brokerIsBehind = m_brokerIsBehind && !full;
    Letter letter = m_correspondent.compose(full);
    letter.side = m_state.side;
    letter.run = m_run;
    letter.number = ++m_number;
    letter.echo = m_friendsRun;
    letter.sender = m_offer.host;
    letter.leaving = leaving || !m_attended;
    const bool keep = full && !(m_state.invitation.viaBroker && m_state.isAtRest());
    m_channel->send(
        Parcel{m_identity.publicKey(), crypto::lock(letter.write(), *m_sharedKey)}.write(
            m_state.invitation),
        keep ? Channel::Post::Kept : Channel::Post::Passing);
}

Fate Courier::read(const QByteArray& bytes) {
    Trouble trouble{Trouble::Kind::BadMessages};
    try {
        const Packet packet = Packet::read(bytes);
        if (Offer::understands(packet, m_state.invitation)) {
            if (packet.kind == Packet::Kind::Letter)
                return readParcel(Parcel::read(packet, m_state.invitation));
            if (packet.kind == Packet::Kind::Offer)
                readOffer(Offer::read(packet, m_state.invitation));
            return Fate::Ignored;
        }
        trouble = {Trouble::Kind::OtherVersion, packet.writtenIn};
    } catch (const Refusal&) {
        if (m_state.invitation.viaBroker)
            return Fate::Refused; // Anyone may write to a relay.
        if (!hosts() && m_presence != Presence::Here)
            trouble.kind = Trouble::Kind::NoSuchGame;
    }
    // While the friend is heard, a stranger's noise is nobody's concern.
    if (m_presence != Presence::Here)
        setPresence(m_presence, trouble);
    return Fate::Refused;
}

void Courier::readOffer(const Offer& offer) {
    if (hosts()) {
        // An older copy of the saved game learns from the broker who the guest was.
        if (m_state.friendsKey.isEmpty() && !offer.guestKey.isEmpty())
            letIn(offer.guestKey);
        return;
    }
    const QByteArray& own = m_identity.publicKey();
    if (!offer.hostLog.text.isEmpty() && m_correspondent.takeHostLog)
        m_correspondent.takeHostLog(offer.hostLog);
    if (offer.guestKey == own && !m_state.met)
        post(true);
    if (offer.guestKey == own || (offer.guestKey.isEmpty() && offer.refusedKey != own))
        return;
    leave();
    setPresence(Presence::Left, Trouble{offer.refusedKey == own ? Trouble::Kind::TurnedAway
                                                                : Trouble::Kind::Taken});
}

Fate Courier::readParcel(const Parcel& parcel) {
    const bool own = parcel.senderKey == m_identity.publicKey();
    const bool stranger = !own && parcel.senderKey != m_state.friendsKey;
    // Only a broker hands a player's own letters back.
    if (stranger != m_state.friendsKey.isEmpty() || (own && !m_state.invitation.viaBroker))
        return Fate::Ignored;
    const auto key = stranger ? m_identity.sharedKey(parcel.senderKey) : m_sharedKey;
    const auto text = key ? crypto::unlock(parcel.locked, *key) : std::nullopt;
    const Letter letter = Letter::read(text.value_or(QByteArray()));
    if (own != (letter.side == m_state.side))
        Field({}, "side").refuse();
    if (own)
        return m_correspondent.take(letter, false);
    if (!stranger || !m_state.nearby) {
        if (stranger)
            letIn(parcel.senderKey);
        return readLetter(letter);
    }
    if (m_turnedAway.contains(parcel.senderKey)) {
        m_offer.refusedKey = parcel.senderKey;
    } else if (!m_knock || m_knockersKey == parcel.senderKey) {
        m_knockersKey = parcel.senderKey;
        m_knock = Knock{letter.sender, checkNumberOf(m_identity.publicKey(), parcel.senderKey)};
        m_silence.start(letter.leaving ? std::chrono::seconds(0) : Channel::patience);
        Q_EMIT presenceChanged();
    }
    // Each knock is answered, so that a guest who waits long does not take the line for dead.
    m_offerDue = true;
    m_dispatch.start(0);
    return Fate::Ignored;
}

Fate Courier::readLetter(const Letter& letter) {
    if (letter.number <= m_numbersHeard.value(letter.run, -1))
        return Fate::Ignored;
    const bool fresh = !m_run.isEmpty() && letter.echo == m_run;
    if (m_numbersHeard.size() >= mostRemembered)
        m_numbersHeard.clear();
    m_numbersHeard[letter.run] = letter.number;
    // Each must hear their own run echoed before they believe that the other is there.
    if (std::exchange(m_friendsRun, letter.run) != letter.run || !fresh)
        post(true);
    if (letter.leaving && (fresh || m_presence != Presence::Here)) {
        setPresence(Presence::Left);
    } else if (fresh && m_attended) {
        m_silence.start(Channel::patience);
        setPresence(Presence::Here);
    }
    Fate fate = Fate::Refused;
    if (!problemOf([&] { fate = m_correspondent.take(letter, fresh); }).isEmpty())
        setPresence(m_presence, Trouble{Trouble::Kind::BadMessages});
    return fate;
}

void Courier::letIn(const QByteArray& key) {
    m_state.friendsKey = key;
    m_sharedKey = m_identity.sharedKey(key);
    m_offerDue = true;
    Q_EMIT stateChanged();
}

void Courier::admit(bool welcome) {
    if (!std::exchange(m_knock, std::nullopt))
        return;
    if (welcome) {
        letIn(m_knockersKey);
    } else {
        m_turnedAway = m_turnedAway.mid(m_turnedAway.size() >= mostRemembered ? 1 : 0)
                       << m_knockersKey;
        m_offer.refusedKey = m_knockersKey;
        m_offerDue = true;
        m_dispatch.start(0);
    }
    Q_EMIT presenceChanged();
}

} // namespace seabattle
