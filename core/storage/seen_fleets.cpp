#include "storage/seen_fleets.h"

#include "record/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace seabattle {

namespace {

constexpr auto seenFormat = "seabattle-seen";
constexpr int seenVersion = 1;
constexpr int wholeFleet = 1'000'000;

/// The person's shots, and what the computer had to show.
int toldIn(const GameRecord& record) {
    return static_cast<int>(std::ranges::count_if(record.moves, [&](const Move& move) {
        return move.player == record.lonePerson() ? isAttack(move.kind)
                                                  : move.kind == MoveKind::Disclose;
    }));
}

} // namespace

QString SeenFleets::pathOf(const GameRecord& record) const {
    const int computer = opponentOf(record.lonePerson());
    if (!record.seats[computer].level || computer >= countOf(record.fleets))
        return {};
    const QByteArray decks = toLine({{"decks", toJson(decksOf(record.fleets[computer]))}});
    return m_folder + '/' +
           QCryptographicHash::hash(decks, QCryptographicHash::Sha256).toHex().left(24) + ".json";
}

std::vector<SeenFleets::Sight> SeenFleets::read(const QString& path) {
    std::vector<Sight> sights;
    problemOf([&] {
        const Field root = Field::parse(Files::read(path));
        root.expectFormat(seenFormat, seenVersion);
        for (const Field& sight : root["seen"].list())
            sights.push_back(
                {PlayerId::read(sight["player"]), sight["game"].seed(), sight["moves"].number()});
    });
    return sights;
}

void SeenFleets::note(const GameRecord& record, bool over, const PlayerId& viewer) const {
    const QString path = pathOf(record);
    const Sight now{viewer, record.placingSeed, over ? wholeFleet : toldIn(record)};
    if (path.isEmpty() || !viewer.isPlayer() || now.told == 0)
        return;
    QJsonArray list;
    const auto add = [&list](const Sight& sight) {
        list << QJsonObject{{"player", sight.viewer.text()},
                            {"game", static_cast<qint64>(sight.game)},
                            {"moves", sight.told}};
    };
    for (const Sight& earlier : read(path)) {
        if (earlier.viewer != viewer || earlier.game != now.game)
            add(earlier);
        else if (earlier.told >= now.told)
            return;
    }
    add(now);
    QDir().mkpath(m_folder);
    Files::write(path, toLine({{"format", seenFormat}, {"version", seenVersion}, {"seen", list}}));
}

bool SeenFleets::seenMore(const GameRecord& record, const Roster& roster) const {
    const PlayerId person = roster.heirOf(playerIn(record.seats, record.lonePerson()));
    // On a tiny board, two games may have the same fleet by chance, which tells nothing.
    return std::ranges::any_of(read(pathOf(record)), [&](const Sight& sight) {
        return roster.heirOf(sight.viewer) == person &&
               (sight.game == record.placingSeed ? sight.told > toldIn(record)
                                                 : !record.challenge.isEmpty());
    });
}

} // namespace seabattle
