#include "cli/measuring.h"

#include "cli/options.h"
#include "cli/protocol.h"
#include "cli/reviewing.h"
#include "engine/arena/arena.h"
#include "engine/odds/odds.h"
#include "record/play_json.h"
#include "record/rules_json.h"

#include "console.h"
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <iostream>

namespace seabattle {
namespace {

/// The options, read and checked as the protocol's fields are.
struct Options {
    explicit Options(const QCommandLineParser& given) : parser(given), rules(rulesOption(given)) {}

    Field number(const QString& name) const { return numberOption(parser, name); }
    QString word(int position) const { return parser.positionalArguments()[position]; }
    Level level(int position) const {
        return Field(word(position), "level").word<Level>(levelWords);
    }
    int games() const { return number("games").number(1, 1'000'000); }
    std::uint64_t seed() const { return number("seed").seed(); }

    /// Prints the figures as JSON if that was asked for, and otherwise the sentence.
    int report(QJsonObject figures, const QString& sentence) const {
        figures["rules"] = toJson(rules);
        std::cout
            << (parser.isSet("json") ? toLine(figures) : sentence.toUtf8() + '\n').constData();
        return 0;
    }

    const QCommandLineParser& parser;
    Rules rules;
};

void playWithProgress(int games, const std::function<void(int)>& play) {
    constexpr int width = 40;
    int drawn = -1;
    playGames(games, play, [&](int done) {
        const int filled = static_cast<int>(std::int64_t{done} * width / games);
        if (std::exchange(drawn, filled) != filled && errorsGoToATerminal())
            std::cerr << "\r[" << std::string(filled, '#') << std::string(width - filled, ' ')
                      << "] " << done << '/' << games << (done == games ? "\n" : "");
    });
}

QString fixed(double value, int decimals) {
    return QString::number(value, 'f', decimals);
}

int benchOdds(const Options& options) {
    QElapsedTimer clock;
    clock.start();
    const Odds odds = oddsOf(options.rules, {}).value();
    const double milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    QJsonObject figures{{"milliseconds", milliseconds}, {"exact", odds.layouts.has_value()}};
    if (odds.layouts)
        figures["layouts"] = QString::number(*odds.layouts);
    return options.report(
        figures, (odds.layouts ? QString::number(*odds.layouts) + " layouts" : "an estimate") +
                     " in " + fixed(milliseconds, 1) + " ms");
}

int benchReview(const Options& options) {
    const QJsonObject figures = calibrateReviews(options.rules, options.games(), options.seed(),
                                                 patienceIn(options.parser));
    const auto mean = [](const QJsonValue& figure, double scale = 1) {
        return fixed(scale * figure["mean"].toDouble(), 2) + " ± " +
               fixed(scale * figure["standardError"].toDouble(), 2);
    };
    QStringList lines{"a review takes " + mean(figures["seconds"]) + " s, at most " +
                          fixed(figures["longestSeconds"].toDouble(), 2),
                      "luck " + mean(figures["luck"]) + " hits",
                      "skill: cadet " + mean(figures["cadet"]) + ", mate " + mean(figures["mate"]) +
                          ", captain " + mean(figures["captain"])};
    for (const QJsonValue band : figures["bands"].toArray())
        lines << "given " + fixed(100 * band["chance"].toDouble(), 1) + "%, hit " +
                     mean(band["hit"], 100) + "%";
    return options.report(figures, lines.join('\n'));
}

} // namespace

OddsEffort patienceIn(const QCommandLineParser& parser) {
    return parser.isSet("quick") ? OddsEffort::Quick : OddsEffort::Usual;
}

void addMeasuringOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"preset", "The preset to play under; classic if none.", "name"},
        {"size", "Its size: 10, 15 or 20.", "cells"},
        {"rules", "Options over the preset, as JSON.", "json", "{}"},
        {"weapons", "With the usual weapons, unless --rules gives others."},
        {"games", "How many games; 1000 if not given.", "count", "1000"},
        {"seed", "The seed of the whole run; 1 if not given.", "number", "1"},
        {"against", "For bench: who places: a style, a level or “people”; uniform if none.",
         "placer", "uniform"},
        {"past", "For bench: the shooter has seen this many earlier fleets.", "count", "0"},
        {"same-fleet", "For bench: those earlier fleets are all the present one."},
        {"quick", "For review: rougher estimates where the odds are not exact, as in the window."},
        {"json", "Print the figures as JSON."},
    });
}

