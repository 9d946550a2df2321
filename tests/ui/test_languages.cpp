#include "battle/lit_table.h"
#include "support/desk.h"
#include "widgets/caption.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

QStringList visibleTexts(QWidget& window) {
    QStringList texts{window.windowTitle()};
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        for (const char* property :
             {"text", "placeholderText", "currentText", "accessibleName", "accessibleDescription"})
            texts << widget->property(property).toString();
        for (const QAction* action : widget->actions())
            texts << action->text();
        if (const auto* table = qobject_cast<const QTableWidget*>(widget)) {
            for (const QTableWidgetItem* item : table->findItems({}, Qt::MatchContains))
                texts << (item != nullptr ? item->text() : QString());
        }
    }
    return texts;
}

/// The first text with an English word in it, other than a key's name.
QString englishIn(QWidget& window) {
    static const QRegularExpression keys("Enter|Delete|Ctrl|Esc|Shift|English|seabattle");
    static const QRegularExpression word("[A-Za-z]{2}");
    for (const QString& text : visibleTexts(window)) {
        if (QString(text).remove(keys).contains(word))
            return text;
    }
    return {};
}

} // namespace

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
        Desk desk;
        const auto leftInEnglish = [&] {
            desk.choose(language);
            QString english = englishIn(desk.window());
            desk.choose("language-en");
            return english;
        };
        desk.click("flying-dutchman");
        QCOMPARE(leftInEnglish(), "");
        desk.open({.rules = rulesFrom("{'preset':'mines'}")});
        QCOMPARE(leftInEnglish(), "");
        desk.click("lift");
        QCOMPARE(leftInEnglish(), "");
        for (const Preset& preset : presets()) {
            GameRecord record = placedGame(preset.at(10), 1);
            playOut(record, Level::Mate, [&](const Game&) { return record.moves.size() < 9; });
            desk.openForTwo(record);
            QCOMPARE(leftInEnglish(), "");
            playOut(record, Level::Mate, [](const Game&) { return true; });
            desk.open(againstComputer(record));
            QCOMPARE(leftInEnglish(), "");
        }
    }

    void dialogsAndStandardButtonsAreTranslated_data() { switchesEveryScreenLive_data(); }
    void dialogsAndStandardButtonsAreTranslated() {
        QFETCH(QString, language);
        Desk desk;
        desk.choose(language);
        desk.open(againstComputer(gameWith({}, classicFleet())));
        for (const Qt::Key command : {Qt::Key_F1, Qt::Key_F9, Qt::Key_F4}) {
            desk.key(command);
            if (auto* folders = desk.find<QComboBox>("lookInCombo"))
                folders->hide(); // It shows a path.
            QCOMPARE(englishIn(*desk.dialog()), "");
            desk.key(Qt::Key_Escape);
        }
    }

    void labelsFollowTheLanguageUnlessChosen() {
        Desk desk;
        desk.open(againstComputer(gameWith({}, classicFleet())));
        desk.clickOn(1, "B1");
        const auto logged = [&] { return desk.find<LitTable>("log")->item(0, 1)->text(); };
        desk.choose("language-hy");
        QCOMPARE(logged(), "Բ1");
        desk.choose("СНЕГУРОЧКА");
        QCOMPARE(logged(), "Н1");
        desk.choose("ownWord");
        desk.key(Qt::Key_A, Qt::ControlModifier);
        desk.type("pathfinder");
        desk.key(Qt::Key_Return);
        QCOMPARE(logged(), "A1");
        desk.choose("alphabet1");
        QCOMPARE(logged(), "Б1");
    }

    void namesStayPlainText() {
        const QString name = "<b>R&D</b> %1 %2";
        GameRecord record;
        record.seats[0].name = name;
        Desk desk;
        desk.open(record);
        QCOMPARE(desk.find<QPushButton>("lift")->text(), "I am <b>R&&D</b> %1 %2. Show me");
        for (const QLabel* label : desk.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        desk.click("lift");
        QCOMPARE(desk.text("headline"), name + ", place your fleet.");
    }
};

QTEST_MAIN(TestLanguages)
#include "test_languages.moc"
