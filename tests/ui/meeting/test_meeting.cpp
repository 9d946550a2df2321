#include "record/saved_game.h"
#include "session/new_games.h"
#include "support/loopback.h"
#include "support/playing.h"

#include <QAbstractSocket>
#include <QAction>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// The window hosts a classic game nearby, and lets this guest in.
bool hostFor(WindowDriver& driver, Pc& guest) {
    driver.meet("inviteNearby");
    if (guest.join(Invitation::read(driver.find<QLineEdit>("code")->text())) ||
        !appears(driver, "yes"))
        return false;
    driver.click("yes");
    return true;
}

bool playAgainst(WindowDriver& driver, Pc& other, const std::function<bool()>& stop = {}) {
    QTimer turns;
    QObject::connect(&turns, &QTimer::timeout, [&] { other.decide(); });
    turns.start(1);
    return playToTheEnd(driver, {}, stop);
}

GameRecord byVoice(const Rules& rules, const Fleet& own, int first) {
    GameRecord record =
        newRecord(rules, {Seat(), Seat{.name = "Opa", .where = Whereabouts::ByVoice}}, first);
    record.fleets = {own, {}};
    return record;
}

} // namespace

class TestMeeting : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSocketOpensUntilThePlayerAsks() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Only Linux lists a program's sockets.");
        WindowDriver driver;
        const int before = socketsOpen();
        driver.meet("byVoice");
        driver.click("startByVoice");
        driver.click("ready");
        QCOMPARE(socketsOpen(), before);
        driver.key(Qt::Key_F2);
        driver.meet("inviteNearby");
        QVERIFY(socketsOpen() > before);
        driver.click("close");
        driver.click("back");
        QVERIFY(eventually([&] { return socketsOpen() == before; }));
        driver.restart();
        QVERIFY(driver.find("resume") != nullptr);
        QCOMPARE(socketsOpen(), before);
    }

    void aGuestSeesTheRulesAndKeepsTheirOwnSettings_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"salvo", "mines", "flying-dutchman"})
            QTest::newRow(preset) << preset;
    }
    void aGuestSeesTheRulesAndKeepsTheirOwnSettings() {
        QFETCH(QString, preset);
        const Broker broker;
        Pc ann("<b>Ann</b>");
        Rules rules = findPreset(preset.toStdString())->at(10);
        rules.width = rules.height = rules.relocation ? 5 : 10;
        const Invitation invitation = ann.invite(rules, {Venue::Kind::Broker, broker.place()});
        WindowDriver driver;
        driver.meet("joinFar");
        const Setup own = driver.preferences().choices().setup;
        driver.type("hello there, friend");
        driver.key(Qt::Key_Return);
        QVERIFY(driver.text("progress").startsWith("That is not an invitation"));
        QApplication::clipboard()->setText("Come and play!\n" + invitation.text() + "\n");
        driver.click("paste");
        driver.click("join");
        QVERIFY(appears(driver, "acceptOffer"));
        QCOMPARE(driver.text("inviter"), "<b>Ann</b> invites you to play!");
        QCOMPARE(driver.text("offeredGame"), Names::ofGame(rules));
        QCOMPARE(ann.link().presence, Presence::Inviting);
        driver.click("acceptOffer");
        QVERIFY(playAgainst(driver, ann, [&] { return driver.view().turns.size() > 2; }));
        // The same invitation again leads back into the game.
        const std::size_t turns = driver.view().turns.size();
        driver.key(Qt::Key_F2);
        driver.meet("joinFar");
        driver.click("paste");
        driver.click("join");
        QVERIFY(driver.view().turns.size() >= turns);
        QVERIFY(driver.find("helpMe") == nullptr);
        QVERIFY(!driver.window().findChild<QAction*>("reviewCommand")->isEnabled());
        QVERIFY(playAgainst(driver, ann));
        QCOMPARE(driver.text("news"),
                 "The envelopes are opened and checked: you both played fair.");
        QVERIFY(driver.preferences().choices().setup == own);
        driver.host().saveAs(driver.path("to-share.seabattle"));
        finishBriefWork();
        QVERIFY(SavedGame::load(driver.path("to-share.seabattle")).link.isEmpty());
        driver.click("review");
        QVERIFY(driver.find("review") == nullptr);
    }

    void theStateIsAlwaysInWordsAndTheGameGoesOnTomorrow() {
        WindowDriver driver;
        Pc bob("Bob");
        QVERIFY(hostFor(driver, bob));
        QVERIFY(says(driver, "linkState", "Bob is placing ships…"));
        // The friend's progress must not disturb a fleet that is half placed.
        driver.drag(driver.pointInDock(0), driver.pointOf(at("C3")));
        bob.decide();
        QVERIFY(says(driver, "linkState", "Bob is waiting for you."));
        QVERIFY(driver.game().draft.value().layout[0].placed());
        QVERIFY(playAgainst(driver, bob, [&] { return driver.view().turns.size() > 4; }));
        const PlayerView before = driver.view();
        const QByteArray saved = bob.close();
        QVERIFY(says(driver, "linkState", "Bob has left. You can go on later."));
        driver.restart();
        driver.click("resume");
        QCOMPARE(driver.text("headline"), "Waiting until Bob is connected…");
        bob.open(saved);
        QVERIFY(says(driver, "linkState", "Bob is waiting for you."));
        QVERIFY(driver.view() == before && driver.game().decision);
    }

    void aRematchOfferCannotBeOverlookedOrAnsweredByAStrayKey() {
        WindowDriver driver;
        Pc bob("Bob");
        QVERIFY(hostFor(driver, bob));
        QVERIFY(playAgainst(driver, bob, [&] { return driver.game().must(Must::Fire); }));
        driver.key(Qt::Key_F9);
        driver.click("agree");
        QVERIFY(eventually([&] { return driver.game().over() && bob.game().over(); }));
        bob.host().rematch();
        QVERIFY(says(driver, "question", "Bob wants to play again!"));
        driver.key(Qt::Key_Return);
        driver.key(Qt::Key_Space);
        QVERIFY(driver.dialog() != nullptr && driver.game().over());
        bob.host().leave();
        QVERIFY(says(driver, "linkState", "Bob has left."));
        QVERIFY(driver.dialog() == nullptr && driver.find("rematch") == nullptr);
    }

    void aQuestionWaitsWhileThePlayerTypes() {
        WindowDriver driver;
        Pc bob("Bob");
        QVERIFY(hostFor(driver, bob));
        QVERIFY(playAgainst(driver, bob, [&] { return driver.game().must(Must::Fire); }));
        driver.key(Qt::Key_F9);
        driver.click("agree");
        QVERIFY(eventually([&] { return driver.game().over() && bob.game().over(); }));
        driver.click("chat");
        driver.type("good ");
        bob.host().rematch();
        QVERIFY(says(driver, "linkState", "Bob wants to play again!"));
        driver.type("game");
        QCOMPARE(driver.find<QLineEdit>("chatText")->text(), "good game");
        driver.key(Qt::Key_Escape);
        QVERIFY(says(driver, "question", "Bob wants to play again!"));
    }

    void chatArrivalsAndDeparturesAreAnnouncedAndUnreadLinesMarked() {
        WindowDriver driver;
        Pc bob("Bob");
        const auto announces = [&](const QString& words) {
            return eventually([&] {
                return std::ranges::count(driver.window().findChildren<QWidget*>("announcement"),
                                          words, &QWidget::accessibleName) == 1;
            });
        };
        QVERIFY(hostFor(driver, bob));
        QVERIFY(announces("Bob is here."));
        for (const QString lines : {"● Bob: Hello!", "Bob: Hello!\n● Bob: Bye!"}) {
            bob.host().link()->say(lines.endsWith("Bye!") ? Phrase::Bye : Phrase::Hello, {});
            QVERIFY(announces(lines.section("● ", 1)));
            QCOMPARE(driver.find<QPushButton>("chat")->text(), "Chat (1)");
            driver.click("chat");
            QCOMPARE(driver.find<QPlainTextEdit>("chatLines")->toPlainText(), lines);
            driver.click("close");
        }
        bob.close();
        QVERIFY(announces("Bob is not here now."));
    }

    void theListNearbyShowsRulesAndOnesOwnGame() {
        WindowDriver driver;
        Pc ann("Ann");
        ann.invite(findPreset("salvo")->at(10), {});
        const auto lists = [&](const QString& words) {
            driver.meet("joinNearby");
            const auto* list = driver.find<QListWidget>("nearbyGames");
            return eventually([&] { return list->count() == 1 && list->item(0)->text() == words; });
        };
        QVERIFY(lists("Ann · Salvo · 10×10"));
        driver.click("join");
        QVERIFY(appears(driver, "acceptOffer"));
        driver.click("acceptOffer");
        QVERIFY(eventually([&] { return ann.link().knock.has_value(); }));
        QCOMPARE(driver.text("checkNumber"), ann.link().knock->checkNumber);
        ann.host().link()->admit(true);
        QVERIFY(says(driver, "linkState", "Ann is placing ships…"));
        driver.restart();
        QVERIFY(lists("Ann · Salvo · 10×10 · your unfinished game"));
        driver.click("join");
        QVERIFY(says(driver, "linkState", "Ann is placing ships…"));
    }

    void phrasesArriveInTheReadersLanguageAndChatCanBeMuted() {
        WindowDriver driver;
        Pc bob("Bob");
        QVERIFY(hostFor(driver, bob));
        driver.choose("language-ru");
        bob.host().link()->say(Phrase::GoodLuck, {});
        QVERIFY(says(driver, "said", "Bob: Удачи!"));
        driver.choose("language-en");
        bob.host().link()->say({}, "<i>hi</i> %2");
        QVERIFY(says(driver, "said", "Bob: <i>hi</i> %2"));
        driver.click("chat");
        driver.type("ahoy");
        driver.key(Qt::Key_Return);
        driver.click("muteChat");
        QCOMPARE(driver.find<QPlainTextEdit>("chatLines")->toPlainText(), "You: ahoy");
        driver.click("thanks");
        QVERIFY(eventually([&] { return bob.link().chat.back().phrase == Phrase::Thanks; }));
        bob.host().link()->say({}, "again");
        QVERIFY(eventually([&] { return driver.game().link->chat.back().text == "again"; }));
        QVERIFY(driver.find("said") == nullptr);
    }

    void aCheatIsShownByMoveAndTheGameCanBeReviewed() {
        GameRecord record = byVoice({}, classicFleet(), 0);
        record.seats[1].where = Whereabouts::AtAnotherPc;
        const Move miss{1, MoveKind::Answer, {}, {Shot{1, at("B1")}}};
        record.moves = {{0, MoveKind::Fire, cells("B1")}, miss};
        record.inspected[1] = classicFleet();
        record.foul = Foul{1, Foul::Kind::FalseAnswer, 0};
        WindowDriver driver;
        driver.open(record);
        QCOMPARE(driver.text("headline"), "The check found cheating, so you win.");
        QCOMPARE(driver.text("news"), "Move 1 (B1): Opa gave a false answer.");
        QVERIFY(driver.board("board1").picture().marks.at(Mark::Disputed).contains(at("B1")));
        driver.click("review");
        QVERIFY(driver.find("review") == nullptr);
    }

    void byVoiceTheWindowSaysWhatToCallOut() {
        WindowDriver driver;
        driver.open(byVoice({}, classicFleet(), 1));
        QCOMPARE(driver.text("headline"), "Where does Opa fire? Click it on your board.");
        driver.clickOn(0, "A10");
        QVERIFY(driver.text("headline").contains("Say: “Sunk!”"));
        // A friend with a sheet of paper may well call a shaded cell.
        driver.clickOn(0, "A9");
        QCOMPARE(driver.text("headline"), "Say: “Miss!”   Your turn. Fire!");
        driver.click("takeBack");
        QCOMPARE(driver.view().turns.size(), 1U);
        driver.type("J5");
        driver.key(Qt::Key_Return);
        driver.clickOn(1, "B7");
        QCOMPARE(driver.text("headline"), "Call out B7. What does Opa answer?");
        QVERIFY(!driver.game().assisted && driver.find("helpMe") == nullptr);
        driver.key(Qt::Key_F9);
        driver.click("friendGivesUp");
        QCOMPARE(driver.view().outcome, (Outcome{0, true}));
    }

    void byVoiceEveryKindOfGameReachesItsEnd_data() {
        QTest::addColumn<QByteArray>("rules");
        for (const QByteArray& rules : QByteArrayList{
                 "'preset':'milton-bradley','ships':[3,2]", "'preset':'salvo','ships':[3,2]",
                 "'preset':'flying-dutchman'",
                 "'ships':[2,1],'mines':2,'minesweepers':1,'submarines':2",
                 "'ships':[2,1],'mines':1,'submarines':1,'sonars':4,'bombs':1,'torpedoes':1"})
            QTest::newRow(rules) << "{'width':6,'height':6," + rules + '}';
    }
    void byVoiceEveryKindOfGameReachesItsEnd() {
        QFETCH(QByteArray, rules);
        const GameRecord both = placedGame(rulesFrom(rules), 4);
        WindowDriver driver;
        driver.open(byVoice(both.rules, both.fleets[0], 0));
        QVERIFY(playToTheEnd(driver, {std::nullopt, Waters(1, both.fleets[1])}));
        QVERIFY(driver.game().over());
        QCOMPARE(driver.find("inspectOther") == nullptr, both.rules.relocation);
        driver.click("rematch");
        driver.click("ready");
        QCOMPARE(driver.game().decision.value().player, 1);
    }

    void joiningLeadsBackToOnesOwnGame_data() {
        QTest::addColumn<bool>("byAddress");
        QTest::newRow("an invitation to a new place") << false;
        QTest::newRow("the address on the host's screen") << true;
    }
    void joiningLeadsBackToOnesOwnGame() {
        QFETCH(bool, byAddress);
        WindowDriver driver;
        Pc ann("Ann");
        const auto join = [&](const QString& text) {
            driver.meet(byAddress ? "joinNearby" : "joinFar");
            driver.fill("invitation", text);
            driver.click("join");
        };
        const auto together = [&] {
            return eventually([&] {
                if (ann.link().knock)
                    ann.host().link()->admit(true);
                return driver.host().link() != nullptr &&
                       driver.game().link->presence == Presence::Here &&
                       ann.link().presence == Presence::Here;
            });
        };
        const Invitation first =
            ann.invite({}, byAddress ? Venue() : Venue{Venue::Kind::Address, {"127.0.0.1"}});
        join(first.text());
        QVERIFY(appears(driver, "acceptOffer"));
        driver.click("acceptOffer");
        QVERIFY(together());
        driver.key(Qt::Key_F2);
        for (int game = 0; game < 13; ++game) {
            driver.open(againstComputer(classicGame()));
            driver.clickOn(1, "A1");
        }
        driver.key(Qt::Key_F2);

        GameRecord moved = SavedGame::read(ann.close());
        LinkState link = LinkState::read(moved.link);
        link.invitation.place.port = freePort();
        moved.link = link.write();
        ann.open(SavedGame::write(moved));
        join(byAddress ? link.invitation.place.text() : link.invitation.text());
        QVERIFY(together());
    }
};

QTEST_MAIN(TestMeeting)
#include "test_meeting.moc"