int runMatch(const QCommandLineParser& parser) {
    const Options options(parser);
    const std::array levels{options.level(1), options.level(2)};
    const std::uint64_t seed = options.seed();
    std::vector<double> won(options.games());
    playWithProgress(countOf(won), [&](int game) {
        const Outcome end =
            *playedGame(options.rules, levels, game % 2, Random(seed, game).next()).outcome();
        won[game] = end.drawn ? 0.5 : 1 - end.winner;
    });
    const Mean share(won);
    std::vector<double> firstWon = won;
    for (int game = 1; game < countOf(won); game += 2)
        firstWon[game] = 1 - won[game];
    const double firstShare = Mean(firstWon).value;
    const auto gamesWorth = [&](double points) {
        return static_cast<int>(std::ranges::count(won, points));
    };
    return options.report(
        {{"levels", QJsonArray{options.word(1), options.word(2)}},
         {"games", countOf(won)},
         {"wins", QJsonArray{gamesWorth(1), gamesWorth(0)}},
         {"share", share.value},
         {"standardError", share.standardError},
         {"firstPlayersShare", firstShare}},
        QString("%1 beat %2 in %3% ± %4% of %5 games; whoever fired first won %6%")
            .arg(options.word(1), options.word(2), fixed(100 * share.value, 1),
                 fixed(100 * share.standardError, 1), QString::number(won.size()),
                 fixed(100 * firstShare, 1)));
}

int runBench(const QCommandLineParser& parser) {
    const Options options(parser);
    if (options.word(1) == "odds")
        return benchOdds(options);
    if (options.word(1) == "review")
        return benchReview(options);
    const Rules& rules = options.rules;
    const auto level =
        options.word(1) == "likeliest" ? std::nullopt : std::optional(options.level(1));
    const Placer placer = readPlacer(Field(parser.value("against"), "--against"));
    const std::uint64_t seed = options.seed();
    const int games = options.games();
    const int seenBefore = options.number("past").number(0, 100);
    const bool sameFleet = parser.isSet("same-fleet");

    // One run of fleets: each game's past is the fleets before its own.
    std::vector<Fleet> fleets(games + seenBefore);
    playWithProgress(countOf(fleets), [&](int index) {
        Random random(seed, 2 * static_cast<std::uint64_t>(index));
        fleets[index] = toFleet(placer(rules, random).layout);
    });
    std::vector<double> shots(games);
    std::vector<std::vector<double>> timesOfGames(games);
    playWithProgress(games, [&](int game) {
        Random random(seed, 2 * static_cast<std::uint64_t>(game) + 1);
        const auto fleet = fleets.begin() + game + seenBefore;
        const auto past =
            sameFleet ? std::vector(seenBefore, *fleet) : std::vector(fleet - seenBefore, fleet);
        const auto timed = [&](double seconds) { timesOfGames[game].push_back(1000 * seconds); };
        const auto sink = rules.hasWeapons() ? attackUntilSunk : fireUntilSunk;
        shots[game] = level ? sink(rules, *fleet, Gunner(rules, *level, past), random, timed)
                            : fireAtLikeliestUntilSunk(rules, *fleet, random, timed);
    });
    std::vector<double> times;
    for (const std::vector<double>& ofGame : timesOfGames)
        times.insert(times.end(), ofGame.begin(), ofGame.end());
    std::ranges::sort(times);
    const Mean mean(shots);
    const double slow = times[times.size() * 99 / 100];
    return options.report(
        {{"level", options.word(1)},
         {"against", parser.value("against")},
         {"games", games},
         {"shots", mean.value},
         {"standardError", mean.standardError},
         {"meanMilliseconds", Mean(times).value},
         {"p99Milliseconds", slow},
         {"longestMilliseconds", times.back()}},
        QString(
            "%1 against %2: %3 ± %4 shots in %5 games; a move takes %6 ms, %7 ms at the 99th percentile")
            .arg(options.word(1), parser.value("against"), fixed(mean.value, 2),
                 fixed(mean.standardError, 2), QString::number(games), fixed(Mean(times).value, 2),
                 fixed(slow, 1)));
}

} // namespace seabattle
