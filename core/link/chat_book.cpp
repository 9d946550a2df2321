#include "link/chat_book.h"

namespace seabattle::detail {

qint64 lastChatIdOf(const std::vector<ChatLine>& chat, int player) {
    const auto last = std::ranges::find(chat.rbegin(), chat.rend(), player, &ChatLine::player);
    return last != chat.rend() ? last->id : -1;
}

void addToChat(std::vector<ChatLine>& chat, const std::vector<ChatLine>& lines) {
    constexpr int keptOfEach = 1000;
    for (const ChatLine& line : lines) {
        if (line.id <= lastChatIdOf(chat, line.player))
            continue;
        chat.push_back(line);
        if (std::ranges::count(chat, line.player, &ChatLine::player) > keptOfEach)
            chat.erase(std::ranges::find(chat, line.player, &ChatLine::player));
    }
}

std::vector<ChatLine> chatAfter(const std::vector<ChatLine>& chat, int player, qint64 id) {
    std::vector<ChatLine> lines;
    std::ranges::copy_if(chat, std::back_inserter(lines), [&](const ChatLine& line) {
        return line.player == player && line.id > id;
    });
    return lines;
}

} // namespace seabattle::detail
