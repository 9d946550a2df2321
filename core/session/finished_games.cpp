#include "session/finished_games.h"

#include "engine/coach/summary.h"
#include "engine/deduction/evidence.h"
#include "session/new_games.h"
#include "session/seating.h"

namespace seabattle {

std::array<int, 2> scoreAfter(const GameRecord& record, const std::optional<Outcome>& outcome) {
    std::array<int, 2> score = record.score;
    if (outcome && !outcome->drawn)
        ++score[outcome->winner];
    return score;
}

GameRecord rematchOf(const GameRecord& record) {
    GameRecord next = newRecord(record.rules, record.seats, opponentOf(record.first));
    next.score = scoreAfter(record, replay(record).outcome());
    next.title = record.title;
    next.onPaper = record.onPaper;
    takePaperFleets(next);
    return next;
}

GameRecord rematchOf(GameRecord record, Level level) {
    const int person = record.lonePerson();
    record = rematchOf(record);
    record.seats[opponentOf(person)].level = level;
    record.first = person;
    record.score = {};
    return record;
}

PlayerView openViewBefore(const GameRecord& finished, int turn, std::optional<int> viewer) {
    PlayerView open = replay(recordBefore(finished, turn)).openView();
    open.player = viewer;
    for (const int player : {0, 1}) {
        if (const auto& sheet = finished.inspected[player])
            open.waters[player] =
                Inspection(open.rules, player, *sheet, open.eventsOn(player)).waters;
    }
    return open;
}

std::optional<Challenge> challengeFrom(const GameRecord& finished) {
    const Seating seats(finished);
    if (!seats.terms().help || finished.fleets.size() < 2)
        return {};
    const int computer = opponentOf(*seats.you());
    const PlayerView end = replay(finished).view({});
    const bool sank = Evidence(end.rules, end.eventsOn(computer)).tally.defeated() &&
                      seats.terms().rewards(finished.assisted);
    return Challenge{end.rules, finished.fleets[computer], *seats.level(computer),
                     finished.first != computer, sank ? summarise(end, *seats.you()).shots : 0};
}

std::optional<int> challengersShotsIn(const GameRecord& record) {
    if (record.challenge.isEmpty() || record.errand)
        return {};
    return Attempt<int>::of([&] { return Challenge::read(record.challenge).shots; }).value;
}

} // namespace seabattle
