#include "history/history_reader.h"

#include "record/refusal.h"

namespace seabattle {

void HistoryReader::reload() {
    m_reader.run(
        [home = m_household](const std::stop_token& stop) {
            return std::make_shared<Ledger>(home.ledger({}, stop));
        },
        [this](const std::shared_ptr<Ledger>& ledger) {
            stopRating();
            std::swap(m_ledger, *ledger);
            Q_EMIT reloaded();
        });
}

void HistoryReader::rateNextOf(const std::vector<Played>& games) {
    const auto latest = std::span(games).last(std::min(countOf(games), ratedGames));
    const auto unrated = std::find_if(latest.rbegin(), latest.rend(),
                                      [](const Played& game) { return !game.entry->aimRated; });
    if (unrated == latest.rend())
        return;
    const QString id = unrated->entry->id;
    m_rater.run(
        [history = m_household.history(), id](const std::stop_token& stop) {
            return Attempt<HistoryEntry>::of([&] { return history.index(id, true, stop); }).value;
        },
        [this, id](const std::optional<HistoryEntry>& found) {
            HistoryEntry& entry = *std::ranges::find(m_ledger.entries, id, &HistoryEntry::id);
            for (int player = 0; found && player < 2; ++player) {
                entry.sides[player].skill = found->sides[player].skill;
                entry.sides[player].aim = found->sides[player].aim;
            }
            entry.rated = entry.aimRated = true;
            m_ledger.damaged += found ? 0 : 1;
            Q_EMIT rated();
        });
}

} // namespace seabattle
