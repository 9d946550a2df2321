#include "link/link.h"

#include <QDateTime>

namespace seabattle {

namespace {

constexpr int chatLinesKept = 40;

QByteArray logToSign(const LinkState& state, int side, int round, const QByteArray& text) {
    return "log " + state.invitation.room().toLatin1() + ' ' + QByteArray::number(round) + ' ' +
           QByteArray::number(side) + '\n' + text;
}

/// Far quicker to sign than a long log.
QByteArray hashToSign(const LinkState& state, int side, int round, const QByteArray& hash) {
    return "hash of " + logToSign(state, side, round, hash);
}

qint64 lastChatIdOf(const std::vector<ChatLine>& chat, int player) {
    qint64 last = -1;
    for (const ChatLine& line : chat)
        last = line.player == player ? line.id : last;
    return last;
}

} // namespace

Link::Link(const GameRecord& record)
    : m_state(LinkState::read(record.link)),
      m_committed(m_state),
      m_rules(record.rules),
      m_identity(m_state.secret),
      m_friend(record.seats[them()]),
      m_game(m_rules, m_state.side, m_state.round, m_identity),
      m_courier(m_state, {{record.title, record.rules}, record.seats[m_state.side]},
                {[this](bool full) { return compose(full); },
                 [this](const Letter& letter, bool fresh) { return take(letter, fresh); }}) {
    m_game.take(m_state.logs);
    m_courier.setHeld(true);
    connect(&m_courier, &Courier::stateChanged, this, &Link::commit);
    connect(&m_courier, &Courier::presenceChanged, this, &Link::followPresence);
}

void Link::leave() {
    m_rematch = Rematch::None;
    m_courier.leave();
}

LinkStatus Link::status() const {
    LinkStatus status = m_courier.status();
    status.friendHasPlaced = !m_game.logs()[them()].seals.empty();
    status.hold = m_game.hold();
    if (status.hold == Hold::Seal && m_state.closed)
        status.hold = Hold::Nothing;
    // This may be an older copy of the saved game, in which a move is due that was made long ago.
    else if (status.hold == Hold::Nothing && !m_caughtUp && !m_game.settled() &&
             !m_game.logs()[m_state.side].seals.empty())
        status.hold = Hold::News;
    if (m_rematch != Rematch::Refusing)
        status.rematch = static_cast<RematchOffer>(m_rematch);
    status.chat = m_state.chat;
    return status;
}

void Link::writeInto(GameRecord& record) const {
    m_game.writeInto(record);
    record.seats[them()] = m_friend;
    record.link = m_state.write();
}

void Link::kept(int version) {
    if (version == m_version)
        m_courier.setHeld(false);
}

void Link::commit() {
    for (const int side : {0, 1})
        m_state.logs[side] = m_game.logs()[side].text();
    m_state.closed =
        m_state.closed || (m_game.settled() && (m_game.logs()[them()].done || m_game.foul()));
    if (m_state == m_committed) {
        Q_EMIT statusChanged();
        return;
    }
    const int side = m_state.side;
    const bool logGrew = m_state.logs[side] != m_committed.logs[side];
    // A receipt matters only at the end, when a program waits for it before it exits.
    const bool otherNews =
        m_state.round != m_committed.round ||
        lastChatIdOf(m_state.chat, side) != lastChatIdOf(m_committed.chat, side) ||
        (m_state.closed && !m_committed.closed);
    // A move that is lost here comes back from the friend, so only these must be saved first.
    if (m_game.settled() || m_game.hold() == Hold::Seal || m_state.closed ||
        m_state.round != m_committed.round || m_state.friendsKey != m_committed.friendsKey ||
        m_state.invitation != m_committed.invitation) {
        ++m_version;
        m_courier.setHeld(true);
    }
    m_committed = m_state;
    if (otherNews || (logGrew && !m_friendReadsTails))
        m_courier.hurry();
    else if (logGrew)
        m_courier.hurryShort();
    Q_EMIT changed();
}

void Link::place(const Fleet& fleet) {
    m_game.place(fleet);
    commit();
}

void Link::play(const Move& move) {
    m_game.play(move);
    commit();
}

void Link::accuse(int turn) {
    m_game.accuse(turn);
    commit();
}

void Link::say(std::optional<Phrase> phrase, const QString& text) {
    // By the clock, so that an older copy of the saved game does not use an id again.
    const qint64 id =
        std::max(lastChatIdOf(m_state.chat, m_state.side) + 1, QDateTime::currentMSecsSinceEpoch());
    const QString words = phrase ? QString() : shortened(printable(text), ChatLine::longest);
    if (phrase || !words.isEmpty())
        takeChat({{m_state.side, id, phrase, words}});
    commit();
}

void Link::takeChat(const std::vector<ChatLine>& lines) {
    std::vector<ChatLine>& chat = m_state.chat;
    for (const ChatLine& line : lines) {
        if (line.id <= lastChatIdOf(chat, line.player))
            continue;
        chat.push_back(line);
        // Each keeps their own latest lines, so that the last id of either stays known.
        if (std::ranges::count(chat, line.player, &ChatLine::player) > chatLinesKept)
            chat.erase(std::ranges::find(chat, line.player, &ChatLine::player));
    }
}

void Link::wishRematch(bool wanted) {
    if (!m_game.settled() || m_courier.status().presence != Presence::Here)
        return;
    const bool asked = m_rematch == Rematch::Asked || m_rematch == Rematch::Refusing;
    m_courier.post(false);
    if (wanted && asked)
        beginRound(m_state.round + 1);
    else if (wanted)
        m_rematch = Rematch::Offered;
    else
        m_rematch = asked ? Rematch::Refusing : Rematch::None;
    commit();
}

void Link::followWish(std::optional<bool> friends) {
    switch (m_rematch) {
    case Rematch::Offered:
        if (friends == true) {
            beginRound(m_state.round + 1);
        } else if (friends == false) {
            m_rematch = Rematch::Declined;
            m_courier.post(false);
        }
        break;
    // An offer ends when it is declined, and then so does the refusal.
    case Rematch::Refusing:
    case Rematch::Asked:
        if (friends != true && std::exchange(m_rematch, Rematch::None) == Rematch::Refusing)
            m_courier.post(false);
        break;
    case Rematch::None:
    case Rematch::Declined:
        if (friends == true)
            m_rematch = Rematch::Asked;
    }
}

void Link::stopWaiting() {
    if (m_game.hold() != Hold::Seal)
        return;
    m_state.closed = true;
    leave();
    commit();
}

void Link::beginRound(int round) {
    m_state.round = round;
    m_state.logs = {};
    m_bytesSent = 0;
    m_state.friendsSignature.clear();
    m_state.closed = m_state.confirmed = false;
    m_game = SealedGame(m_rules, m_state.side, round, m_identity);
    m_rematch = Rematch::None;
    Q_EMIT rematchBegan();
}

void Link::followPresence() {
    m_caughtUp = m_caughtUp || m_courier.hasReadBroker();
    if (m_courier.status().presence != Presence::Here)
        m_rematch = Rematch::None;
    Q_EMIT statusChanged();
}

Letter Link::compose(bool full) {
    const int side = m_state.side;
    Letter letter{.round = m_state.round, .digest = m_game.digest(), .readsTails = true};
    if (m_rematch == Rematch::Offered || m_rematch == Rematch::Refusing)
        letter.rematch = m_rematch == Rematch::Offered;
    const QByteArray& own = m_state.logs[side];
    if (const int sent = std::exchange(m_bytesSent, countOf(own));
        !full && m_friendReadsTails && sent < own.size())
        letter.tail = {
            sent,
            {own.mid(sent), m_identity.sign(hashToSign(m_state, side, m_state.round,
                                                       m_game.logs()[side].hash().result()))}};
    if (!full)
        return letter;
    auto& logs = letter.logs.emplace();
    logs[them()] = {m_state.logs[them()], m_state.friendsSignature};
    logs[side] = {own, m_identity.sign(logToSign(m_state, side, m_state.round, own))};
    std::ranges::copy_if(m_state.chat, std::back_inserter(letter.chat),
                         [side](const ChatLine& line) { return line.player == side; });
    letter.chat.erase(letter.chat.begin(),
                      letter.chat.end() - std::min(countOf(letter.chat), Letter::mostChatLines));
    return letter;
}

bool Link::isSigned(const SignedLog& log, int side, int round) const {
    const QByteArray& key = side == m_state.side ? m_identity.publicKey() : m_state.friendsKey;
    return crypto::verify(log.signature, hashToSign(m_state, side, round, crypto::hash(log.text)),
                          key) ||
           crypto::verify(log.signature, logToSign(m_state, side, round, log.text), key);
}

bool Link::followRound(const Letter& letter) {
    if (letter.round <= m_state.round)
        return letter.round == m_state.round;
    // This player has agreed to that game if they wish for it now, or have already played in it.
    const SignedLog own = letter.logs ? (*letter.logs)[m_state.side] : SignedLog();
    const bool agreed = (m_rematch == Rematch::Offered && letter.side == them() &&
                         letter.round == m_state.round + 1) ||
                        isSigned(own, m_state.side, letter.round);
    if (agreed)
        beginRound(letter.round);
    return agreed;
}

bool Link::merge(const Letter& letter) {
    std::array<SignedLog, 2> logs = letter.logs.value_or(std::array<SignedLog, 2>());
    if (const auto& tail = letter.tail; tail && tail->from == m_state.logs[letter.side].size())
        logs[letter.side] = {m_state.logs[letter.side] + tail->rest.text, tail->rest.signature};
    else if (!letter.logs)
        return false;
    std::array<QByteArray, 2> texts = m_state.logs;
    for (const int side : {0, 1}) {
        const QByteArray& text = logs[side].text;
        // Even on an empty log, it proves to an older copy of the friend's that they agreed to
        // play.
        if (side == them() && m_state.friendsSignature.isEmpty() && text == texts[side] &&
            isSigned(logs[side], side, m_state.round))
            m_state.friendsSignature = logs[side].signature;
        if (texts[side].startsWith(text))
            continue;
        if (!isSigned(logs[side], side, m_state.round))
            Field({}, "signature").refuse();
        // What the friend has said never changes. If an older copy has said something else here,
        // the version that the friend saw stands, unless this one has given its secrets away.
        const bool mayGiveWay =
            side == m_state.side && letter.side == them() && !m_game.logs()[side].opening;
        if (!text.startsWith(texts[side]) && !mayGiveWay)
            return false;
        texts[side] = text;
    }
    if (texts == m_state.logs)
        return false;
    m_game.take(texts);
    // This player never cheats, so these logs were never said in one game.
    if (m_game.foul() && m_game.foul()->player == m_state.side) {
        m_game.take(m_state.logs);
        return false;
    }
    if (texts[them()] != m_state.logs[them()])
        m_state.friendsSignature = logs[them()].signature;
    return true;
}

Fate Link::takeOwn(const Letter& letter) {
    // Only the signed logs say who wrote them.
    const bool progress = letter.logs && followRound(letter) && merge(letter);
    commit();
    return progress ? Fate::Progress : Fate::Ignored;
}

Fate Link::take(const Letter& letter, bool fresh) {
    if (letter.side != them())
        return takeOwn(letter);
    const bool sameRound = followRound(letter);
    const bool progress = sameRound && merge(letter);
    takeChat(letter.chat);
    // If the letter has called for an answer, the copies differ, and that answer goes out anyway.
    const bool answered = m_game.logs()[m_state.side].text() != m_state.logs[m_state.side];
    const QByteArray digest = answered ? QByteArray() : m_game.digest();
    const bool inStep = sameRound && letter.digest == digest;
    if (!m_state.met)
        m_friend = letter.sender;
    m_state.met = true;
    m_state.confirmed =
        m_state.confirmed || (inStep && m_game.settled() && m_game.logs()[them()].done);
    m_caughtUp = m_caughtUp || (fresh && (inStep || (sameRound && letter.logs)));
    m_friendReadsTails = letter.readsTails;
    if (!inStep && !answered)
        m_courier.answer(letter.digest + digest);
    if (fresh && !letter.leaving && m_game.settled() && letter.round >= m_state.round) {
        followWish(sameRound ? letter.rematch : true);
    } else if (fresh && !m_game.settled()) {
        // The friend's offer may have lapsed just as it was accepted here.
        const bool lapsed =
            letter.round < m_state.round && (letter.rematch == false || letter.leaving);
        m_rematch = lapsed ? Rematch::Declined : Rematch::None;
    }
    commit();
    return progress ? Fate::Progress : Fate::Heard;
}

} // namespace seabattle
