#pragma once

#include "link/invitation.h"
#include "session/game_host.h"

#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>

namespace seabattle::testing {

/// Runs the event loop until `done`. False after a minute, which only a fault takes.
[[nodiscard]] bool eventually(const std::function<bool()>& done);

/// Waits for a whole line of standard output. On Windows, waitForReadyRead is content with
/// standard error.
[[nodiscard]] bool awaitLine(QProcess& process);

/// For a game of a few moves.
Rules tinyRules();

/// A port on loopback that nothing listens at.
quint16 freePort();
bool isListenedAt(quint16 port);
/// By this program. Only Linux lists them.
int socketsOpen();

/// A Mosquitto of the test's own, on loopback. It keeps nothing on the disk, so a kill makes it
/// forget every message.
class Broker {
public:
    /// `settings` are lines for its mosquitto.conf.
    explicit Broker(const QByteArray& settings = "allow_anonymous true");
    ~Broker() { kill(); }

    Endpoint place() const { return {"127.0.0.1", m_port}; }
    void start();
    void kill();

private:
    QTemporaryDir m_folder;
    quint16 m_port = freePort();
    QProcess m_process;
};

/// Stands between a guest and a host or a broker, as the network does: it sees and can cut all.
class Wire : public QObject {
public:
    explicit Wire(const Endpoint& target);

    Endpoint place() const { return {"127.0.0.1", m_server.serverPort()}; }
    /// Ends every connection, and drops what was on its way.
    void cut();

    QByteArray fromGuest;
    QByteArray toGuest;

private:
    QTcpServer m_server;
};

/// One PC with all of the game but its window.
class Pc {
public:
    explicit Pc(const QString& name);
    ~Pc();

    GameHost& host() { return *m_host; }
    const Perspective& game() const { return *m_host->perspective(); }
    LinkStatus link() const;
    /// Returns the invitation.
    Invitation invite(const Rules& rules, const Venue& venue);
    /// Returns what kept it from reading the offer, if anything.
    std::optional<Trouble> join(const Invitation& invitation);
    /// Makes the decision that is due here, if any, as Mate would.
    void decide();
    /// Closes the game, and returns its saved file.
    QByteArray close();
    void open(const QByteArray& savedFile);
    QByteArray savedFile() const;
    /// Closes the program and starts it again, with no game open.
    void restart();
    std::vector<UnfinishedGame> unfinished();

private:
    QTemporaryDir m_folder;
    Seat m_seat;
    std::unique_ptr<GameHost> m_host;
};

/// Lets both decide until `done`.
[[nodiscard]] bool playUntil(Pc& one, Pc& other, const std::function<bool()>& done);
/// What both players' records of a finished game must agree on.
QByteArray playOf(const GameRecord& record);

} // namespace seabattle::testing
