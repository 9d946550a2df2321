#include "session/fleet_memory.h"

#include "record/files.h"
#include "record/play_json.h"

#include "session/drawer.h"
#include <QDir>
#include <QLockFile>

namespace seabattle {
namespace {

constexpr auto format = "seabattle-fleets";
constexpr int version = 1;
constexpr int mostGames = 200;

} // namespace

QString FleetMemory::pathOf(const QString& name) const {
    return QDir(m_folder).filePath(fileNameFor(name) + ".json");
}

std::vector<Field> FleetMemory::gamesOf(const QString& name) const {
    if (!QFile::exists(pathOf(name)))
        return {};
    const Field root = Field::parse(Files::read(pathOf(name)));
    root["format"].word<int>(std::array{format});
    root["version"].number(1, version);
    return root["games"].list();
}

std::vector<Fleet> FleetMemory::recall(const QString& name,
                                       std::optional<std::uint64_t> exceptGame) const {
    std::vector<Fleet> fleets;
    for (const Field& game : gamesOf(name)) {
        if (game["game"].seed() != exceptGame)
            fleets.push_back(readFleet(game["fleet"]));
    }
    return fleets;
}

void FleetMemory::remember(const QString& name, std::uint64_t game, const Fleet& fleet) const {
    QDir().mkpath(m_folder);
    // Another running copy may be adding a fleet too.
    QLockFile lock(pathOf(name) + ".lock");
    lock.setStaleLockTime(1);
    lock.tryLock(2000);
    QJsonArray games;
    for (const Field& earlier : gamesOf(name)) {
        if (earlier["game"].seed() != game)
            games.append(earlier.value());
    }
    games.append(QJsonObject{{"game", static_cast<qint64>(game)}, {"fleet", toJson(fleet)}});
    while (games.size() > mostGames)
        games.removeFirst();

    Files::write(
        pathOf(name),
        toLine({{"format", format}, {"version", version}, {"name", name}, {"games", games}}));
}

bool FleetMemory::forget(const QString& name) const {
    return !QFile::exists(pathOf(name)) || QFile::remove(pathOf(name));
}

} // namespace seabattle
