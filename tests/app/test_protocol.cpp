#include "cli/protocol.h"
#include "record/play_json.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

QJsonObject ask(const QByteArray& request) {
    return answerRequest(withDoubleQuotes(request));
}

void addColumns() {
    QTest::addColumn<QJsonObject>("request");
    QTest::addColumn<QJsonObject>("reply");
}

void addCases(const char* file, int count) {
    int line = 0;
    for (const QJsonObject& item : casesIn(file))
        QTest::addRow("%s %d %s", file, ++line, qPrintable(item["name"].toString()))
            << item["request"].toObject() << item["reply"].toObject();
    QCOMPARE(line, count);
}

} // namespace

class TestProtocol : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refereeCases_data() {
        addColumns();
        addCases("referee.jsonl", 200);
        addCases("weapons.jsonl", 40);
    }
    void refereeCases() {
        QFETCH(QJsonObject, request);
        QJsonObject reply = answerRequest(QJsonDocument(request).toJson());
        if (QJsonObject error = reply.value("error").toObject(); !error.isEmpty()) {
            QVERIFY(!error.take("message").toString().isEmpty());
            reply["error"] = error;
        }
        QTEST(reply, "reply");
    }

    void oddsCases_data() {
        addColumns();
        addCases("odds.jsonl", 21);
    }
    void oddsCases() {
        QFETCH(QJsonObject, request);
        QFETCH(QJsonObject, reply);
        const QJsonObject ours = answerRequest(toLine(request));
        QCOMPARE(ours["exact"], QJsonValue(true));
        QCOMPARE(ours["layouts"], reply.value("layouts"));
        const QJsonArray rows = reply.value("odds").toArray();
        QCOMPARE(ours["odds"].toArray().size(), rows.size());
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].toArray().size(); ++column)
                QCOMPARE_LT(
                    std::abs(ours["odds"][row][column].toDouble(9) - rows[row][column].toDouble()),
                    1e-9);
        }
    }

    void aimReadsTheStockFromWhatWasSeen() {
        const auto aim = [](const QByteArray& seen) {
            return ask(
                "{'ask':'aim','rules':{'sonars':1,'bombs':1},'level':'cabin-boy','seed':1,'count':1,'seen':[" +
                seen + "]}");
        };
        const QByteArray bomb = "{'bomb':'A1'},{'shot':'A1','result':'miss'}";
        const QByteArray sonar = ",{'sonar':'E5','distance':1}";
        QCOMPARE(aim({}).keys(), QStringList{"bomb"});
        QCOMPARE(aim(bomb).keys(), QStringList{"sonar"});
        QCOMPARE(aim(bomb + sonar).keys(), QStringList{"fire"});
        QCOMPARE(aim(bomb + sonar + sonar).value("error")["code"], QJsonValue("inconsistent"));
    }

    void rulesWithoutWeaponsDoNotMentionThem() {
        QVERIFY(!ask("{'ask':'rules','rules':{'sonars':0}}")
                     .value("rules")
                     .toObject()
                     .contains("sonars"));
        QCOMPARE(ask("{'ask':'rules','rules':{'sonars':2}}").value("rules")["bombs"],
                 QJsonValue(0));
        for (const QByteArray rules : {"'sonars':31", "'bombs':-1", "'preset':'salvo','sonars':1",
                                       "'preset':'flying-dutchman','torpedoes':1"})
            QCOMPARE(ask("{'ask':'rules','rules':{" + rules + "}}").value("error")["code"],
                     QJsonValue("bad-rules"));
    }

    void anEstimateIsLabelled() {
        const QJsonObject reply = ask("{'ask':'odds','rules':{'size':20},'seen':[],'exact':true}");
        QCOMPARE(reply["exact"], QJsonValue(false));
        QVERIFY(!reply.contains("layouts"));
        QCOMPARE(reply["odds"].toArray().size(), 20);
        QVERIFY(reply["margin"].toDouble() > 0 && reply["margin"].toDouble() < 0.03);
        QCOMPARE(reply["believable"], QJsonValue(true));
    }

    void crowdedOddsAreRightOrDisowned_data() {
        QTest::addColumn<QJsonObject>("request");
        QTest::addColumn<bool>("believable");
        int line = 0;
        for (const QJsonObject& request : casesIn("faults/crowded-odds.jsonl")) {
            ++line;
            QTest::addRow("%d", line) << request << (line < 5);
        }
    }
    /// Nothing makes an estimate symmetric, so on an empty board mirror cells check each other.
    void crowdedOddsAreRightOrDisowned() {
        QFETCH(QJsonObject, request);
        QFETCH(bool, believable);
        const QJsonObject reply = answerRequest(toLine(request));
        QCOMPARE(reply["believable"].toBool(true), believable);
        const QJsonArray rows = reply["odds"].toArray();
        const qsizetype last = rows.size() - 1;
        double widest = 0;
        for (qsizetype row = 0; row <= last; ++row) {
            for (qsizetype column = 0; column <= last; ++column)
                widest = std::max(widest, std::abs(rows[row][column].toDouble() -
                                                   rows[last - column][last - row].toDouble()));
        }
        QCOMPARE(widest < 0.04, believable);
    }

    void spellsOutTheRules() {
        QCOMPARE(
            ask("{'ask':'rules','rules':{'preset':'salvo','height':8},'extra':1}")["rules"]
                .toObject(),
            QJsonDocument::fromJson(
                withDoubleQuotes(
                    "{'width':10,'height':8,'ships':[5,3,2,2],'shapes':'straight','touching':'none',"
                    "'shots':'guns','extraShot':false,'report':'summary','mines':0,'minesweepers':0,"
                    "'submarines':0,'minesTouch':false,'minePenalty':'disclose','relocation':false}"))
                .object());
    }

    void refusesBadRequests_data() {
        QTest::addColumn<QString>("code");
        const auto rows = [](const char* code, const QByteArrayList& requests) {
            for (const QByteArray& request : requests)
                QTest::newRow(request.constData()) << code;
        };
        const QByteArray aim = "{'ask':'aim','rules':{},'level':'mate','seed':1,";
        rows("bad-request",
             {"nonsense", "[]", "{}", "{'ask':'why'}", "{'ask':'rules'}",
              "{'ask':'rules','rules':3}", "{'ask':'place','rules':{},'level':'best','seed':1}",
              "{'ask':'place','rules':{},'level':'mate','seed':1.5}",
              "{'ask':'referee','rules':{},'first':2,'fleets':[{},{}],'moves':[]}",
              "{'ask':'referee','rules':{},'first':0,'fleets':[],'moves':[]}",
              "{'ask':'referee','rules':{},'first':0,'fleets':[{},{}],'moves':[{'player':0}]}",
              aim + "'seen':[],'count':0}", aim + "'seen':[],'count':101}",
              aim + "'seen':[{'shot':'K1','result':'miss'}],'count':1}",
              aim + "'seen':[{'shot':'A1','result':'sunk'}],'count':1}"});
        for (const char* rules :
             {"{'colour':1}", "{'preset':'chess'}", "{'size':12}", "{'width':1e30}",
              "{'shots':'many'}", "{'shots':2}", "{'width':5,'height':5}"})
            rows("bad-rules", {"{'ask':'rules','rules':" + QByteArray(rules) + "}"});
        for (
            const char* seen :
            {"{'shot':'A1','result':'hit'},{'shot':'B2','result':'hit'}",
             "{'shot':'A1','result':'miss'},{'shot':'A1','result':'hit'}",
             "{'shot':'A1','result':'mine'}", "{'shot':'A1','result':'sunk','cells':['A1','J10']}",
             "{'shot':'A1','result':'hit'},{'shot':'A2','result':'miss'},{'shot':'B1','result':'miss'}"})
            rows("inconsistent", {aim + "'count':1,'seen':[" + seen + "]}"});
    }
    void refusesBadRequests() {
        const QJsonObject error = ask(QTest::currentDataTag())["error"].toObject();
        QTEST(error["code"].toString(), "code");
        QVERIFY(!error["message"].toString().isEmpty());
    }

    void placesAndAimsBySeed() {
        const QByteArray place =
            "{'ask':'place','rules':{'preset':'mines'},'level':'uniform','seed':";
        QCOMPARE(ask(place + "5}"), ask(place + "5}"));
        QVERIFY(ask(place + "5}") != ask(place + "6}"));
        QVERIFY(!checkFleet(rulesFrom("{'preset':'mines'}"),
                            readFleet(Field(ask(place + "5}").value("fleet")))));

        const QByteArray aim =
            "{'ask':'aim','rules':{'preset':'salvo'},'level':'mate','seed':5,'count':7,"
            "'seen':[{'salvo':['A1'],'hits':[],'sunk':[]}]}";
        QCOMPARE(ask(aim), ask(aim));
        const CellSet shots(Field(ask(aim).value("fire")).cells());
        QCOMPARE(shots.size(), 7);
        QVERIFY(!shots.contains(at("A1")));
    }

    void eachRequestIsAimedByItsOwnPast() {
        const auto shotAfter = [](const QByteArray& ship) {
            const QByteArray fleet = "{'ships':[" + ship + "]}";
            return Field(ask("{'ask':'aim','rules':{'ships':[2]},'level':'admiral','seed':1,"
                             "'count':2,'seen':[],'past':[" +
                             fleet + ',' + fleet + ',' + fleet + "]}")
                             .value("fire"))
                .cells()
                .front();
        };
        QVERIFY(contains(cells("A1 B1"), shotAfter("['A1','B1']")));
        QVERIFY(contains(cells("J9 J10"), shotAfter("['J9','J10']")));
    }
};

QTEST_GUILESS_MAIN(TestProtocol)
#include "test_protocol.moc"
