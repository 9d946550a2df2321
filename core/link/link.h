#pragma once

#include "link/courier.h"
#include "link/link_state.h"
#include "link/sealed_game.h"

namespace seabattle {

/// Keeps this PC's copy of a game in step with the friend's. The owner hears changed(), saves,
/// and calls kept(). A new key, or the end of the game, is not sent before that.
class Link : public QObject, public LinkCommands {
    Q_OBJECT

public:
    /// Opens no socket. Throws a Refusal if the record's link is damaged.
    explicit Link(const GameRecord& record);

    void open();
    /// For a game that is not on the screen. Call it before open().
    void leaveUnattended() { m_courier.leaveUnattended(); }
    /// Says goodbye, and closes every socket.
    void leave();

    const LinkState& state() const { return m_state; }
    const SealedGame& game() const { return m_game; }
    LinkStatus status() const;
    /// Puts the game, the friend's name and the link itself into a record.
    void writeInto(GameRecord& record) const;
    int version() const { return m_version; }
    /// The record is on the disk as it was at this version().
    void kept(int version);

    void place(const Fleet& fleet);
    void play(const Move& move);
    void accuse(int turn);

    void admit(bool welcome) override { m_courier.admit(welcome); }
    void say(std::optional<Phrase> phrase, const QString& text) override;
    void wishRematch(bool wanted) override;
    void stopWaiting() override;
    void markChatRead() override;
    /// Its letters are not collected until the game is opened again.
    void putAway();
    /// Ends the game, or the wait for one, with no word from the friend.
    void abandon();

Q_SIGNALS:
    /// The record has changed, and perhaps the status.
    void changed();
    void statusChanged();
    /// From now on, writeInto() tells of the next game.
    void rematchBegan();

private:
    int them() const { return opponentOf(m_state.side); }
    Fate take(const Letter& letter, bool fresh);
    /// Both players have the key of the box, so a letter in this one's name may be the friend's
    /// work.
    Fate takeOwn(const Letter& letter);
    /// False if the letter has no logs, or none that add anything.
    bool merge(const Letter& letter);
    bool isSigned(const SignedLog& log, int side, int round) const;
    void takeHostLog(const SignedLog& log);
    void takeChat(const Letter& letter, bool inStep);
    bool followRound(const Letter& letter);
    void followWish(const Letter& letter, bool fresh);

    void beginRound(int round);
    void followPresence();
    SignedLog signedOwnLog() const;
    Letter compose(bool full);
    /// Notes what the relays have yet to be given, and since when the game has waited.
    void noteNews(bool spoke);
    /// Once both are done, and the friend has heard all.
    void clearRelaysIfDone();
    /// Has the state saved if it differs from the saved one, and the friend told.
    void commit();

    LinkState m_state;
    LinkState m_committed;
    Rules m_rules;
    crypto::Identity m_identity;
    Seat m_friend;
    SealedGame m_game;
    Courier m_courier;
    int m_version = 0;
    bool m_caughtUp = false; ///< No move of this player's is missing from this copy.

    bool m_friendReadsTails = false;
    int m_bytesSent = 0; ///< Of the own log.
};

} // namespace seabattle
