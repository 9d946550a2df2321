#pragma once

#include "link/channel.h"
#include "link/packet.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QUdpSocket>

namespace seabattle {

/// Answers the PCs nearby that ask for games. Once a guest is in, it answers only those that ask
/// for its own game.
class HostBeacon : public QObject {
    Q_OBJECT

public:
    HostBeacon();

    void setNotice(const HostNotice& notice) { m_notice = notice; }

private:
    void answer();

    QUdpSocket m_socket;
    HostNotice m_notice;
    QDeadlineTimer m_second;
    int m_answers = 0; ///< In this second.
};

struct NearbyGame {
    Invitation invitation;
    QString room;
    Seat host;
    std::optional<RuleSet> rules;
};

/// Asks the local network for games, every second while it lives.
class HostFinder : public QObject {
    Q_OBJECT

public:
    static constexpr int mostGames = 64;

    /// With no `room`, for every game that waits for a guest.
    explicit HostFinder(QString room = {});

    /// In the order in which they were found.
    std::vector<NearbyGame> games() const;

Q_SIGNALS:
    void changed();

private:
    void ask();
    void listen();
    void note(const NearbyGame& game);

    QString m_room;
    QUdpSocket m_socket;
    QTimer m_asking;
    std::vector<std::pair<NearbyGame, QDeadlineTimer>> m_found;
};

} // namespace seabattle
