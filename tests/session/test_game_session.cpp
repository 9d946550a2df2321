#include "engine/deduction/salvo_marks.h"
#include "session/new_games.h"
#include "session/presenter.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Replies only when a test tells it to.
class ScriptedPlayer : public Player {
public:
    void reply(std::uint64_t id, const Reply& reply) { Q_EMIT replied(id, reply); }

    std::vector<Question> questions;

protected:
    void decide(Question question) override { questions.push_back(std::move(question)); }
    void stopDeciding() override {}
};

/// A session with its presenter. Against the computer, a ScriptedPlayer takes its seat.
struct Table {
    explicit Table(const GameRecord& record) : session(record, seat(record)), presenter(session) {
        QObject::connect(&presenter, &Presenter::happened, [this](const GameEvents& told) {
            events.insert(events.end(), told.begin(), told.end());
        });
        session.resume();
    }

    static Players seat(const GameRecord& record) {
        Players players = playersFor(record);
        if (!record.hotSeat())
            players[1] = std::make_unique<ScriptedPlayer>();
        return players;
    }
    ScriptedPlayer& script() const { return static_cast<ScriptedPlayer&>(session.player(1)); }
    const Perspective& now() const { return presenter.perspective(); }
    void fire(int player, const char* cell) {
        presenter.play({player, MoveKind::Fire, cells(cell)});
    }

    GameSession session;
    Presenter presenter;
    GameEvents events;
};

} // namespace

