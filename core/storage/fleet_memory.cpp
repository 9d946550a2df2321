#include "storage/fleet_memory.h"

#include "record/files.h"
#include "record/play_json.h"

#include <QDir>
#include <QLockFile>

namespace seabattle {
namespace {

constexpr auto format = "seabattle-fleets";
constexpr int version = 1;
constexpr int mostGames = 200;

} // namespace

QString FleetMemory::pathOf(const PlayerId& player) const {
    return QDir(m_folder).filePath(player.text() + ".json");
}

std::vector<Field> FleetMemory::gamesOf(const PlayerId& player) const {
    if (!QFile::exists(pathOf(player)))
        return {};
    const Field root = Field::parse(Files::read(pathOf(player)));
    root.expectFormat(format, version);
    return root["games"].list();
}

std::vector<Fleet> FleetMemory::recall(const QString& name,
                                       std::optional<std::uint64_t> exceptGame) const {
    std::vector<Fleet> fleets;
    for (const Field& game : gamesOf(PlayerId::ofName(name))) {
        if (game["game"].seed() != exceptGame)
            fleets.push_back(readFleet(game["fleet"]));
    }
    return fleets;
}

std::vector<Fleet> FleetMemory::recallFor(const GameRecord& record) const {
    std::vector<Fleet> fleets;
    for (const Field& game : gamesOf(playerIn(record.seats, record.lonePerson()))) {
        if (record.practice || game["game"].seed() == record.placingSeed)
            break;
        fleets.push_back(readFleet(game["fleet"]));
    }
    return fleets;
}

void dropFleetInPlay(std::vector<Fleet>& past, const GameRecord& record) {
    if (record.lonePerson() >= countOf(record.fleets))
        return;
    const Cells inPlay = decksOf(record.fleets[record.lonePerson()]);
    std::erase_if(past, [&](const Fleet& fleet) { return decksOf(fleet) == inPlay; });
}

void FleetMemory::remember(const QString& name, std::uint64_t game, const Fleet& fleet) const {
    note(PlayerId::ofName(name), name, game, fleet);
}

void FleetMemory::note(const PlayerId& player, const QString& name, std::uint64_t game,
                       const Fleet& fleet) const {
    add(player, name,
        QJsonArray() << QJsonObject{{"game", static_cast<qint64>(game)}, {"fleet", toJson(fleet)}});
}

void FleetMemory::merge(const PlayerId& from, const PlayerId& into, const QString& name) const {
    QJsonArray notes;
    for (const Field& game : gamesOf(from))
        notes.append(game.value());
    if (!notes.isEmpty())
        add(into, name, notes);
    forgetPlayer(from);
}

void FleetMemory::add(const PlayerId& player, const QString& name, const QJsonArray& notes) const {
    QDir().mkpath(m_folder);
    // Another running copy may be adding a fleet too.
    QLockFile lock(pathOf(player) + ".lock");
    lock.setStaleLockTime(1);
    lock.tryLock(2000);

    QJsonArray games;
    for (const Field& earlier : gamesOf(player))
        games.append(earlier.value());
    // A game that is played again keeps its place, which recallFor() goes by.
    for (const QJsonValue added : notes) {
        const auto same = std::find_if(games.begin(), games.end(), [&](const QJsonValue& earlier) {
            return earlier["game"] == added["game"];
        });
        if (same == games.end())
            games.append(added);
        else
            *same = added;
    }
    while (games.size() > mostGames)
        games.removeFirst();
    Files::write(
        pathOf(player),
        toLine({{"format", format}, {"version", version}, {"name", name}, {"games", games}}));
}

bool FleetMemory::forget(const QString& name) const {
    return forgetPlayer(PlayerId::ofName(name));
}

bool FleetMemory::forgetPlayer(const PlayerId& player) const {
    return Files::remove(pathOf(player));
}

} // namespace seabattle
