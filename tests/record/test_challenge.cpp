#include "record/challenge.h"
#include "record/play_json.h"
#include "record/rules_json.h"
#include "rules/presets.h"
#include "support/samples.h"

#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Codes that players hold must open for ever: add to these, and never edit one.
constexpr auto classicCode = "0NG0-02S8-5MX5-PTQ5-XG0X-2CE";
constexpr auto houseCode = "Z830-PM00-102C-FR00-DEMT-Z7G7";

Challenge houseChallenge() {
    return {rulesFrom("{'width':12,'height':7,'ships':[4,3],'shapes':'free','mines':1}"),
            {{cells("A1 B2 B3 C3"), cells("K5 L5 L6")}, cells("F7")},
            Level::Admiral,
            false,
            31};
}

} // namespace

class TestChallenge : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void releasedCodesKeepTheirMeaning_data() {
        QTest::addColumn<QJsonObject>("sample");
        for (const QJsonObject& sample : casesIn("version1/challenges.jsonl"))
            QTest::newRow(qPrintable(sample["id"].toString())) << sample;
    }

    void releasedCodesKeepTheirMeaning() {
        QFETCH(QJsonObject, sample);
        const Field expected(sample);
        const Challenge challenge = Challenge::read(expected["code"].text());
        QCOMPARE(challenge.rules, readRules(expected["rules"]));
        QCOMPARE(challenge.fleet, readFleet(expected["fleet"]));
        QCOMPARE(challenge.level, expected["level"].word<Level>(levelWords));
        QCOMPARE(challenge.shots, expected["shots"].number());
        QCOMPARE(challenge.code(), expected["code"].text());
    }

    void moreShotsThanCellsStillMakeACode() {
        Challenge challenge = houseChallenge();
        challenge.shots = challenge.rules.area() + 3;
        QCOMPARE(Challenge::read(challenge.code()).shots, challenge.rules.area());
    }

    void releasedCodesStillOpen() {
        const Challenge classic{{}, classicFleet(), Level::Captain, true, 48};
        QCOMPARE(classic.code() + houseChallenge().code(), QString(classicCode) + houseCode);
        QCOMPARE(Challenge::read(classicCode), classic);
        QCOMPARE(Challenge::read(houseCode), houseChallenge());
    }

    void anyRulesAndFleetComeBack() {
        Random random(1);
        for (int seed = 0; seed < 300; ++seed) {
            const Rules rules =
                seed < 15 ? presets()[seed / 3].rules[seed % 3] : randomRules(random);
            const Challenge challenge{rules, placedGame(rules, seed).fleets[0],
                                      static_cast<Level>(seed % 4), seed % 3 == 0,
                                      random.below(rules.area() + 1)};
            QCOMPARE(Challenge::read(challenge.code()), challenge);
        }
    }

    void itIsReadAsPeopleTypeIt() {
        const QString code = classicCode;
        for (const QString& typed :
             {code.toLower(), QString(code).remove('-'),
              "  " + QString(code).replace('-', u'—') + ".\n",
              QString(code).replace('0', 'O').replace('1', 'l'),
              QString(code).replace('A', u'А').replace('0', u'о').replace('C', u'с')})
            QCOMPARE(Challenge::read(typed).code(), code);
    }

    void aMistypedCodeIsRefused() {
        const QString code = QString(classicCode).remove('-');
        QStringList slips{{}, "U" + code, QString(100'000, 'A')};
        for (qsizetype i = 0; i < code.size(); ++i) {
            slips << QString(code).remove(i, 1) << code.left(i);
            for (const QChar letter : QString("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
                slips << QString(code).replace(i, 1, letter) << QString(code).insert(i, letter);
            slips << code.left(i) + code.mid(i + 1, 1) + code[i] + code.mid(i + 2);
        }
        slips.removeAll(code);
        for (const QString& slip : slips)
            QVERIFY2(refusalOf([&] { Challenge::read(slip); }) == "bad-request", qPrintable(slip));
    }
};

QTEST_GUILESS_MAIN(TestChallenge)
#include "test_challenge.moc"
