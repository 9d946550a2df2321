#include "cli/linked_computer.h"

#include "record/saved_game.h"
#include "session/computer_player.h"

#include "console.h"
#include <QElapsedTimer>
#include <iostream>

namespace seabattle {

using namespace std::chrono_literals;

namespace {

constexpr int cheatFound = 3;

GameRecord asTheLinkHasIt(GameRecord record, const Link& link) {
    link.writeInto(record);
    return record;
}

Players computerAndFriend(const GameRecord& record, int side, Level level) {
    Players players = playersFor(record);
    players[side] = std::make_unique<ComputerPlayer>(
        level, ComputerPlayer::Seeds{record.placingSeed, record.aimingSeed}, std::vector<Fleet>());
    return players;
}

QByteArray resultLine(const GameSession& session, int side) {
    const auto winner = session.game().outcome()->victor();
    QJsonObject result{{"you", side},
                       {"winner", winner ? QJsonValue(*winner) : QJsonValue()},
                       {"verified", !session.record().foul}};
    if (const auto& foul = session.record().foul)
        result["foul"] = toJson(*foul);
    return toLine(result);
}

} // namespace

LinkedComputer::LinkedComputer(const GameRecord& record, Level level, QString path,
                               std::chrono::milliseconds pause)
    : m_link(record),
      m_session(asTheLinkHasIt(record, m_link),
                computerAndFriend(record, m_link.state().side, level)),
      m_linked(m_session, m_link, [this](const std::function<void()>& done) { save(done); }),
      m_path(std::move(path)) {
    m_session.setPause(pause);
    // The last receipt may be lost, and no further message could make that sure either.
    m_lingering.setInterval(Channel::patience);
    connect(&m_lingering, &QTimer::timeout, this, [this] {
        if (!m_link.state().invitation.viaBroker || m_link.status().presence == Presence::Here ||
            !m_link.status().trouble)
            finish(0);
    });
    m_resting.setSingleShot(true);
    connect(&m_resting, &QTimer::timeout, this, [this] {
        if (m_unwritten)
            write();
    });
    connect(&m_link, &Link::statusChanged, this, &LinkedComputer::follow, Qt::QueuedConnection);
}

int LinkedComputer::run() {
    if (m_link.state().confirmed) {
        showInvitation();
        follow();
    } else {
        m_linked.start();
        m_session.resume();
    }
    m_loop.exec();
    return *m_status;
}

void LinkedComputer::save(const std::function<void()>& done) {
    // Keys and the result must be on the disk before they are told. A move need not be.
    m_unwritten = true;
    if (!m_resting.isActive() || m_versionWritten != m_link.version())
        write();
    if (m_status == 1)
        return;
    done();
    QTimer::singleShot(0, this, &LinkedComputer::follow);
}

void LinkedComputer::write() {
    m_unwritten = false;
    m_versionWritten = m_link.version();
    if (m_path.isEmpty())
        return;
    QElapsedTimer clock;
    clock.start();
    if (const QString problem = problemOf([this] { SavedGame::save(m_session.record(), m_path); });
        !problem.isEmpty()) {
        tellAside(m_path + ": " + problem);
        finish(1);
    }
    // Two programs can move far faster than a long game can be written out.
    m_resting.start(std::chrono::milliseconds(std::min<qint64>(1000, 20 * (1 + clock.elapsed()))));
}

void LinkedComputer::showInvitation() {
    if (m_link.state().side == 0 && m_link.state().isPublished() &&
        !std::exchange(m_showedInvitation, true))
        std::cout << m_link.state().invitation.text().toStdString() << '\n' << std::flush;
}

void LinkedComputer::follow() {
    if (m_status)
        return;
    const auto trouble = m_link.status().trouble;
    if (trouble && std::exchange(m_advice, trouble->advice()) != trouble->advice())
        tellAside(m_advice);
    if (trouble && (trouble->isFinal() || trouble->kind == Trouble::Kind::CannotListen)) {
        finish(1);
        return;
    }
    showInvitation();
    if (m_session.record().foul && m_link.state().closed)
        finish(cheatFound);
    else if (m_link.state().confirmed)
        finish(0);
    else if (m_link.state().closed && !m_lingering.isActive())
        m_lingering.start();
}

void LinkedComputer::finish(int status) {
    if (m_status)
        return;
    m_status = status;
    m_session.stop();
    if (status != 1)
        std::cout << resultLine(m_session, m_link.state().side).constData() << std::flush;
    // The last letter needs a moment to get out before the socket is closed.
    QTimer::singleShot(50ms, this, [this] {
        m_link.leave();
        m_loop.quit();
    });
}

} // namespace seabattle
