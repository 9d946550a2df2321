#include "start/seated_players.h"

namespace seabattle {

SeatedPlayers::SeatedPlayers(Preferences& preferences, Household household)
    : m_preferences(preferences), m_household(std::move(household)) {
    connect(&preferences, &Preferences::setupChanged, this, [this] {
        if (m_preferences.choices().setup.players != m_playersRead)
            reload();
        Q_EMIT changed();
    });
}

void SeatedPlayers::reload() {
    m_playersRead = m_preferences.choices().setup.players;
    std::vector<Profile> named = m_preferences.choices().listedPlayers;
    std::ranges::copy_if(m_playersRead, std::back_inserter(named),
                         [](const Profile& player) { return !player.name.isEmpty(); });
    m_reader.run(
        [household = m_household, named, seated = m_playersRead](const std::stop_token& stop) {
            const Ledger ledger = household.ledger(named, stop);
            const auto wonBy = [&](const Profile& player) {
                return trophiesOf(gamesOf(ledger.entries, {.id = player.id}));
            };
            return std::pair(ledger.roster, std::array{wonBy(seated[0]), wonBy(seated[1])});
        },
        [this](const std::pair<Roster, std::array<Trophies, 2>>& read) {
            m_trophies = read.second;
            m_preferences.change([&](Choices& choices) { choices.setup.follow(read.first); });
            Q_EMIT changed();
        });
}

} // namespace seabattle
