#include "cli/protocol.h"

#include "engine/odds/odds.h"
#include "engine/players/computer.h"
#include "record/event_json.h"
#include "record/game_record.h"
#include "record/play_json.h"
#include "record/rules_json.h"

#include "engine/coach/improvement.h"
#include "puzzle/maker.h"
#include "record/puzzle_text.h"
#include <istream>
#include <ostream>

namespace seabattle {
namespace {

[[noreturn]] void refuseAsInconsistent() {
    throw Refusal("inconsistent", "No legal layout agrees with the events in “seen”.");
}

QJsonObject answerRules(const Field& request) {
    return {{"rules", toJson(readRules(request["rules"]))}};
}

QJsonObject answerReferee(const Field& request) {
    const GameRecord record = readPlay(request);
    if (record.fleets.size() != 2)
        throw Refusal::badRequest("The field “fleets” must have two fleets.");
    return refereeReply(replay(record));
}

QJsonObject answerPlace(const Field& request) {
    const Rules rules = readRules(request["rules"]);
    const Placer placer = readPlacer(request["level"]);
    Random random(request["seed"].seed());
    const Placement placement = placer(rules, random);
    QJsonObject reply{{"fleet", toJson(toFleet(placement.layout))}};
    if (placement.approximate)
        reply["approximate"] = true;
    return reply;
}

std::vector<Fleet> readPast(const Field& request) {
    std::vector<Fleet> past;
    for (const Field& fleet : request["past"].optionalList())
        past.push_back(readFleet(fleet));
    return past;
}

QJsonObject answerImprove(const Field& request) {
    const GameRecord placed{.rules = readRules(request["rules"]),
                            .fleets = {readFleet(request["fleet"])}};
    setUp(placed);
    std::vector<const char*> words(levelWords.begin(), levelWords.end());
    words.push_back("person");
    Opposition opposition{.past = readPast(request)};
    if (const int against = request["against"].word<int>(words); against < countOf(levelWords))
        opposition.level = static_cast<Level>(against);
    Random random(request["seed"].seed());
    const Layout layout =
        improved(Searchers(placed.rules, opposition), toLayout(placed.fleets.front()), random);
    return {{"fleet", toJson(toFleet(layout))}};
}

/// A program asks for each move of a game in turn, so the last study of the past is kept.
const Computer& computerFor(const Rules& rules, Level level, const std::vector<Fleet>& past) {
    thread_local std::tuple<Rules, Level, std::vector<Fleet>> studied;
    thread_local std::optional<Computer> computer;
    if (!computer || studied != std::tie(rules, level, past)) {
        studied = std::tie(rules, level, past);
        computer.emplace(level, past);
    }
    return *computer;
}

QJsonObject answerAim(const Field& request) {
    const Rules rules = readRules(request["rules"]);
    const auto level = request["level"].word<Level>(levelWords);
    const Events seen = readSeen(request["seen"], rules);
    Random random(request["seed"].seed(), seen.size());
    const std::vector<Fleet> past = readPast(request);
    request["count"].number(1, rules.area());
    if (!mayBeConsistent(rules, seen))
        refuseAsInconsistent();
    Tally tally(rules);
    for (const Event& event : seen)
        tally.record(rules, event);
    if (tally.defeated())
        throw Refusal("game-over", "The events in “seen” have sunk the whole fleet.");
    const int count = request["count"].number(1, rules.area() - tally.fired.size());
    QJsonObject reply = toJson(computerFor(rules, level, past).attack(rules, seen, count, random));
    reply.remove("player");
    return reply;
}

QJsonObject answerOdds(const Field& request) {
    const Rules rules = readRules(request["rules"]);
    const bool exact = request["exact"].optionalFlag();
    const auto odds = oddsOf(rules, readSeen(request["seen"], rules),
                             exact ? OddsEffort::ForExact : OddsEffort::Usual);
    if (!odds)
        refuseAsInconsistent();
    QJsonArray rows;
    for (int row = 0; row < rules.height; ++row) {
        QJsonArray chances;
        for (int column = 0; column < rules.width; ++column)
            chances.append(odds->chance[{row, column}]);
        rows.append(chances);
    }
    QJsonObject reply{{"exact", odds->layouts.has_value()}, {"odds", rows}};
    if (odds->layouts) {
        reply["layouts"] = QString::number(*odds->layouts);
    } else {
        // Not "error", by which programs know a refusal.
        reply["margin"] = odds->error;
        reply["believable"] = odds->believable();
    }
    return reply;
}

QJsonObject answerSolve(const Field& request) {
    const Puzzle puzzle = PuzzleText::read(request["puzzle"]);
    return toJson(solve(puzzle), puzzle);
}

QJsonObject answerPuzzle(const Field& request) {
    const int size = request["size"].number();
    if (!contains(puzzleSizes, size))
        throw Refusal::badRequest("The field “size” must be 6, 8, 10 or 15.");
    const auto difficulty = request["difficulty"].word<Difficulty>(difficultyWords);
    return {{"puzzle", toJson(makePuzzle(size, difficulty, request["seed"].seed()))}};
}

QJsonObject errorReply(const Refusal& refusal) {
    QJsonObject error{{"code", refusal.code}, {"message", refusal.message}};
    if (refusal.fleet)
        error["fleet"] = *refusal.fleet;
    if (refusal.move)
        error["move"] = *refusal.move;
    return {{"error", error}};
}

/// Keeps just enough of an overlong line to refuse it.
std::optional<QByteArray> readLine(std::streambuf& in) {
    constexpr int end = std::streambuf::traits_type::eof();
    int c = in.sbumpc();
    if (c == end)
        return {};
    QByteArray line;
    for (; c != end && c != '\n'; c = in.sbumpc()) {
        if (line.size() <= mostJsonBytes)
            line.append(static_cast<char>(c));
    }
    return line;
}

} // namespace

Placer readPlacer(const Field& field) {
    std::vector<const char*> words(styleWords.begin(), styleWords.end());
    words.insert(words.end(), levelWords.begin(), levelWords.end());
    words.push_back("people");
    const int index = field.word<int>(words);
    if (index == countOf(words) - 1)
        return placeAsPeopleDo;
    return [index](const Rules& rules, Random& random) {
        return index < countOf(styleWords)
                   ? placeFleet(rules, static_cast<Style>(index), random)
                   : placeFleet(rules, static_cast<Level>(index - countOf(styleWords)), random);
    };
}

QJsonObject answerRequest(const QByteArray& line) {
    static constexpr std::array asks{"rules", "referee", "place", "aim",
                                     "odds",  "improve", "solve", "puzzle"};
    static constexpr std::array answers{answerRules, answerReferee, answerPlace, answerAim,
                                        answerOdds,  answerImprove, answerSolve, answerPuzzle};
    try {
        const Field request = Field::parse(line);
        return answers[request["ask"].word<int>(asks)](request);
    } catch (const Refusal& refusal) {
        return errorReply(refusal);
    }
}

void serve(std::istream& in, std::ostream& out) {
    while (const auto line = readLine(*in.rdbuf())) {
        out << toLine(answerRequest(*line)).constData() << std::flush;
    }
}

} // namespace seabattle
