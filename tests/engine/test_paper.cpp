#include "engine/deduction/drawn_sheet.h"
#include "engine/deduction/paper_answers.h"
#include "record/play_json.h"
#include "record/saved_game.h"
#include "rules/piece_faults.h"
#include "rules/presets.h"
#include "rules/variants.h"
#include "session/mending.h"
#include "support/samples.h"
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Player 0 keeps on paper the fleet that `record` has for them.
GameRecord withSheet(GameRecord record) {
    record.onPaper[0] = true;
    record.fleets[0] = {};
    record.moves.clear();
    return record;
}

/// Plays a finished game again from paper, with the answers that the referee gave.
/// `visit` sees each answer or disclosure, and the events on that board before it.
GameRecord playedFromPaper(const GameRecord& real,
                           const std::function<void(const Events&, const Event&)>& visit) {
    const Events truth = replay(real).view({}).eventsOn(0);
    GameRecord paper = withSheet(real);
    Game game = setUp(paper);
    const auto make = [&](const Move& move) {
        const Events seen = game.view({}).eventsOn(0);
        if (move.player == 0 && !isAttack(move.kind))
            visit(seen, truth.at(seen.size()));
        if (game.apply(move))
            qFatal("an honest move was refused");
        paper.moves.push_back(move);
    };
    for (const Move& move : real.moves) {
        if (move.kind != MoveKind::Relocate || move.player != 0)
            make(move);
        while (game.pending() && game.pending()->must == Must::Answer)
            make({0, MoveKind::Answer, {}, {truth.at(game.view({}).eventsOn(0).size())}});
    }
    return paper;
}

GameRecord finishedGame(const Rules& rules, int seed) {
    GameRecord record = placedGame(rules, seed);
    playOut(record, seed % 2 == 0 ? Level::Cadet : Level::Mate, [](const Game&) { return true; });
    return record;
}

/// Such as "A1 miss, B2 hit".
Events told(const QString& answers) {
    const QStringList results{"miss", "hit", "sunk", "mine", "minesweeper", "submarine", "deck"};
    Events events;
    for (const QString& answer : answers.split(", ", Qt::SkipEmptyParts)) {
        const Cell cell = cells(answer.section(' ', 0, 0)).front();
        const auto result = static_cast<int>(results.indexOf(answer.section(' ', 1, 1)));
        if (answer.contains("sonar"))
            events.emplace_back(Echo{0, cell, answer.section(' ', 2).toInt()});
        else if (result == results.size() - 1)
            events.emplace_back(Disclosure{0, cell});
        else
            events.emplace_back(
                Shot{0, cell, static_cast<Result>(result), {}, cells(answer.section(' ', 2))});
    }
    return events;
}

/// Judges one answer from the fleet's cells alone, without the referee's Waters.
bool isBorneOut(const Rules& rules, const Fleet& fleet, const Events& answers, int index) {
    CellSet fired;
    for (int i = 0; i <= index; ++i)
        fired |= isFire(answers[i]) ? CellSet(cellsOf(answers[i])) : CellSet();
    if (const auto* echo = std::get_if<Echo>(&answers[index]))
        return Sounding(rules, *echo, fired)
            .holdsFor(CellSet(decksOf(fleet)) | CellSet(fleet.submarines));
    if (std::holds_alternative<Launch>(answers[index]))
        return true;
    const CellSet asked(cellsOf(answers[index]));
    Salvo struck;
    for (int ship = 0; ship < countOf(fleet.ships); ++ship) {
        const CellSet decks(fleet.ships[ship]);
        struck.hits.insert(struck.hits.end(), (decks & asked).size(), ship);
        if (contains(struck.hits, ship) && (decks - fired).empty())
            struck.sunk.push_back(ship);
    }
    if (const auto* salvo = std::get_if<Salvo>(&answers[index]))
        return salvo->hits == struck.hits && salvo->sunk == struck.sunk;
    if (const auto* named = std::get_if<Disclosure>(&answers[index]))
        return named->mine ? contains(fleet.mines, named->cell)
                           : !struck.hits.empty() || contains(fleet.submarines, named->cell);
    const Shot& shot = std::get<Shot>(answers[index]);
    if (!struck.hits.empty()) {
        const int ship = struck.hits.front();
        return shot.result == (struck.sunk.empty() ? Result::Hit : Result::Sunk) &&
               shot.ship.value_or(ship) == ship &&
               (rules.report != Report::Outline || struck.sunk.empty() ||
                shot.outline == fleet.ships[ship]);
    }
    return !shot.struckShip() &&
           (shot.result == Result::Mine) == contains(fleet.mines, shot.cell) &&
           (shot.result == Result::Minesweeper) == contains(fleet.minesweepers, shot.cell) &&
           (shot.result == Result::Submarine) == contains(fleet.submarines, shot.cell);
}

