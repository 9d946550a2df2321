#include "storage/player_store.h"

#include "record/files.h"
#include "storage/file_store.h"

#include <QDir>

namespace seabattle {

namespace {

constexpr auto playerFormat = "seabattle-player";
constexpr int playerVersion = 1;

} // namespace

PlayerId Roster::heirOf(PlayerId id) const {
    // Two copies may have merged two players into each other.
    for (std::size_t step = 0; step < heirs.size() && heirs.contains(id); ++step)
        id = heirs.at(id);
    return id;
}

const Profile* Roster::find(const PlayerId& id) const {
    const auto found = std::ranges::find(players, heirOf(id), &Profile::id);
    return found != players.end() ? &*found : nullptr;
}

const Profile* Roster::named(const QString& name) const {
    const auto found =
        std::ranges::find(players, PlayerId::ofName(name),
                          [](const Profile& player) { return PlayerId::ofName(player.name); });
    return found != players.end() ? &*found : nullptr;
}

void Roster::recognise(std::array<Seat, 2>& seats) const {
    const std::array ids{playerIn(seats, 0), playerIn(seats, 1)};
    for (const int player : {0, 1}) {
        Seat& seat = seats[player];
        if (ids[player].isEmpty())
            continue;
        const Profile* known = find(ids[player]);
        if (known == nullptr && !seat.name.isEmpty())
            known = named(seat.name);
        if (known != nullptr && known->id != playerIn(seats, opponentOf(player)))
            seat = Profile{known->name, known->face.isEmpty() ? seat.face : known->face, known->id}
                       .seat();
        else if (heirOf(ids[player]) == PlayerId::guest())
            seat.id = PlayerId::guest();
    }
    // An id that came from a name must not change with the other seat's name.
    if (playerIn(seats, 1) != ids[1] && seats[1].id.isEmpty())
        seats[1].id = ids[1];
}

Roster PlayerStore::read() const {
    Roster roster;
    std::multimap<QString, Profile, std::greater<>> byTime;
    for (const QString& path : FileStore(m_folder, ".json").paths()) {
        problemOf([&] {
            const Field root = Field::parse(Files::read(path));
            root.expectFormat(playerFormat, playerVersion);
            const PlayerId id = PlayerId::from(QFileInfo(path).baseName());
            if (id.isPlayer() && root["heir"].present())
                roster.heirs[id] = PlayerId::read(root["heir"]);
            else if (id.isPlayer())
                byTime.emplace(root["chosen"].optionalText(),
                               Profile{shortened(root["name"].text(), longestName),
                                       root["face"].optionalText(), id});
        });
    }
    for (const auto& [time, player] : byTime)
        roster.players.push_back(player);
    return roster;
}

void PlayerStore::keep(const Profile& player) const {
    write(player.id, {{"name", player.name}, {"face", player.face}, {"chosen", uniqueFileName()}});
}

void PlayerStore::adopt(const Profile& player, Roster& roster) const {
    if (roster.heirs.contains(player.id) || roster.find(player.id) != nullptr)
        return;
    roster.players.push_back(player);
    problemOf([&] { write(player.id, {{"name", player.name}, {"face", player.face}}); });
}

void PlayerStore::retire(const PlayerId& player, const PlayerId& heir) const {
    write(player, {{"heir", heir.text()}});
}

void PlayerStore::write(const PlayerId& player, QJsonObject fields) const {
    fields["format"] = playerFormat;
    fields["version"] = playerVersion;
    QDir().mkpath(m_folder);
    Files::write(m_folder + '/' + player.text() + ".json", toLine(fields));
}

} // namespace seabattle
