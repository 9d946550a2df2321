#pragma once

#include "link/letter.h"
#include "link/trouble.h"
#include <QDateTime>

namespace seabattle {

enum class Presence {
    Inviting,   ///< No guest is in yet.
    Knocking,   ///< The host has yet to let this guest in.
    Connecting, ///< For the first time since the game was opened.
    Here,
    Away, ///< Not at the broker now, which keeps what is sent.
    Lost,
    Left,
};

/// What the person at this PC is kept waiting for, other than the friend's turn.
enum class Hold { Nothing, Fleet, Flight, Seal, News };

enum class RematchOffer {
    None,
    Offered,  ///< By this player.
    Declined, ///< By the friend.
    Asked,    ///< The friend offers, and waits for an answer.
};

/// A guest who waits for the host's word.
struct Knock {
    Seat guest;
    QString checkNumber; ///< The guest's screen shows the same, unless someone stands between.

    friend bool operator==(const Knock&, const Knock&) = default;
};

/// All that the screen may know of the link to the other PC.
struct LinkStatus {
    Presence presence = Presence::Connecting;
    Hold hold = Hold::Nothing;
    std::optional<Trouble> trouble;
    bool friendHasPlaced = false;

    bool nearby = false;
    QString invitation;  ///< While inviting, once it can be used. Nearby, this PC's addresses.
    QString checkNumber; ///< While knocking.
    std::optional<Knock> knock;

    RematchOffer rematch = RematchOffer::None;
    std::vector<ChatLine> chat;
    qint64 chatRead = -1; ///< The friend's lines with a greater id are unread.

    bool farAway = false; ///< It goes through relays, so the two need not be there at once.
    bool unsent = false;
    bool lasting = false; ///< A rematch may be offered while the friend is away.
    QDateTime since;      ///< The last move.
    bool gaveUp = false;

    /// The host has turned this guest away, or has another.
    bool isRefused() const { return trouble && trouble->isFinal(); }
    /// The two have yet to meet, and may.
    bool awaitsMeeting() const {
        return !isRefused() && (presence == Presence::Inviting || presence == Presence::Knocking);
    }
    friend bool operator==(const LinkStatus&, const LinkStatus&) = default;
};

/// What the screen may ask of the link.
class LinkCommands {
public:
    virtual ~LinkCommands() = default;

    /// Answers the knock.
    virtual void admit(bool welcome) = 0;
    /// A phrase, or else the text.
    virtual void say(std::optional<Phrase> phrase, const QString& text) = 0;
    /// Offers or accepts a rematch, or declines one.
    virtual void wishRematch(bool wanted) = 0;
    /// Ends a game in which the friend has not opened their seal.
    virtual void stopWaiting() = 0;
    virtual void markChatRead() {}
};

} // namespace seabattle
