#pragma once

#include "link/letter.h"

namespace seabattle::detail {

/// The id of a player's latest line, or -1.
qint64 lastChatIdOf(const std::vector<ChatLine>& chat, int player);
/// Adds the lines that are new.
void addToChat(std::vector<ChatLine>& chat, const std::vector<ChatLine>& lines);
/// A player's lines after the one with this id.
std::vector<ChatLine> chatAfter(const std::vector<ChatLine>& chat, int player, qint64 id);

} // namespace seabattle::detail
