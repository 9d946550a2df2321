#include "session/post_office.h"

namespace seabattle::detail {

namespace {

bool isStale(const FarAwayGame& game) {
    constexpr int daysOfPatience = 30;
    return game.since.daysTo(QDateTime::currentDateTime()) >= daysOfPatience;
}

} // namespace

PostOffice::PostOffice(GameHost& front) : m_front(front) {
    m_nextReview.setSingleShot(true);
    connect(&m_nextReview, &QTimer::timeout, this, &PostOffice::review);
    connect(&front, &GameHost::began, this, &PostOffice::review);
    connect(&front, &GameHost::left, this, &PostOffice::review);
    connect(&front, &GameHost::notOpened, this, &PostOffice::review);
}

void PostOffice::setCollecting(GameHost::Collecting collecting) {
    if (std::exchange(m_collecting, collecting) != collecting)
        review();
}

void PostOffice::review() {
    if (m_collecting == GameHost::Collecting::Nothing) {
        m_lister.cancel();
        m_clerks.clear();
        return;
    }
    m_lister.run(
        [data = m_front.data()](const std::stop_token&) { return unfinishedGamesIn(data); },
        [this](const std::vector<UnfinishedGame>& games) { assign(games); });
}

bool PostOffice::wants(const FarAwayGame& game) const {

    if (game.putAway)
        return false;
    const bool finished =
        game.closed && !game.unsent && game.stage != FarAwayGame::Stage::OfferedAgain;
    return m_collecting == GameHost::Collecting::AllFriends || (!finished && !isStale(game));
}

void PostOffice::assign(const std::vector<UnfinishedGame>& games) {
    constexpr int mostAtOnce = 10;
    QStringList rooms{m_front.room()};
    QStringList paths;
    for (const UnfinishedGame& game : games) {
        // It is in the history, and waits only for a receipt that will not come.
        if (game.isOnlyAFriend() && !game.farAway->lasting && isStale(*game.farAway))
            GameHost::discard(game.path, *this, [](const QString& /*problem*/) {});
        else if (game.farAway && wants(*game.farAway) && !rooms.contains(game.room) &&
                 paths.size() < mostAtOnce) {
            rooms << game.room;
            paths << game.path;
        }
    }
    std::erase_if(m_clerks, [&](const auto& clerk) { return !paths.contains(clerk.first); });
    for (const QString& path : std::as_const(paths)) {
        if (!m_clerks.contains(path))
            takeUp(path);
    }
}

void PostOffice::takeUp(const QString& path) {
    GameHost* clerk = (m_clerks[path] = std::make_unique<GameHost>(m_front.data().folder)).get();
    clerk->leaveUnattended();
    connect(clerk, &GameHost::saved, this, [this] {
        m_nextReview.start(std::chrono::seconds(10)); // The game may need no more letters.
        Q_EMIT changed();
    });
    // Another running copy may have the game, for now.
    connect(
        clerk, &GameHost::notOpened, this,
        [this, path] {
            m_clerks.erase(path);
            m_nextReview.start(std::chrono::minutes(1));
        },
        Qt::QueuedConnection);
    clerk->resume(path);
}

void PostOffice::handOver(const QString& path, const std::function<void()>& next) {
    m_lister.cancel();
    m_nextReview.stop();
    if (m_clerks.erase(path) == 0) {
        next();
        return;
    }
    // The clerk's last writes, and its claim on the file, must be out of the way.
    runTask(Lane::Disk, *this, [] { return true; }, [next](bool) { next(); });
}

bool PostOffice::hasUnsent() const {
    return std::ranges::any_of(m_clerks,
                               [](const auto& clerk) { return clerk.second->hasUnsent(); });
}

} // namespace seabattle::detail
