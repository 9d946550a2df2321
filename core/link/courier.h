#pragma once

#include "link/channel.h"
#include "link/discovery.h"
#include "link/link_state.h"
#include "link/link_status.h"

#include <memory>

namespace seabattle {

/// Carries letters between the two players and nobody else. It lets the guest in, locks and
/// unlocks, tells a new letter from an old one, and so knows whether the friend is there.
class Courier : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds heartbeat{3};

    struct Correspondent {
        /// Gives the game's part of the next letter.
        std::function<Letter(bool full)> compose;
        /// Takes a letter of either player; a fresh one was written during this connection. It
        /// throws a Refusal for a malformed one.
        std::function<Fate(const Letter& letter, bool fresh)> take;
        /// For a guest: takes the host's log from an offer. It may throw a Refusal too.
        std::function<void(const SignedLog& log)> takeHostLog;
    };

    /// It fills in the port and the guest's key in `state`. `offer` holds the rules and this
    /// player.
    Courier(LinkState& state, Offer offer, Correspondent correspondent);

    void open();
    void leave();
    /// The part that does not depend on the game.
    LinkStatus status() const;
    bool hasReadBroker() const { return m_state.invitation.viaBroker && m_opened; }

    /// Sends a letter soon.
    void post(bool full);
    /// Sends a full letter, if possible before the screen is brought up to date.
    void hurry();
    /// The same with a short letter, if the friend is there. A broker gets the full one a little
    /// later.
    void hurryShort();
    /// Sends a full letter because the copies differ; once a heartbeat for the same difference.
    void answer(const QByteArray& difference);
    /// While the game is being saved, nothing is sent.
    void setHeld(bool held);
    void admit(bool welcome);
    /// Puts the host's log into the offer, so that a guest can begin while the host is away.
    void offerLog(const SignedLog& log);
    /// Takes the game off the relays, after the letter that is due.
    void clearRelays();
    /// Nobody is looking at this game, and its letters say so.
    void leaveUnattended() { m_attended = false; }
    bool isAttended() const { return m_attended; }

Q_SIGNALS:
    void stateChanged();
    void presenceChanged();
    /// A relay keeps all that there is to say.
    void delivered();

private:
    bool hosts() const { return m_state.side == 0; }
    std::unique_ptr<Channel> makeChannel();
    void followOpening();
    void followTaking(const Endpoint& relay, bool kept);
    /// Has the offer and a full letter sent.
    void postAll();
    void beat();
    std::optional<Trouble> relaysTrouble() const;
    void dispatch();
    void sendOffer();
    void sendLetter(bool full, bool leaving);
    Fate read(const QByteArray& bytes);
    void readOffer(const Offer& offer);
    Fate readParcel(const Parcel& parcel);
    Fate readLetter(const Letter& letter);
    void letIn(const QByteArray& key);
    void setPresence(Presence presence, std::optional<Trouble> trouble = {});
    void losePresence();

    LinkState& m_state;
    crypto::Identity m_identity;
    Offer m_offer;
    Correspondent m_correspondent;
    std::optional<QByteArray> m_sharedKey;
    std::unique_ptr<Channel> m_channel;
    std::unique_ptr<HostBeacon> m_beacon;
    QStringList m_addresses;

    bool m_opened = false;
    bool m_held = false;
    bool m_offerDue = false;
    bool m_brokerIsBehind = false;
    bool m_clearingDue = false;
    bool m_attended = true;
    int m_beatsSkipped = 0;
    std::optional<bool> m_due; ///< A letter to send, and whether it is to be full.
    QByteArray m_answered;
    QByteArray m_run;
    int m_number = 0;
    QByteArray m_friendsRun;
    QHash<QByteArray, int> m_numbersHeard; ///< The latest of each of the friend's runs.

    Presence m_presence = Presence::Connecting;
    std::optional<Trouble> m_trouble;
    std::optional<Knock> m_knock;
    QByteArray m_knockersKey;
    QByteArrayList m_turnedAway;
    QTimer m_dispatch;
    QTimer m_heartbeat;
    QTimer m_silence; ///< The friend's, or before there is one, the knocker's.
};

} // namespace seabattle
