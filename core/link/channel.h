#pragma once

#include "link/invitation.h"
#include "link/trouble.h"

#include <QElapsedTimer>
#include <QObject>
#include <chrono>
#include <functional>

namespace seabattle {

/// What became of a packet.
enum class Fate {
    Refused,  ///< Malformed, or not of this game.
    Ignored,  ///< Well formed, but repeated or not the friend's letter.
    Heard,    ///< The friend's, with no new move.
    Progress, ///< The friend's, with a new move.
};

/// Limits the packets that do not move the game on.
class Allowance {
public:
    static constexpr int atOnce = 100;
    static constexpr int eachSecond = 10;

    Allowance() { m_clock.start(); }
    /// False once there have been too many.
    bool take(Fate fate);

private:
    double m_left = atOnce;
    QElapsedTimer m_clock;
};

/// The pauses between tries to connect, which grow from brief to a few seconds.
class Backoff {
public:
    std::chrono::milliseconds next();
    void reset() { m_tries = 0; }

private:
    int m_tries = 0;
};

/// A way for packets to reach the other PC. It connects by itself, and again after any failure,
/// until it is closed. It may lose packets.
class Channel : public QObject {
    Q_OBJECT

public:
    enum class Post {
        Notice,  ///< For anyone who connects.
        Offer,   ///< Likewise.
        Kept,    ///< For the friend, even if they come later.
        Passing, ///< For the friend, if they are there.
    };
    using Reader = std::function<Fate(const QByteArray& packet)>;

    /// How long a connection may take to open, and then be silent.
    static constexpr std::chrono::seconds patience{10};

    explicit Channel(Reader reader) : m_reader(std::move(reader)) {}

    virtual void open() = 0;
    /// Sends what it can at once, and reads no more.
    virtual void close() = 0;
    virtual void send(const QByteArray& packet, Post post) = 0;
    /// Takes the offer and both players' letters off the relays.
    virtual void clear(const QByteArray& /*friendsKey*/) {}

Q_SIGNALS:
    /// Packets can be sent. All that a broker had kept has been read.
    void opened();
    /// Another relay can be reached, which has yet to be given the game.
    void widened();
    /// This relay has passed on the latest offer and full letter.
    void taken(const seabattle::Endpoint& relay, bool kept);
    void lost();
    void troubled(seabattle::Trouble trouble);

protected:
    Fate deliver(const QByteArray& packet) const { return m_reader(packet); }

private:
    Reader m_reader;
};

} // namespace seabattle
