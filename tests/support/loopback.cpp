#include "support/loopback.h"

#include "link/offer_fetcher.h"
#include "record/saved_game.h"
#include "support/samples.h"

#include <QTcpSocket>
#include <QtTest>

namespace seabattle::testing {

bool eventually(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(60'000);
    QTimer waker;
    waker.start(5);
    while (!done()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

bool awaitLine(QProcess& process) {
    while (!process.canReadLine()) {
        if (!process.waitForReadyRead(120'000))
            return false;
    }
    return true;
}

Rules tinyRules() {
    return rulesFrom("{'width':5,'height':5,'ships':[3,2]}");
}

quint16 freePort() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

bool isListenedAt(quint16 port) {
    QTcpSocket probe;
    probe.connectToHost(QHostAddress::LocalHost, port);
    return probe.waitForConnected();
}

int socketsOpen() {
    const QFileInfoList files = QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files);
    return static_cast<int>(std::ranges::count_if(
        files, [](const QFileInfo& file) { return file.symLinkTarget().contains("socket:"); }));
}

Broker::Broker(const QByteArray& settings) {
    writeFile(m_folder.filePath("conf"), "listener " + QByteArray::number(m_port) +
                                             " 127.0.0.1\nset_tcp_nodelay true\n" +
                                             "log_dest none\n" + settings + '\n');
    start();
}

void Broker::start() {
    const QString offPath = QStandardPaths::findExecutable(
        "mosquitto", {QCoreApplication::applicationDirPath(), "/usr/sbin"});
    m_process.start(offPath.isEmpty() ? "mosquitto" : offPath, {"-c", m_folder.filePath("conf")});
    if (!m_process.waitForStarted() || !eventually([this] { return isListenedAt(m_port); }))
        qFatal("mosquitto did not start");
}

void Broker::kill() {
    m_process.kill();
    m_process.waitForFinished();
}

Wire::Wire(const Endpoint& target) {
    m_server.listen(QHostAddress::LocalHost);
    connect(&m_server, &QTcpServer::newConnection, this, [this, target] {
        QTcpSocket* guest = m_server.nextPendingConnection();
        auto* far = new QTcpSocket(guest);
        const auto carry = [guest](QTcpSocket* from, QTcpSocket* to, QByteArray* seen) {
            connect(from, &QTcpSocket::readyRead, to, [from, to, seen] {
                const QByteArray bytes = from->readAll();
                seen->append(bytes);
                to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
                to->write(bytes);
                if (to->state() == QAbstractSocket::ConnectedState)
                    to->flush();
            });
            connect(from, &QTcpSocket::errorOccurred, guest, &QObject::deleteLater);
        };
        carry(guest, far, &fromGuest);
        carry(far, guest, &toGuest);
        far->connectToHost(target.host, target.port);
    });
}

void Wire::cut() {
    qDeleteAll(m_server.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly));
}

Pc::Pc(const QString& name)
    : m_seat{.name = name, .face = "granny"}, m_host(std::make_unique<GameHost>(m_folder.path())) {
    keepToLoopback();
}

Pc::~Pc() {
    m_host.reset();
    finishBriefWork();
}

LinkStatus Pc::link() const {
    return m_host->perspective() != nullptr ? game().link.value_or(LinkStatus()) : LinkStatus();
}

Invitation Pc::invite(const Rules& rules, const Venue& venue) {
    m_host->invite({{}, rules}, m_seat, venue);
    finishBriefWork();
    if (venue.kind == Venue::Kind::Broker &&
        !eventually([this] { return !link().invitation.isEmpty(); }))
        qFatal("no relay took the game");
    return LinkState::read(SavedGame::read(savedFile()).link).invitation;
}

std::optional<Trouble> Pc::join(const Invitation& invitation) {
    bool joined = false;
    std::optional<Trouble> trouble;
    OfferFetcher fetcher(invitation);
    QObject::connect(&fetcher, &OfferFetcher::offered,
                     [&](const Invitation& whole, const Offer& offer) {
                         m_host->join(whole, offer, m_seat);
                         joined = true;
                     });
    QObject::connect(&fetcher, &OfferFetcher::troubled, [&](Trouble why) { trouble = why; });
    fetcher.start();
    // A broker may not have been given the offer yet.
    const auto failed = [&] {
        return trouble && !(invitation.viaBroker && trouble->kind == Trouble::Kind::NoSuchGame);
    };
    if (!eventually([&] { return joined || failed(); }))
        qFatal("no offer came, and no trouble");
    finishBriefWork();
    return joined ? std::nullopt : trouble;
}

void Pc::decide() {
    if (m_host->perspective() == nullptr || !game().decision)
        return;
    const std::uint64_t seed = QRandomGenerator::global()->generate();
    if (game().must(Must::Place))
        m_host->commands()->place(placedGame(game().rules(), seed).fleets[0]);
    else
        m_host->commands()->play(seabattle::decide(game().view, Level::Mate, seed));
}

QByteArray Pc::savedFile() const {
    finishBriefWork();
    return contentsOf(m_host->data().autosaves().latest().at(0).path);
}

QByteArray Pc::close() {
    QByteArray saved = savedFile();
    m_host->leave();
    finishBriefWork();
    for (const Autosaves::Entry& entry : m_host->data().autosaves().latest())
        QFile::remove(entry.path);
    return saved;
}

void Pc::restart() {
    finishBriefWork();
    m_host.reset();
    finishBriefWork();
    m_host = std::make_unique<GameHost>(m_folder.path());
}

std::vector<UnfinishedGame> Pc::unfinished() {
    std::vector<UnfinishedGame> found;
    m_host->listUnfinished(*m_host,
                           [&](const std::vector<UnfinishedGame>& games) { found = games; });
    finishBriefWork();
    return found;
}

void Pc::open(const QByteArray& savedFile) {
    writeFile(m_folder.filePath("copy.seabattle"), savedFile);
    m_host->openFile(m_folder.filePath("copy.seabattle"));
    // No further, so that the caller sees the game before any packet has come.
    bool began = false;
    QObject waiting;
    QObject::connect(m_host.get(), &GameHost::began, &waiting, [&] { began = true; });
    if (!eventually([&] { return began; }))
        qFatal("the saved game did not open");
}

bool playUntil(Pc& one, Pc& other, const std::function<bool()>& done) {
    return eventually([&] {
        for (Pc* pc : {&one, &other}) {
            if (!done())
                pc->decide();
        }
        return done();
    });
}

QByteArray playOf(const GameRecord& record) {
    return SavedGame::write({.rules = record.rules,
                             .first = record.first,
                             .fleets = record.fleets,
                             .moves = record.moves,
                             .onPaper = record.onPaper,
                             .foul = record.foul});
}

} // namespace seabattle::testing