/// Any answer in the right form, true or not.
Event wildAnswer(const Rules& rules, const Decision& asked, Random& random) {
    if (asked.weapon == Weapon::Sonar)
        return Echo{0, asked.called.front(), random.below(5)};
    const int ship = random.below(countOf(rules.ships));
    const std::vector<int> some(random.below(2), ship);
    if (rules.report == Report::Summary)
        return Salvo{0, inReadingOrder(asked.called), some,
                     random.oneIn(3) ? some : std::vector<int>()};
    Shot shot{.cell = asked.called.front(),
              .result = static_cast<Result>(random.below(6)),
              .dying = asked.dying};
    if (shot.result == Result::Sunk && rules.report == Report::Outline)
        shot.outline =
            random.oneIn(2) ? Cells{shot.cell} : Cells{shot.cell - Cell{0, 1}, shot.cell};
    else if (shot.result == Result::Sunk || (shot.struckShip() && rules.report == Report::Named))
        shot.ship = ship;
    return shot;
}

} // namespace

class TestPaper : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anHonestPlayerIsNeverAccused() {
        std::vector<Rules> all;
        for (const Preset& preset : presets())
            all.push_back(preset.at(10));
        for (const Variant& variant : variants())
            all.push_back(variant.rules);
        for (Random random(1); all.size() < 400;)
            all.push_back(randomRules(random));
        for (int seed = 0; seed < countOf(all); ++seed) {
            const Rules& rules = all[seed];
            const GameRecord real = finishedGame(rules, seed);
            const GameRecord paper =
                playedFromPaper(real, [&](const Events& seen, const Event& answer) {
                    QVERIFY2(!objectionTo(rules, seen, answer), qPrintable(QString::number(seed)));
                    const auto* shot = std::get_if<Shot>(&answer);
                    if (shot != nullptr && !shot->outline.empty()) {
                        const auto outlines = possibleOutlines(rules, seen, *shot);
                        QVERIFY(outlines.size() == 2 || outlines.at(0) == shot->outline);
                    }
                });
            QCOMPARE(SavedGame::read(SavedGame::write(paper)), paper);
            Game game = replay(paper);
            QCOMPARE(game.turns(), replay(real).turns());
            QCOMPARE(game.inspect(0, real.fleets[0]), !rules.relocation);
            QCOMPARE(game.outcome(), replay(real).outcome());
        }
    }

    void inspectionFindsEveryAnswerThatContradictsTheSheet() {
        Random random(2);
        int forfeits = 0;
        for (int seed = 0; seed < 300; ++seed) {
            const Rules rules = randomRules(random);
            if (rules.relocation)
                continue;
            Game game =
                replay(playedFromPaper(finishedGame(rules, seed), [](const auto&, const auto&) {}));
            const Fleet shown = toFleet(placeFleet(rules, Style::Uniform, random).layout);
            QVERIFY(game.inspect(0, shown));

            const Events answers = game.view({}).eventsOn(0);
            std::vector<int> expected;
            for (int i = 0; i < countOf(answers); ++i) {
                if (!isBorneOut(rules, shown, answers, i))
                    expected.push_back(i);
            }
            std::vector<int> found;
            const PlayerView view = game.view({});
            for (const FalseAnswer& wrong : view.inspections[0]->falseAnswers)
                found.push_back(wrong.index);
            QCOMPARE(found, expected);
            QCOMPARE(game.outcome()->forfeited, !expected.empty());
            QVERIFY(expected.empty() || game.outcome()->winner == 1);
            forfeits += expected.empty() ? 0 : 1;
        }
        QVERIFY(forfeits > 200);
    }

    void anIllegalSheetForfeitsUntilItIsCorrected() {
        GameRecord record = withSheet(classicGame());
        record.moves = {{1, MoveKind::Resign}};
        Game game = replay(record);
        Fleet touching = classicFleet();
        touching.ships.back() = cells("F10");
        QVERIFY(game.inspect(0, touching));
        QCOMPARE(game.view({}).inspections[0]->touching, CellSet(cells("E10 F10")));
        QCOMPARE(game.outcome(), (Outcome{1, false, true}));

        Fleet missing = classicFleet();
        missing.ships[0].clear();
        QVERIFY(game.inspect(0, missing));
        QCOMPARE(game.view({}).inspections[0]->fleetError, FleetError::WrongFleet);

        QVERIFY(game.inspect(0, classicFleet()));
        QCOMPARE(game.outcome(), (Outcome{0, true}));
        QVERIFY(!game.inspect(1, classicFleet()));
        QVERIFY(!game.inspect(0, {.ships = {cells("A1 J10")}}));
    }

    void anHonestSheetPassesHoweverItsShipsTouch() {
        Random random(5);
        for (int seed = 0; seed < 150; ++seed) {
            const Rules rules = seed < 6 ? findPreset(seed % 2 == 0 ? "milton-bradley" : "salvo")
                                               ->at(presetSizes[seed / 2])
                                         : randomRules(random);
            if (rules.relocation)
                continue;
            GameRecord record = placedGame(rules, seed);
            const int moves = random.below(2 * rules.area());
            playOut(record, Level::Cadet,
                    [&](const Game&) { return countOf(record.moves) < moves; });
            const Events answers = replay(record).view({}).eventsOn(0);
            DrawnSheet sheet = sheetOf(record.fleets[0]);
            const Fleet read = fleetOn(sheet, rules, answers);
            QVERIFY2(Inspection(rules, 0, read, answers).passed() && sheetOf(read) == sheet,
                     QByteArray::number(seed));
            // Any scribble can be inspected, and this one has too much on it.
            const std::size_t honest = sheet.size();
            for (int stroke = 0; stroke < 40; ++stroke)
                sheet.try_emplace({random.below(rules.height), random.below(rules.width)},
                                  PieceKind::Ship);
            const Fleet scribble = fleetOn(sheet, rules, answers);
            QVERIFY(canBeInspected(rules, scribble) && sheetOf(scribble) == sheet);
            QCOMPARE(Inspection(rules, 0, scribble, answers).passed(), sheet.size() == honest);
        }
    }

    void mendingAnAnswerGivesALegalGameAndTheSameAnswerChangesNothing() {
        Random random(6);
        int changed = 0;
        for (int seed = 0; seed < 60; ++seed) {
            const GameRecord paper = playedFromPaper(finishedGame(randomRules(random), seed),
                                                     [](const auto&, const auto&) {});
            const Events answers = replay(paper).view({}).eventsOn(0);
            if (answers.empty())
                continue;
            const Event answer = random.pick(answers);
            const auto repeated = [&](const Event& other) {
                return other.index() == answer.index() && other != answer &&
                       cellsOf(other) == cellsOf(answer);
            };
            if (!isAnswer(answer) || std::ranges::any_of(answers, repeated))
                continue;
            GameRecord mended = paper;
            mended.moves = mend(paper, answer).moves.value();
            QCOMPARE(replay(mended).turns(), replay(paper).turns());
            const auto* shot = std::get_if<Shot>(&answer);
            if (shot == nullptr || shot->result == Result::Miss)
                continue;
            if (const auto moves = mend(paper, Shot{0, shot->cell}).moves) {
                mended.moves = *moves;
                const Events now = replay(mended).view({}).eventsOn(0);
                QVERIFY(mayBeConsistent(paper.rules, now) && !contains(now, answer));
                ++changed;
            }
        }
        QVERIFY(changed > 3);
    }

    void shipsOfOneLengthAreNamedAsTheyWereAnswered() {
        const Rules rules = findPreset("milton-bradley")->at(20);
        const GameRecord real = finishedGame(rules, 3);
        const Events answers = replay(real).view({}).eventsOn(0);
        Fleet shown = real.fleets[0];
        std::rotate(shown.ships.begin() + 6, shown.ships.begin() + 8, shown.ships.begin() + 12);
        QVERIFY(!Inspection(rules, 0, shown, answers).passed());
        QVERIFY(Inspection(rules, 0, numberedAsAnswered(Evidence(rules, answers), shown), answers)
                    .passed());
    }

    void aFalseAnswerIsCaughtWithItsReason_data() {
        using enum Objection::Reason;
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<int>("reason");
        const auto row = [](const char* rules, const char* answers, Objection::Reason reason) {
            QTest::newRow(answers) << QByteArray(rules) << answers << static_cast<int>(reason);
        };
        row("{}", "A1 sunk A1, B2 hit", TooClose);
        row("{}", "C3 hit, D4 hit", TooClose);
        row("{'mines':1}", "C3 hit, D4 mine", TooClose);
        row("{}", "A1 hit, B1 hit, C1 hit, D1 hit", MustSink);
        row("{}", "B1 miss, A2 miss, A1 hit", MustSink);
        row("{'ships':[3,2]}", "A1 sunk A1", NotSunkYet);
        row("{}", "A1 hit, B1 miss, A2 miss", Stranded);
        row("{'mines':1}", "E5 deck, E5 miss", Disclosed);
        row("{'width':4,'height':4,'ships':[4]}", "A1 miss, B2 miss, C3 miss, D4 miss", NoRoom);
        row("{'preset':'flying-dutchman'}", "A1 hit, B9 sunk B9", NotSunkYet);
        row("{'sonars':2}", "E5 sonar 2, D4 hit", Sonar);
        row("{'sonars':2}", "E5 sonar 0, E5 miss", Sonar);
        row("{'sonars':2}", "E5 hit, E5 sonar 2", BadEcho);
        row("{'sonars':2}", "A1 sonar 1, B1 sonar 4", BadEcho);
        row("{'sonars':2}", "E5 sonar 5", BadEcho);
        row("{'preset':'flying-dutchman','sonars':2}", "T1 hit, E5 sonar 3, D4 hit", Sonar);
        row("{'preset':'flying-dutchman','sonars':2}", "T2 hit, E5 sonar 5, E6 sonar 1", BadEcho);
    }

    void aFalseAnswerIsCaughtWithItsReason() {
        QFETCH(QByteArray, rules);
        QFETCH(QString, answers);
        Events seen = told(answers);
        const Event last = seen.back();
        seen.pop_back();
        QVERIFY(mayBeConsistent(rulesFrom(rules), seen));
        const auto objection = objectionTo(rulesFrom(rules), seen, last);
        QVERIFY(objection);
        QTEST(static_cast<int>(objection->reason), "reason");
    }

    void theComputerPlaysOnAgainstAnyLie() {
        Random random(3);
        int finished = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const Rules rules = randomRules(random);
            Game game = setUp(withSheet(placedGame(rules, seed)));
            for (int tries = 0; tries < 600 && game.pending(); ++tries) {
                const Decision next = *game.pending();
                if (next.player == 1) {
                    QVERIFY(!game.apply(decide(game.view(1), static_cast<Level>(seed % 4), seed)));
                } else if (next.must == Must::Answer) {
                    (void)game.apply({0, MoveKind::Answer, {}, {wildAnswer(rules, next, random)}});
                } else {
                    const Cells anywhere =
                        aim(rules, Level::Cadet, game.view(0).eventsOn(next.discloses() ? 0 : 1),
                            std::max(1, next.count), random);
                    (void)game.apply(
                        {0, next.discloses() ? MoveKind::Disclose : MoveKind::Fire, anywhere});
                }
            }
            finished += game.pending() ? 0 : 1;
        }
        QVERIFY(finished > 100);
    }

    void theRefereeAsksForAnswers() {
        const auto reply = [](const QByteArray& moves) {
            return refereeReply(replay(readPlay(Field::parse(withDoubleQuotes(
                "{'rules':{'ships':[2]},'first':1,'fleets':[null,{'ships':[['A1','A2']]}],'moves':[{'player':1,'fire':['C3']}" +
                moves + "]}")))));
        };
        QCOMPARE(toLine(reply("")["next"].toObject()),
                 withDoubleQuotes("{'must':'answer','player':0,'shots':['C3']}\n"));
        QCOMPARE(reply(",{'player':0,'answer':[{'shot':'C3','result':'hit'}]}")["next"]
                     .toObject()["player"],
                 1);
        for (const QByteArray& wrong :
             QByteArrayList{"", "{'shot':'C4','result':'miss'}", "{'shot':'C3','result':'mine'}",
                            "{'shot':'C3','result':'sunk','cells':['C3']}"})
            QCOMPARE(refusalOf([&] { reply(",{'player':0,'answer':[" + wrong + "]}"); }),
                     "bad-answer");
    }

    void freeShipsThatTouchAreWorkedOut() {
        for (int seed = 0; seed < 60; ++seed) {
            Rules rules = rulesFrom(
                "{'ships':[8,7,6,5,4],'shapes':'free','touching':'any','extraShot':false}");
            rules.report = static_cast<Report>(seed % 4);
            Random random(seed);
            GameRecord record = placedGame(rules, seed);
            const int moves = random.below(160);
            playOut(record, Level::Cadet,
                    [&](const Game&) { return countOf(record.moves) < moves; });
            const Events answers = replay(record).view({}).eventsOn(0);
            const SheetReading read = readSheet(sheetOf(record.fleets[0]), rules, answers);
            QVERIFY2(read.sure && Inspection(rules, 0, read.fleet, answers).passed(),
                     QByteArray::number(seed));
        }
    }

    void theOneWrongShipIsFoundAmongShipsThatTouch_data() {
        QTest::addColumn<QString>("painted");
        QTest::addColumn<PieceFault::Kind>("kind");
        using enum PieceFault::Kind;
        QTest::newRow("an extra boat") << "A1 B1 C1 D1 E1 A2 B2 C2 J10" << Extra;
        QTest::newRow("too long") << "A1 B1 C1 D1 E1 A2 B2 C2 D2" << TooLong;
        QTest::newRow("too short") << "A1 B1 C1 D1 E1 A2 B2" << TooShort;
        QTest::newRow("missing") << "A1 B1 C1 D1 E1" << Missing;
    }
    void theOneWrongShipIsFoundAmongShipsThatTouch() {
        QFETCH(QString, painted);
        QFETCH(PieceFault::Kind, kind);
        const Rules rules = rulesFrom("{'ships':[5,3],'touching':'any'}");
        const auto faults =
            pieceFaultsOf(rules, toLayout(fleetOn(sheetOf({{cells(painted)}}), rules, {})));
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(faults[0].kind, kind);
    }
};

QTEST_GUILESS_MAIN(TestPaper)
#include "test_paper.moc"
