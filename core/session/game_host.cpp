#include "session/game_host.h"

#include "record/saved_game.h"
#include "session/finished_games.h"
#include "session/linked_session.h"
#include "session/loaded_game.h"
#include "session/new_games.h"
#include "session/post_office.h"
#include "session/presenter.h"
#include "storage/file_store.h"
#include "storage/game_keeper.h"

#include <QPointer>

namespace seabattle {

struct GameHost::Running : QObject {
    Running(const Loaded& loaded, bool waitsForDrawing, QObject* parent)
        : QObject(parent),
          session(loaded.record, playersFor(loaded.record, loaded.past)),
          presenter(held(session, waitsForDrawing), loaded.circumstances),
          keeper(std::make_unique<GameKeeper>(loaded.files, loaded.claim)),
          claim(loaded.claim),
          autosavePath(loaded.files.autosavePath()) {
        session.setParent(this);
        keeper->setParent(this);
    }

    static GameSession& held(GameSession& begun, bool waitsForDrawing) {
        const Seating& seats = begun.seats();
        begun.setHeld(waitsForDrawing && begun.record().moves.empty() &&
                      seats.onPaper(seats.left()));
        return begun;
    }

    GameSession session;
    Presenter presenter;
    std::unique_ptr<GameKeeper> keeper;
    std::weak_ptr<QLockFile> claim;
    std::unique_ptr<LinkedSession> linked;
    QString autosavePath;
};

GameHost::GameHost(const QString& dataFolder) : m_data(new PlayerData{dataFolder}) {}

Household GameHost::household() const {
    return m_data->household();
}

GameHost::~GameHost() {
    if (m_link != nullptr)
        m_link->leave();
}

const Perspective* GameHost::perspective() const {
    return m_running != nullptr ? &m_running->presenter.perspective() : nullptr;
}

GameCommands* GameHost::commands() const {
    return m_running != nullptr ? &m_running->presenter : nullptr;
}

LinkCommands* GameHost::link() const {
    return m_link;
}

void GameHost::setPause(std::chrono::milliseconds pause) {
    m_pause = pause;
    if (m_running != nullptr)
        m_running->session.setPause(pause);
}

void GameHost::play(const RuleSet& rules, const std::array<Seat, 2>& seats,
                    std::optional<int> first, bool paper) {
    GameRecord record = newRecord(rules.rules, seats, first);
    record.title = rules.name;
    load({paper ? onPaper(record) : record});
}

void GameHost::invite(const RuleSet& rules, const Seat& own, const Venue& venue) {
    load({linkedRecord(rules, own, {}, LinkState::hosting(venue))});
}

void GameHost::join(const Invitation& invitation, const Offer& offer, const Seat& own) {
    load({linkedRecord(offer.rules, own, offer.host, LinkState::joining(invitation, offer))});
}

void GameHost::takeAs(const Challenge& challenge, const Seat& own) {
    GameRecord record = recordFor(challenge, {});
    record.seats[record.lonePerson()] = own;
    load({record});
}

void GameHost::undertake(const Errand& errand, const Seat& own) {
    m_errandFinder.run(
        [data = *m_data](const std::stop_token&) { return detail::unfinishedGamesIn(data); },
        [this, errand, own](const std::vector<UnfinishedGame>& games) {
            const auto begun = std::ranges::find_if(games, [&](const UnfinishedGame& game) {
                return game.errand && game.errand->isSameAs(errand) && game.seats.id(0) == own.id;
            });
            if (begun != games.end())
                resume(begun->path);
            else
                beginErrand(errand, own);
        });
}

void GameHost::beginErrand(const Errand& errand, const Seat& own) {
    m_planner.run(
        [errand, own](const std::stop_token& stop) { return recordFor(errand, own, stop); },
        [this](const GameRecord& record) { load({record}); });
}

void GameHost::rematch() {
    if (m_link != nullptr) {
        m_link->wishRematch(true);
    } else if (m_running != nullptr && perspective()->mayRematch()) {
        const GameRecord& record = m_running->session.record();
        if (record.errand)
            beginErrand(*record.errand, record.seats[0]);
        else
            load({rematchOf(record)});
    }
}

void GameHost::rematchAgainst(Level level) {
    if (m_running != nullptr && m_running->session.seats().terms().help)
        load({rematchOf(m_running->session.record(), level)});
}

void GameHost::practise(int turn) {
    // From an unfinished game, it would be a way to see the hidden fleet.
    if (m_running != nullptr && m_running->session.over() && perspective()->mayReview() &&
        turn < countOf(m_running->session.game().turns()))
        load({practiceFrom(m_running->session.record(), turn)});
}

void GameHost::openFile(const QString& path) {
    load({.path = path});
}

void GameHost::resume(const QString& autosavePath) {
    load({.path = autosavePath, .isAutosave = true});
}

void GameHost::rejoin(const QString& autosavePath, const Invitation& invitation) {
    load({.path = autosavePath, .isAutosave = true, .movedTo = invitation});
}

void GameHost::openFromHistory(const QString& id) {
    load({.path = m_data->history().pathOf(id), .historyId = id});
}

void GameHost::load(const Source& source) {
    if (m_post && source.isAutosave)
        m_post->handOver(source.path, [this, source] { loadNow(source); });
    else
        loadNow(source);
}

void GameHost::loadNow(const Source& source) {
    // A second press of Continue would find the game claimed by the first.
    if (m_loader.busy())
        return;
    m_loader.run(
        [source, data = *m_data, viewer = m_viewer, attended = m_attended](const std::stop_token&) {
            auto loaded = Attempt<Loaded>::of([&] { return Loaded::from(source, data, viewer); });
            if (loaded.value && !attended)
                loaded.value->files.keepPlaceInList();
            return loaded;
        },
        [this, source](const Attempt<Loaded>& loaded) {
            if (loaded.value)
                begin(*loaded.value, !source.historyId.isEmpty());
            else
                Q_EMIT notOpened(source.path, loaded.problem);
        });
}

void GameHost::begin(const Loaded& loaded, bool fromHistory) {
    m_errandFinder.cancel();
    m_planner.cancel();
    drop(loaded.keepsLink);
    m_running = new Running(loaded, m_waitsForDrawing, this);
    GameSession& session = m_running->session;
    GameKeeper* keeper = m_running->keeper.get();
    connect(&session, &GameSession::happened, keeper, [&session, keeper](const GameEvents& events) {
        if (changesRecord(events))
            keeper->keep(session.record(), session.over());
    });
    connect(keeper, &GameKeeper::problemChanged, this, &GameHost::savingProblemChanged);
    connect(keeper, &GameKeeper::fleetNotNoted, this, &GameHost::fleetNotNoted);
    connect(keeper, &GameKeeper::saved, this, &GameHost::saved);
    session.setPause(m_pause);
    if (!loaded.record.link.isEmpty())
        beginLink();
    session.resume();
    connect(&m_running->presenter, &Presenter::happened, this, &GameHost::happened);
    Q_EMIT began(fromHistory);
}

void GameHost::beginLink() {
    GameSession& session = m_running->session;
    GameKeeper* keeper = m_running->keeper.get();
    if (m_link == nullptr) {
        m_link = new Link(session.record());
        m_link->setParent(this);
        if (!m_attended)
            m_link->leaveUnattended();
        connect(m_link, &Link::rematchBegan, this, [this] {
            GameRecord next = rematchOf(m_running->session.record());
            m_link->writeInto(next);
            // A friend who is remembered has one file, whichever game is in it.
            load({.record = next,
                  .path = m_running->autosavePath,
                  .isAutosave = next.keepsFriend(),
                  .keepsLink = true,
                  .claim = next.keepsFriend() ? m_running->claim.lock() : nullptr});
        });
    }
    // The keys are given to the disk before anything is sent with them.
    keeper->keep(session.record(), session.over());
    m_running->linked = std::make_unique<LinkedSession>(
        session, *m_link, [keeper](const std::function<void()>& done) { keeper->flush(done); });
    connect(m_running->linked.get(), &LinkedSession::statusChanged, &m_running->presenter,
            &Presenter::setLink);
    m_running->linked->start();
}

void GameHost::setCollecting(Collecting collecting) {
    if (!m_post) {
        m_post = std::make_unique<detail::PostOffice>(*this);
        connect(m_post.get(), &detail::PostOffice::changed, this, &GameHost::lettersCame);
    }
    m_post->setCollecting(collecting);
}

QString GameHost::room() const {
    return m_link != nullptr ? m_link->state().invitation.room() : QString();
}

bool GameHost::hasUnsent() const {
    // A friend who is there gets the last letter as the game closes.
    return (m_link != nullptr && m_link->state().unsent &&
            m_link->status().presence != Presence::Here && !m_link->status().isRefused() &&
            (m_link->state().lasting || !m_link->state().closed)) ||
           (m_post && m_post->hasUnsent());
}

void GameHost::putAway() {
    if (m_link == nullptr)
        return;
    m_link->putAway();
    leave();
}

void GameHost::abandon() {
    if (m_link == nullptr)
        return;
    const bool wasOver = perspective()->over();
    m_link->abandon();
    if (wasOver || !perspective()->over())
        leave();
}

void GameHost::saveAs(const QString& path) {
    if (m_running == nullptr)
        return;
    GameKeeper& keeper = *m_running->keeper;
    const GameSession& session = m_running->session;
    // A finished game may be passed around, and its keys would open the rematch's seals.
    runTask(
        Lane::Disk, *this,
        [record = session.over() ? withoutLink(session.record()) : session.record(), path] {
            return problemOf([&] { SavedGame::save(record, path); });
        },
        [this, path, alive = QPointer(&keeper),
         version = keeper.version()](const QString& problem) {
            if (!problem.isEmpty())
                Q_EMIT notSaved(path, problem);
            else if (alive)
                alive->savedElsewhere(version);
        });
}

QString GameHost::savingProblem() const {
    return m_running != nullptr ? m_running->keeper->problem() : QString();
}

bool GameHost::unsaved() const {
    return m_running != nullptr && m_running->keeper->unsaved();
}

void GameHost::flush(const std::function<void()>& done) {
    if (m_running != nullptr)
        m_running->keeper->flush(done);
    else
        done();
}

void GameHost::stop() {
    m_loader.cancel();
    m_errandFinder.cancel();
    m_planner.cancel();
    if (m_running != nullptr)
        m_running->session.stop();
    if (m_link != nullptr)
        m_link->leave();
    if (m_post)
        m_post->setCollecting(Collecting::Nothing);
}

void GameHost::leave() {
    m_loader.cancel();
    m_errandFinder.cancel();
    m_planner.cancel();
    // A link that is open may still bring a friend.
    const bool unplayed =
        m_running != nullptr &&
        countOf(m_running->session.record().moves) == m_running->session.record().givenMoves() &&
        m_link == nullptr;
    const QString autosave = unplayed ? m_running->autosavePath : QString();
    drop();
    if (unplayed)
        discard(autosave, *this, [](const QString& /*problem*/) {});
    Q_EMIT left();
}

void GameHost::drop(bool keepLink) {
    if (m_running == nullptr)
        return;
    Running* last = std::exchange(m_running, nullptr);
    last->session.stop();
    last->linked.reset();
    // A guest who never got in has nothing to continue.
    const bool refused = m_link != nullptr && m_link->status().isRefused() && !m_link->state().met;
    const bool abandoned = m_link != nullptr && m_link->state().closed && !last->session.over();
    if (m_link != nullptr && !keepLink) {
        m_link->leave();
        std::exchange(m_link, nullptr)->deleteLater();
    }
    last->presenter.disconnect(this);
    last->keeper.reset();
    if (refused || abandoned)
        discard(last->autosavePath, *this, [](const QString& /*problem*/) {});
    // The request may have come from one of its own signals.
    last->deleteLater();
}

void GameHost::listUnfinished(
    QObject& receiver, const std::function<void(const std::vector<UnfinishedGame>&)>& done) const {
    runTask(
        Lane::Disk, receiver, [data = *m_data] { return detail::unfinishedGamesIn(data); }, done);
}

void GameHost::remove(const QString& autosavePath, QObject& receiver,
                      const std::function<void(const QString&)>& done) {
    if (!m_post) {
        discard(autosavePath, receiver, done);
        return;
    }
    m_post->handOver(autosavePath, [this, autosavePath, alive = QPointer(&receiver), done] {
        if (alive)
            discard(autosavePath, *alive, done);
        m_post->review();
    });
}

void GameHost::discard(const QString& autosavePath, QObject& receiver,
                       const std::function<void(const QString&)>& done) {
    runTask(
        Lane::Disk, receiver,
        [autosavePath] {
            return problemOf([&] {
                const auto claim = Autosaves::claim(autosavePath);
                FileStore::remove(autosavePath);
            });
        },
        done);
}

} // namespace seabattle
