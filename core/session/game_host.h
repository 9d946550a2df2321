#pragma once

#include "link/link_state.h"
#include "record/challenge.h"
#include "record/rule_set.h"
#include "session/game_commands.h"
#include "session/game_events.h"
#include "session/perspective.h"
#include "session/unfinished_game.h"
#include "storage/household.h"
#include "tasks/latest_task.h"

// The unfinished games hold hidden fleets, so to a widget data() is a closed box.
#ifndef SEABATTLE_SCREEN
#include "storage/player_data.h"
#endif

namespace seabattle {

class Link;
struct PlayerData;

namespace detail {
struct GameSource;
struct LoadedGame;
class PostOffice;
} // namespace detail

/// Begins, opens and leaves games, one at a time. It joins each session to its presenter and to
/// storage, and shows the window neither. Files are read and written on the disk's thread, so
/// every request returns at once and is answered by a signal.
class GameHost : public QObject {
    Q_OBJECT

public:
    /// Whose letters are collected while their games are not on the screen.
    enum class Collecting { Nothing, UnfinishedGames, AllFriends };

    explicit GameHost(const QString& dataFolder);
    ~GameHost() override;

    const PlayerData& data() const { return *m_data; }
    Household household() const;
    /// Null while there is no game.
    const Perspective* perspective() const;
    GameCommands* commands() const;
    /// Null unless the game has a link to another PC.
    LinkCommands* link() const;
    /// Who is at the screen, and so sees the fleets of any finished game that is opened.
    void setViewer(const PlayerId& player) { m_viewer = player; }
    void setPause(std::chrono::milliseconds pause);
    /// From now on, a game on paper begins only after GameCommands::finishDrawing().
    void waitForDrawing() { m_waitsForDrawing = true; }

    /// With no `first`, the lot decides.
    void play(const RuleSet& rules, const std::array<Seat, 2>& seats, std::optional<int> first,
              bool paper);
    /// Begins a game for a friend at another PC to join. Only now is a socket opened.
    void invite(const RuleSet& rules, const Seat& own, const Venue& venue);
    void join(const Invitation& invitation, const Offer& offer, const Seat& own);
    void take(const Challenge& challenge, const QString& name) { takeAs(challenge, {name}); }
    void takeAs(const Challenge& challenge, const Seat& own);
    /// Begins the errand's mission or day, or goes on with this player's unfinished try at it.
    void undertake(const Errand& errand, const Seat& own);
    /// With a friend at another PC, this offers one or accepts theirs.
    void rematch();
    void rematchAgainst(Level level);
    /// Plays on from a turn of the finished game.
    void practise(int turn);
    void openFile(const QString& path);
    void resume(const QString& autosavePath);
    /// Resumes a game between two PCs. A guest looks for it where the invitation says.
    void rejoin(const QString& autosavePath, const Invitation& invitation);
    void openFromHistory(const QString& id);

    void setCollecting(Collecting collecting);
    /// For a host whose games nobody looks at.
    void leaveUnattended() { m_attended = false; }
    /// Of the game's link, if it has one.
    QString room() const;
    /// Whether a word for a friend far away, in any game that is running, has not gone out.
    bool hasUnsent() const;
    /// Leaves a far-away game, and collects no more of its letters until it is opened again.
    void putAway();
    /// Ends a far-away game, or the wait for one, and forgets the friend.
    void abandon();

    void saveAs(const QString& path);
    /// Why the game cannot be saved automatically; empty if it can.
    QString savingProblem() const;
    /// Whether leaving at this moment might lose something.
    bool unsaved() const;
    /// Calls `done` once the disk has been given the game as it stands, or has refused it.
    void flush(const std::function<void()>& done);
    /// No move comes by itself after this, and the other PC is told goodbye.
    void stop();
    void leave();

    void listUnfinished(QObject& receiver,
                        const std::function<void(const std::vector<UnfinishedGame>&)>& done) const;
    /// `done` is told why the game could not be discarded, or nothing.
    static void discard(const QString& autosavePath, QObject& receiver,
                        const std::function<void(const QString&)>& done);

    /// The same, even if its letters are being collected.
    void remove(const QString& autosavePath, QObject& receiver,
                const std::function<void(const QString&)>& done);

Q_SIGNALS:
    /// After either of these two, the last game's commands must not be used.
    void began(bool fromHistory);
    void left();
    void happened(const seabattle::GameEvents& events);
    void notOpened(const QString& path, const QString& why);
    void notSaved(const QString& path, const QString& why);
    void fleetNotNoted(const QString& why);
    void savingProblemChanged();
    void saved();
    /// A game that is not on the screen has news.
    void lettersCame();

private:
    using Source = detail::GameSource;
    using Loaded = detail::LoadedGame;
    struct Running;

    void beginErrand(const Errand& errand, const Seat& own);
    void load(const Source& source);
    void loadNow(const Source& source);
    void drop(bool keepLink = false);
    void begin(const Loaded& loaded, bool fromHistory);
    void beginLink();

    std::unique_ptr<PlayerData> m_data;
    PlayerId m_viewer;
    std::chrono::milliseconds m_pause{0};
    bool m_waitsForDrawing = false;
    LatestTask m_loader{Lane::Disk};
    LatestTask m_errandFinder{Lane::Disk};
    LatestTask m_planner{Lane::Brief};
    bool m_attended = true;
    std::unique_ptr<detail::PostOffice> m_post; ///< Made when letters are first collected.
    Running* m_running = nullptr;
    Link* m_link = nullptr; ///< It lasts through rematches.
};

} // namespace seabattle
