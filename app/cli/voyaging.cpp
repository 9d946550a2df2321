#include "cli/voyaging.h"

#include "cli/options.h"
#include "engine/arena/arena.h"
#include "engine/players/computer.h"
#include "record/play_json.h"
#include "record/refusal.h"
#include "voyage/judging.h"
#include "voyage/setting_out.h"
#include <iostream>

namespace seabattle {

namespace {

/// The beginners take no notice of the lessons on hiding.
Style styleTaught(const Mission& mission, Level level) {
    Style style = Style::Uniform;
    for (int index = 0; index <= mission.index() && strengthOf(level) >= strengthOf(Level::Mate);
         ++index)
        style = missions()[index].teaches.value_or(style);
    return style;
}

Stars starsOfTry(const Mission& mission, GameRecord record, Level level, const Fleet& hosts,
                 Random random) {
    if (record.fleets.empty())
        record.fleets = {
            toFleet(placeFleet(record.rules, styleTaught(mission, level), random).layout), hosts};
    Game game = replay(record);
    const std::array computers{Computer(level), Computer(mission.host())};
    const std::array seeds{random.next(), random.next()};
    while (const auto next = game.pending()) {
        if (game.apply(
                computers[next->player].decide(game.view(next->player), seeds[next->player])))
            throw std::logic_error("the referee refused a computer player's move");
    }
    return judge(*record.errand, game.view({}), mission.host()).stars;
}

/// By level, the share of the tries that earn each star.
QJsonObject chancesIn(const Mission& mission, int tries, std::uint64_t seed) {
    std::vector<std::array<Stars, levelsByStrength.size()>> earned(tries);
    playGames(tries, [&](int game) {
        Random random(seed, game);
        const GameRecord record = setOut(mission, random.next());
        const Fleet hosts = record.fleets.empty()
                                ? toFleet(placeFleet(record.rules, mission.host(), random).layout)
                                : Fleet();
        for (const Level level : levelsByStrength)
            earned[game][strengthOf(level)] =
                starsOfTry(mission, record, level, hosts, Random(random.next()));
    });
    QJsonObject chances;
    for (const Level level : levelsByStrength) {
        QJsonArray shares;
        for (int star = 0; star < countOf(mission.goals); ++star)
            shares << static_cast<double>(std::ranges::count_if(
                          earned,
                          [&](const auto& all) { return all[strengthOf(level)].test(star); })) /
                          tries;
        chances[wordFor(level, levelWords)] = shares;
    }
    return chances;
}

QString rowOf(const Mission& mission, const QJsonObject& chances) {
    QString row = QString(mission.id).leftJustified(16);
    for (const Level level : levelsByStrength) {
        row += "  " + wordFor(level, levelWords);
        for (const QJsonValue share : chances[wordFor(level, levelWords)].toArray())
            row += QString::number(qRound(100 * share.toDouble())).rightJustified(4);
    }
    return row;
}

} // namespace

int runVoyage(const QCommandLineParser& parser) {
    const QStringList named = parser.positionalArguments().mid(1);
    for (const QString& id : named) {
        if (findMission(id) == nullptr || findMission(id)->kind == Mission::Kind::Puzzle)
            throw Refusal::badRequest("“" + id + "” is no mission that a level can play.");
    }
    const int tries = numberOption(parser, "games").number(1, 1'000'000);
    for (const Mission& mission : missions()) {
        if (mission.kind == Mission::Kind::Puzzle ||
            (!named.isEmpty() && !named.contains(mission.id)))
            continue;
        const QJsonObject chances = chancesIn(mission, tries, numberOption(parser, "seed").seed());
        std::cout << (parser.isSet("json") ? toLine({{"mission", mission.id}, {"chances", chances}})
                                           : rowOf(mission, chances).toUtf8() + '\n')
                         .constData()
                  << std::flush;
    }
    return 0;
}

} // namespace seabattle
