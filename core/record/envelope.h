#pragma once

#include "record/game_record.h"

namespace seabattle {

/// A secret of the computer's, which it commits to by showing the hash.
struct Envelope {
    QByteArray text; ///< One line of ASCII, with its line end.

    /// SHA-256 in hexadecimal, as sha256sum prints it.
    QString hash() const;
};

/// The computer's fleet, then each decision of its Dutchman so far. Empty if nothing is sealed.
std::vector<Envelope> envelopesOf(const GameRecord& record);

} // namespace seabattle
