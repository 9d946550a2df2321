// Every header of the release, by its old path.

#include "engine/aim.h"
#include "engine/arena.h"
#include "engine/belief/belief.h"
#include "engine/belief/endgame.h"
#include "engine/belief/habit.h"
#include "engine/belief/habits.h"
#include "engine/belief/scoring.h"
#include "engine/belief/squads.h"
#include "engine/belief/tuning.h"
#include "engine/chart.h"
#include "engine/coach/appraisal.h"
#include "engine/coach/hint.h"
#include "engine/coach/rating.h"
#include "engine/coach/review.h"
#include "engine/computer.h"
#include "engine/dutchman.h"
#include "engine/evidence.h"
#include "engine/gunner.h"
#include "engine/hiding.h"
#include "engine/odds/bitboard_count.h"
#include "engine/odds/bits128.h"
#include "engine/odds/cell_map.h"
#include "engine/odds/effort.h"
#include "engine/odds/huge_pages.h"
#include "engine/odds/layout_tree.h"
#include "engine/odds/odds.h"
#include "engine/odds/profile_count.h"
#include "engine/odds/profile_plan.h"
#include "engine/paper_answers.h"
#include "engine/perelman.h"
#include "engine/placement.h"
#include "engine/proofs.h"
#include "engine/prospects.h"
#include "engine/shot_list.h"
#include "engine/summary.h"
#include "record/challenge.h"
#include "record/envelope.h"
#include "record/event_json.h"
#include "record/files.h"
#include "record/game_record.h"
#include "record/json.h"
#include "record/labels.h"
#include "record/play_json.h"
#include "record/refusal.h"
#include "record/rule_set.h"
#include "record/rules_json.h"
#include "record/saved_game.h"
#include "rules/answers.h"
#include "rules/cell.h"
#include "rules/cell_set.h"
#include "rules/event.h"
#include "rules/fleet.h"
#include "rules/game.h"
#include "rules/hull.h"
#include "rules/inspection.h"
#include "rules/keep_out.h"
#include "rules/level.h"
#include "rules/move.h"
#include "rules/packing.h"
#include "rules/presets.h"
#include "rules/random.h"
#include "rules/rules.h"
#include "rules/shapes.h"
#include "rules/tally.h"
#include "rules/variants.h"
#include "rules/view.h"
#include "rules/waters.h"
#include "session/autosaves.h"
#include "session/background.h"
#include "session/computer_seat.h"
#include "session/drawer.h"
#include "session/favourites.h"
#include "session/fleet_memory.h"
#include "session/history.h"
#include "session/history_entry.h"
#include "session/new_games.h"
#include "session/session.h"
#include "session/statistics.h"

// A program may use today's headers beside the released ones.
#include "session/game_host.h"

#include <QtTest>

using namespace seabattle;

class TestReleasedHeaders : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVisitorOfTheFirstThreeKindsOfEventStillCompiles() {
        const Event event = Disclosure{};
        QCOMPARE(match(
                     event, [](const Shot&) { return 0; }, [](const Salvo&) { return 1; },
                     [](const Disclosure&) { return 2; }),
                 2);
    }

    void theEngineAnswersToItsOldNames() {
        const Rules rules{.width = 4, .height = 4, .ships = {2}};
        const Chart chart(rules, {Shot{0, {0, 0}, Result::Hit}});
        QCOMPARE(Prospects(chart.evidence).of(0)->size(), 2U);
        QCOMPARE(oddsOf(rules, {}, Patience::Quick)->layouts, 24U);
        const std::optional<Squads> squads = Squads::of(chart.evidence);
        const Squad& squad = squads->squads.at(squads->explanations.at(0).at(0).squad);
        QCOMPARE(squad.decks, 2);
        const Bout bout = boutOf(rules, Style::Uniform, Level::Mate, 1, {});
        QCOMPARE(meanOf({bout}, &Bout::shots).value,
                 trialOf(rules, Style::Uniform, Level::Mate, 1, {}).shots);
    }

    void storageAndWorkAnswerToTheirOldNames() {
        const QTemporaryDir folder;
        const Drawer drawer(folder.path(), ".txt");
        Background background;
        QString path;
        background.run([drawer](const std::stop_token&) { return drawer.add("text"); },
                       [&](const QString& added) { path = added; });
        QTRY_VERIFY(!background.busy());
        QCOMPARE(drawer.paths(), QStringList{path});
    }
};

QTEST_GUILESS_MAIN(TestReleasedHeaders)
#include "test_released_headers.moc"
