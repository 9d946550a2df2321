#include "support/screen_faults.h"
#include "support/tour.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

class TestLanguages : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheSystemLocale() {
        QCOMPARE(bestLanguage({"hy-AM", "en"}).code, "hy");
        QCOMPARE(bestLanguage({"de-DE", "mn-Cyrl-MN"}).code, "mn");
        QCOMPARE(bestLanguage({"C"}).code, "en");
    }

    void switchesEveryScreenLive_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"ru", "hy", "mn"})
            QTest::newRow(language) << QString("language-") + language;
    }
    void switchesEveryScreenLive() {
        QFETCH(QString, language);
        WindowDriver driver;
        const auto leftInEnglish = [&] {
            driver.choose(language);
            QString english = englishIn(driver.window());
            driver.choose("language-en");
            return english;
        };
        driver.click("flying-dutchman");
        QCOMPARE(leftInEnglish(), "");
        driver.open({.rules = rulesFrom("{'preset':'mines'}")});
        QCOMPARE(leftInEnglish(), "");
        driver.click("lift");
        QCOMPARE(leftInEnglish(), "");
        for (const Preset& preset : presets()) {
            GameRecord record = placedGame(preset.at(10), 1);
            playOut(record, Level::Mate, [&](const Game&) { return record.moves.size() < 9; });
            driver.openForTwo(record);
            QCOMPARE(leftInEnglish(), "");
            playOut(record, Level::Mate, [](const Game&) { return true; });
            driver.open(againstComputer(record));
            QCOMPARE(leftInEnglish(), "");
        }
    }

    void dialogsAndStandardButtonsAreTranslated_data() { switchesEveryScreenLive_data(); }
    void dialogsAndStandardButtonsAreTranslated() {
        QFETCH(QString, language);
        WindowDriver driver;
        driver.choose(language);
        driver.open(againstComputer(classicGame()));
        for (const Qt::Key command : {Qt::Key_F1, Qt::Key_F9, Qt::Key_F4}) {
            driver.key(command);
            if (auto* folders = driver.find<QComboBox>("lookInCombo"))
                folders->hide(); // It shows a path.
            QCOMPARE(englishIn(*driver.dialog()), "");
            driver.key(Qt::Key_Escape);
        }
    }

    void nothingIsClippedOrUntranslatedInTheSmallestWindow_data() {
        switchesEveryScreenLive_data();
        QTest::newRow("en") << "language-en";
    }

    void nothingIsClippedOrUntranslatedInTheSmallestWindow() {
        QFETCH(QString, language);
        WindowDriver driver({900, 480});
        driver.choose(language);
        QStringList faults;
        tour(driver, [&](const QString& screen) {
            driver.picture();
            QWidget& top = driver.dialog() != nullptr ? *driver.dialog() : driver.window();
            for (const QString& fault : faultsIn(top))
                faults << screen + ": " + fault;
            if (const QString english = englishIn(top);
                language != "language-en" && !english.isEmpty())
                faults << screen + ": in English: " + english;
            for (const QString& control :
                 language == "language-en" ? missedByTab(driver, top) : QStringList())
                faults << screen + ": Tab misses " + control;
        });
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }

    void labelsFollowTheLanguageUnlessChosen() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.choose("language-hy");
        driver.clickOn(1, "B1");
        const auto logged = [&] { return driver.tableText("log", 0, 1); };
        QCOMPARE(logged(), "Բ-1");
        driver.choose("СНЕГУРОЧКА");
        QCOMPARE(logged(), "Н-1");
        driver.choose("ownWord");
        driver.key(Qt::Key_A, Qt::ControlModifier);
        driver.type("pathfinder");
        driver.key(Qt::Key_Return);
        QCOMPARE(logged(), "A1");
        driver.choose("alphabet1");
        QCOMPARE(logged(), "Б-1");
    }

    void namesStayPlainText() {
        const QString name = "<b>R&D</b> %1 %2";
        GameRecord record;
        record.seats[0].name = name;
        WindowDriver driver;
        driver.open(record);
        QCOMPARE(driver.find<QPushButton>("lift")->text(), "I am <b>R&&D</b> %1 %2. Show me");
        for (const QLabel* label : driver.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        driver.click("lift");
        QCOMPARE(driver.text("headline"), name + ", place your fleet.");
    }
};

QTEST_MAIN(TestLanguages)
#include "test_languages.moc"
