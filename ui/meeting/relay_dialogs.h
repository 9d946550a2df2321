#pragma once

#include "session/game_host.h"
#include "settings/preferences.h"
#include "widgets/game_dialog.h"

namespace seabattle {

/// The player's own relays, or else the public ones. Throws a Refusal.
std::vector<Endpoint> relaysInUse(const Choices& choices);

/// Says who carries the moves, before the first far-away game.
class RelayNotice : public GameDialog {
    Q_OBJECT

public:
    RelayNotice(const std::vector<Endpoint>& relays, QWidget* parent);
};

/// A relay of one's own, and whether moves are collected.
class RelayOptions : public GameDialog {
    Q_OBJECT

public:
    RelayOptions(Preferences& preferences, QWidget* parent);
};

} // namespace seabattle
