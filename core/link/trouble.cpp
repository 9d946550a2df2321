#include "link/trouble.h"

#include "link/packet.h"

namespace seabattle {

QString Trouble::advice() const {
    switch (kind) {
    case Kind::CannotListen:
        return tr(
            "This computer cannot wait for a friend at that address. Close any other Sea Battle, and check the network.");
    case Kind::UnknownName:
        return tr("No computer has that name. Check the spelling, and that the internet works.");
    case Kind::NobodyThere:
        return tr("No game is open at that address. Ask your friend to open the game.");
    case Kind::NoAnswer:
        return tr(
            "The other computer does not answer. Both must be in the same network. A firewall may be in the way: let Sea Battle through it, or try another network.");
    case Kind::BrokerSilent:
        //: A relay is a computer on the internet that passes the moves on.
        return tr(
            "No relay answers. Check that the internet works. A firewall may be in the way: try another network.");
    case Kind::BrokerRefuses:
        return tr(
            "The relay does not let the game in. Try later, or use a relay that needs no password.");
    case Kind::KeptOffline:
        return tr("Sea Battle is set to stay off the internet on this computer.");
    case Kind::RelayForgets:
        return tr(
            "The relay does not keep moves. You can play only while you both have the game open.");
    case Kind::RelayTooSmall:
        return tr(
            "The relay takes only small messages, and this game has grown too big for it. Moves may still pass while you both have the game open.");
    case Kind::NoSuchGame:
        return tr(
            "This game is not there now. Ask your friend to open it, or to send the invitation again.");
    case Kind::OtherVersion:
        //: %1 and %2 are version numbers.
        return tr("The other Sea Battle talks in version %1, and this one in version %2. Update the older one.")
            .arg(version)
            .arg(Packet::version);
    case Kind::Taken: return tr("Someone has already joined this game.");
    case Kind::TurnedAway: return tr("You were not let in this time.");
    case Kind::BadMessages: break;
    }
    return tr(
        "Messages came that were broken, too big or too many. They were thrown away, and your game is safe.");
}

} // namespace seabattle