class TestGameSession : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlayerIsAskedWithItsOwnViewAlone() {
        Table table(againstComputer(classicGame()));
        table.fire(0, "J10");
        const PlayerView& view = table.script().questions.at(0).view;
        QVERIFY(view.waters[1] && !view.waters[0]);
        QVERIFY(table.now().view.waters[0] && !table.now().view.waters[1]);
        QVERIFY(!table.now().decision && !table.now().finished);
    }

    void aStaleReplyIsDropped() {
        Table table(againstComputer(classicGame()));
        table.fire(0, "J10");
        table.session.stop();
        const Move shot{1, MoveKind::Fire, cells("J9")};
        table.script().reply(table.script().questions.at(0).id, shot);
        table.session.resume();
        table.script().reply(table.script().questions.at(0).id, shot);
        QCOMPARE(table.session.record().moves.size(), 1U);
        table.script().reply(table.script().questions.at(1).id, shot);
        QCOMPARE(table.session.record().moves.size(), 2U);
    }

    void aRefusedReplyIsShownAndCanBeAskedForAgain_data() {
        QTest::addColumn<Reply>("reply");
        QTest::newRow("off the board") << Reply(Move{1, MoveKind::Fire, cells("Z9")});
        QTest::newRow("for the other player") << Reply(Move{0, MoveKind::Resign});
        QTest::newRow("a fleet for a shot") << Reply(classicFleet());
    }

    void aRefusedReplyIsShownAndCanBeAskedForAgain() {
        QFETCH(Reply, reply);
        Table table(againstComputer(classicGame()));
        table.fire(0, "J10");
        table.script().reply(table.script().questions.back().id, reply);
        QVERIFY(!table.now().failure.isEmpty() && anyOf<SeatChanged>(table.events));
        QCOMPARE(table.now().actions, std::vector{Action::AskAgain});
        table.presenter.askAgain();
        QVERIFY(table.now().failure.isEmpty());
        table.script().reply(table.script().questions.back().id,
                             Move{1, MoveKind::Fire, cells("J9")});
        QVERIFY(table.now().must(Must::Fire));
    }

    void eventsSayWhatHappened() {
        Table table(onPaper({.rules = rulesFrom("{'ships':[1]}")}));
        table.fire(0, "C3");
        table.presenter.setGuess(1, at("A1"), Guess::Ship);
        const Shot sunk{1, at("C3"), Result::Sunk, {}, cells("C3")};
        table.presenter.play({1, MoveKind::Answer, {}, {sunk}});
        finishBriefWork();
        QCOMPARE(table.events.size(), 4U);
        QCOMPARE(std::get<ShotsCalled>(table.events[0]).cells, cells("C3"));
        QCOMPARE(std::get<PencilMarked>(table.events[1]).cell, at("A1"));
        QCOMPARE(std::get<Reported>(table.events[2]).events, Events{sunk});
        QCOMPARE(std::get<GameEnded>(table.events[3]).outcome, Outcome{0});
    }

    void theScreenCannotActForTheComputerOrThroughTheCurtain() {
        Table alone(againstComputer(classicGame()));
        alone.presenter.resign(1);
        alone.presenter.askToPeek();
        QVERIFY(alone.events.empty());

        Table two(dutchmanGame());
        two.fire(0, "C5");
        QVERIFY(two.events.empty());
        two.presenter.liftCurtain();
        two.fire(1, "C5");
        two.fire(0, "C5");
        two.presenter.play({1, MoveKind::Relocate});
        QCOMPARE(two.session.record().moves.size(), 1U);
    }

    void aFleetShowsOnlyFromItsOwnersLiftToTheNextDecision() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Table table(placedGame(randomRules(random), seed));
            std::optional<int> lifter;
            for (int step = 0; step < 150 && !table.session.over(); ++step) {
                for (const int player : {0, 1})
                    QCOMPARE(table.now().view.waters[player].has_value(), lifter == player);
                const int mover = table.session.game().pending()->player;
                if (const auto curtain = table.now().curtain) {
                    QVERIFY(!table.now().decision && curtain->opensFor.value_or(mover) == mover);
                    lifter = curtain->opensFor;
                    table.presenter.liftCurtain();
                    continue;
                }
                lifter.reset();
                if (table.now().peeking || random.oneIn(9))
                    table.presenter.hideSecrets();
                else if (table.now().must(Must::Fire) && random.oneIn(6))
                    table.presenter.askToPeek();
                else
                    table.presenter.play(decide(table.session.game().view(mover), Level::Cadet, 1));
            }
        }
    }

    void aDraftIsBehindTheCurtainToo() {
        Table table({.draft = Draft{toLayout(classicFleet())}});
        QVERIFY(!table.now().draft);
        table.presenter.liftCurtain();
        table.presenter.place(toFleet(table.now().draft.value().layout));
        table.presenter.liftCurtain();
        QVERIFY(!table.now().draft.value().layout[0].placed() && !table.now().view.waters[0]);
    }

    void deductionsCatchUpWithTheFullSearch() {
        GameRecord record = placedGame(rulesFrom("{'preset':'salvo'}"), 3);
        BoardDeducer deducer;
        QSignalSpy located(&deducer, &BoardDeducer::wreckLocated);
        playOut(record, Level::Cadet, [&](const Game& game) {
            deducer.follow(game.view({}));
            finishBriefWork();
            const DeducedBoard full =
                workOutSalvos(Evidence(record.rules, game.view({}).eventsOn(1)), {});
            return QTest::qVerify(deducer.boards()[1].border == full.border &&
                                      deducer.boards()[1].hits == full.hits,
                                  "the same marks", "", __FILE__, __LINE__);
        });
        QVERIFY(!located.empty());
    }

    void aSecondAnswerWhileTheFirstIsCheckedIsDropped() {
        Table table(onPaper({}));
        table.fire(0, "C3");
        for (const Result result : {Result::Hit, Result::Miss})
            table.presenter.play({1, MoveKind::Answer, {}, {Shot{1, at("C3"), result}}});
        finishBriefWork();
        QCOMPARE(table.now().view.eventsOn(1), (Events{Shot{1, at("C3"), Result::Hit}}));
    }
};

QTEST_GUILESS_MAIN(TestGameSession)
#include "test_game_session.moc"
