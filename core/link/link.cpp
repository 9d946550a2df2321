#include "link/link.h"

#include "link/chat_book.h"
#include "link/hex_field.h"

namespace seabattle {

using detail::lastChatIdOf;
using RematchStage = detail::RematchTalk::Stage;

namespace {

QByteArray logToSign(const LinkState& state, int side, int round, const QByteArray& text) {
    return "log " + state.invitation.room().toLatin1() + ' ' + QByteArray::number(round) + ' ' +
           QByteArray::number(side) + '\n' + text;
}

/// Far quicker to sign than a long log.
QByteArray hashToSign(const LinkState& state, int side, int round, const QByteArray& hash) {
    return "hash of " + logToSign(state, side, round, hash);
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
                 [this](const Letter& letter, bool fresh) { return take(letter, fresh); },
                 [this](const SignedLog& log) { takeHostLog(log); }}) {
    m_game.take(m_state.logs);
    m_courier.setHeld(true);
    connect(&m_courier, &Courier::stateChanged, this, &Link::commit);
    connect(&m_courier, &Courier::presenceChanged, this, &Link::followPresence);
    connect(&m_courier, &Courier::delivered, this, [this] {
        if (std::exchange(m_state.unsent, false))
            commit();
    });
}

void Link::open() {
    if (m_state.invitation.viaBroker) {
        m_state.putAway = false;
        if (m_state.friendsKey.isEmpty())
            m_courier.offerLog(signedOwnLog());
        commit();
    }
    m_courier.open();
}

void Link::leave() {
    if (!m_state.lasting)
        m_state.rematch = {};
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
    status.rematch = m_state.rematch.offer();
    status.chat = m_state.chat;
    status.chatRead = m_state.chatRead;
    status.farAway = m_state.invitation.viaBroker;
    status.unsent = m_state.unsent;
    status.lasting = m_state.lasting;
    status.since = m_state.since;
    const std::optional<Stop>& stop = m_game.logs()[m_state.side].stop;
    status.gaveUp = stop && !stop->impossible;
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
    const int side = m_state.side;
    const bool logGrew = m_state.logs[side] != m_committed.logs[side];
    const bool wished = m_state.rematch.word() != m_committed.rematch.word();
    if (wished)
        m_state.rematch.wordId = idAfter(m_committed.rematch.wordId);
    const bool spoke = wished || m_state.round != m_committed.round ||
                       lastChatIdOf(m_state.chat, side) != lastChatIdOf(m_committed.chat, side);
    // A receipt matters only at the end, when a program waits for it before it exits.
    const bool ended = m_state.closed && !m_committed.closed;
    if (m_state.invitation.viaBroker)
        noteNews(spoke || ((logGrew || ended) && !m_state.confirmed));
    if (m_state == m_committed) {
        Q_EMIT statusChanged();
        return;
    }
    // A move that is lost here comes back from the friend, so only these must be saved first.
    if (m_game.settled() || m_game.hold() == Hold::Seal || m_state.closed ||
        m_state.round != m_committed.round || m_state.friendsKey != m_committed.friendsKey ||
        m_state.invitation != m_committed.invitation) {
        ++m_version;
        m_courier.setHeld(true);
    }
    m_committed = m_state;
    clearRelaysIfDone();
    if (logGrew && m_state.invitation.viaBroker && m_state.friendsKey.isEmpty())
        m_courier.offerLog(signedOwnLog());
    else if (spoke || ended || (logGrew && !m_friendReadsTails))
        m_courier.hurry();
    else if (logGrew)
        m_courier.hurryShort();
    Q_EMIT changed();
}

void Link::noteNews(bool spoke) {
    m_state.unsent = m_state.unsent || spoke;
    m_state.endSeen = m_game.settled() && (m_state.endSeen || m_courier.isAttended());
    if (!m_state.since.isValid() || m_state.logs != m_committed.logs ||
        m_state.rematch.stage != m_committed.rematch.stage)
        m_state.since = QDateTime::currentDateTimeUtc();
}

void Link::clearRelaysIfDone() {
    if (m_state.confirmed && m_state.isAtRest() && m_state.rematch.stage != RematchStage::Asked &&
        m_state.chatHeard.value_or(largestId) >= lastChatIdOf(m_state.chat, m_state.side))
        m_courier.clearRelays();
}

void Link::place(const Fleet& fleet) {
    // Far away, a lot would cost each player a visit. The guest begins, and then they take turns.
    m_game.place(fleet, m_state.invitation.viaBroker ? std::optional((m_state.round + 1) % 2)
                                                     : std::nullopt);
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
    const qint64 id = idAfter(lastChatIdOf(m_state.chat, m_state.side));
    const QString words = phrase ? QString() : shortened(printable(text), ChatLine::longest);
    if (phrase || !words.isEmpty())
        detail::addToChat(m_state.chat, {{m_state.side, id, phrase, words}});
    commit();
}

void Link::markChatRead() {
    m_state.chatRead = lastChatIdOf(m_state.chat, them());
    commit();
}

void Link::takeChat(const Letter& letter, bool inStep) {
    const qint64 before = lastChatIdOf(m_state.chat, them());
    detail::addToChat(m_state.chat, letter.chat);
    const qint64 lastOwn = lastChatIdOf(m_state.chat, m_state.side);
    const bool heardMore = std::exchange(m_state.chatHeard, letter.chatHeard) < letter.chatHeard;
    // The friend must hear what has come, or be sent what did not fit into the last letter.
    if (letter.chatHeard &&
        (lastChatIdOf(m_state.chat, them()) > before || (heardMore && letter.chatHeard < lastOwn)))
        m_courier.post(true);
    if (inStep && letter.chatHeard.value_or(lastOwn) >= lastOwn && !m_state.rematch.word())
        m_state.unsent = false;
}

void Link::wishRematch(bool wanted) {
    if (!m_game.settled() || (!m_state.lasting && m_courier.status().presence != Presence::Here))
        return;
    if (m_state.rematch.wish(wanted))
        beginRound(m_state.round + 1);
    commit();
}

void Link::followWish(const Letter& letter, bool fresh) {
    detail::RematchTalk& talk = m_state.rematch;
    if (!m_game.settled()) {
        // The friend's offer may have lapsed just as it was accepted here.
        const bool lapsed =
            letter.round < m_state.round && (letter.rematch == false || letter.leaving);
        if (fresh && !m_state.lasting)
            talk.stage = lapsed ? RematchStage::Declined : RematchStage::None;
        return;
    }
    bool agreed = false;
    if (m_state.lasting && letter.round == m_state.round)
        agreed = talk.hearLasting(letter.rematch, *letter.wishId);
    else if (letter.round >= m_state.round && (m_state.lasting || (fresh && !letter.leaving)))
        agreed = talk.hear(letter.round == m_state.round ? letter.rematch : true);
    if (agreed)
        beginRound(m_state.round + 1);
}

void Link::putAway() {
    m_state.putAway = true;
    commit();
}

void Link::abandon() {
    if (m_game.inPlay())
        m_game.play({m_state.side, MoveKind::Resign});
    // A friend who comes back must find the end of a game that was begun.
    const bool nothingOwed =
        m_game.hold() != Hold::Seal && (m_state.confirmed || !m_game.settled());
    m_state.lasting = false;
    m_state.rematch = {};
    commit();
    if (nothingOwed) {
        m_state.closed = true;
        m_state.unsent = false;
        m_courier.clearRelays();
    }
    leave();
    m_state.closed = true;
    commit();
}

void Link::stopWaiting() {
    if (m_game.hold() != Hold::Seal)
        return;
    abandon();
}

void Link::beginRound(int round) {
    m_state.round = round;
    m_state.logs = {};
    m_bytesSent = 0;
    m_state.friendsSignature.clear();
    m_state.closed = m_state.confirmed = false;
    m_game = SealedGame(m_rules, m_state.side, round, m_identity);
    m_state.rematch.stage = RematchStage::None;
    m_state.endSeen = false;
    Q_EMIT rematchBegan();
}

void Link::followPresence() {
    m_caughtUp = m_caughtUp || m_courier.hasReadBroker();
    if (m_courier.status().presence != Presence::Here && !m_state.lasting)
        m_state.rematch = m_committed.rematch = {};
    Q_EMIT statusChanged();
}

SignedLog Link::signedOwnLog() const {
    const QByteArray& own = m_state.logs[m_state.side];
    return {own, m_identity.sign(logToSign(m_state, m_state.side, m_state.round, own))};
}

Letter Link::compose(bool full) {
    const int side = m_state.side;
    Letter letter{.round = m_state.round, .digest = m_game.digest(), .readsTails = true};
    letter.rematch = m_state.rematch.word();
    letter.chatHeard = lastChatIdOf(m_state.chat, them());
    if (m_state.lasting)
        letter.wishId = m_state.rematch.wordId;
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
    logs[side] = signedOwnLog();
    std::vector<ChatLine>& chat = letter.chat;
    chat = detail::chatAfter(m_state.chat, side, m_state.chatHeard.value_or(-1));
    // An older program reads only the latest lines, and gives no receipt.
    if (m_state.met && !m_state.chatHeard)
        chat.erase(chat.begin(), chat.end() - std::min(countOf(chat), Letter::mostChatLines));
    chat.resize(std::min(countOf(chat), Letter::mostChatLinesInAll));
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
    const bool agreed = (m_state.rematch.stage == RematchStage::Offered && letter.side == them() &&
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

void Link::takeHostLog(const SignedLog& log) {
    if (m_state.round == 0 && merge({.side = 0, .logs = {{log, {}}}}))
        commit();
}

Fate Link::take(const Letter& letter, bool fresh) {
    if (letter.side != them())
        return takeOwn(letter);
    const bool sameRound = followRound(letter);
    const bool progress = sameRound && merge(letter);

    // If the letter has called for an answer, the copies differ, and that answer goes out anyway.
    const bool answered = m_game.logs()[m_state.side].text() != m_state.logs[m_state.side];
    const QByteArray digest = answered ? QByteArray() : m_game.digest();
    const bool inStep = sameRound && letter.digest == digest;
    if (!m_state.met)
        m_friend = letter.sender;
    m_state.met = true;
    m_state.lasting = m_state.lasting && letter.wishId;
    takeChat(letter, inStep);
    m_state.confirmed =
        m_state.confirmed || (inStep && m_game.settled() && m_game.logs()[them()].done);
    m_caughtUp = m_caughtUp || (fresh && (inStep || (sameRound && letter.logs)));
    m_friendReadsTails = letter.readsTails;
    if (!inStep && !answered)
        m_courier.answer(letter.digest + digest);
    followWish(letter, fresh);
    commit();
    clearRelaysIfDone();
    return progress ? Fate::Progress : Fate::Heard;
}

} // namespace seabattle
