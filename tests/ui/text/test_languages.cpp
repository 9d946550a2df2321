#include "start/preset_card.h"
#include "support/tour.h"
#include "widgets/caption.h"
#include "widgets/fitting.h"
#include "widgets/highlight_table.h"

#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

QModelIndexList cellsOf(const QTableView& table) {
    QModelIndexList all;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        for (int column = 0; column < table.model()->columnCount(); ++column)
            all << table.model()->index(row, column);
    }
    return all;
}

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
        if (const auto* table = qobject_cast<const QTableView*>(widget)) {
            for (const QModelIndex& cell : cellsOf(*table))
                texts << cell.data().toString();
        }
    }
    return texts;
}

/// The first text with an English word in it, other than a key's name.
QString englishIn(QWidget& window) {
    static const QRegularExpression keys(
        "Enter|Delete|Ctrl|Esc|Shift|Tab|Backspace|English|seabattle\\S*|MQTT|SHA|PDF|Letter|\\b[0-9a-f]{6}\\b|^[0-9A-Z-]+$");
    static const QRegularExpression word("[A-Za-z]{2}");
    for (const QString& text : visibleTexts(window)) {
        if (QString(text).remove(keys).contains(word))
            return text;
    }
    return {};
}

bool fitsIn(const QString& text, QFont font, QSize room, int shrinkage = 0) {
    return shrinkToFit(font, text, room, font.pixelSize() - shrinkage);
}

bool isCut(const QAbstractButton& button) {
    QFont painted = button.font();
    painted.setBold(painted.bold() || button.property("primary").toBool());
    const int bolder = QFontMetrics(painted).size(0, button.text()).width() -
                       button.fontMetrics().size(0, button.text()).width();
    return button.width() + 4 < button.sizeHint().width() + bolder ||
           button.height() + 4 < button.sizeHint().height();
}

bool isClipped(QWidget& widget) {
    if (const auto* caption = qobject_cast<Caption*>(&widget))
        return !caption->fits();
    if (const auto* card = qobject_cast<Card*>(&widget))
        return !card->fits();
    if (const auto* label = qobject_cast<QLabel*>(&widget))
        return label->wordWrap() ? !fitsIn(label->text(), label->font(),
                                           label->contentsRect().size() + QSize(1, 2))
                                 : label->width() < label->sizeHint().width();
    if (const auto* button = qobject_cast<QAbstractButton*>(&widget);
        button != nullptr && !button->text().isEmpty())
        return isCut(*button);
    if (const auto* list = qobject_cast<QComboBox*>(&widget))
        return list->fontMetrics().horizontalAdvance(list->currentText()) > list->width() - 24;
    if (const auto* box = qobject_cast<QLineEdit*>(&widget))
        return box->fontMetrics().horizontalAdvance(box->placeholderText()) > box->width() - 20;
    const auto* table = qobject_cast<HighlightTable*>(&widget);
    return table != nullptr &&
           std::ranges::any_of(cellsOf(*table), [table](const QModelIndex& cell) {
               const QString text = cell.data().toString();
               return text.size() > 2 &&
                      !fitsIn(text, table->font(), table->visualRect(cell).size() - QSize(6, 0), 2);
           });
}

/// What is cut, sticks out, or has no name for a screen reader.
QStringList faultsIn(QWidget& top) {
    QStringList faults;
    if (top.width() > 900 || top.height() > 480)
        faults << "larger than the smallest window";
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->objectName() == "focusRing")
            continue;
        const QString name = widget->metaObject()->className() + (' ' + widget->objectName()) +
                             ' ' + widget->property("text").toString();
        const bool scrolls = widget->parentWidget()->objectName() == "qt_scrollarea_viewport";
        if (isClipped(*widget) || (!scrolls && !widget->isWindow() &&
                                   !widget->parentWidget()->rect().contains(widget->geometry())))
            faults << "clipped: " + name;
        const bool inner = widget->focusProxy() != nullptr ||
                           qobject_cast<QScrollArea*>(widget) != nullptr ||
                           qobject_cast<QComboBox*>(widget) != nullptr;
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !inner &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults << "nameless: " + name;
    }
    return faults;
}

/// The controls that going round with Tab, or with Shift+Tab, does not reach.
QStringList missedByTab(WindowDriver& driver, QWidget& top) {
    QList<QWidget*> controls = top.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        // The arrows move within a group of buttons.
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        return !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() != nullptr ||
               (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->window() != &top ||
               (button != nullptr && button->group() != nullptr);
    });
    const QPointer before = top.focusWidget();
    QStringList missed;
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QList<QWidget*> left = controls;
        for (int presses = 0; presses < 2 * controls.size() + 20 && !left.isEmpty(); ++presses) {
            driver.key(key, key == Qt::Key_Tab ? Qt::NoModifier : Qt::ShiftModifier);
            left.removeAll(top.focusWidget());
        }
        for (const QWidget* widget : left)
            missed << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    if (before)
        before->setFocus();
    return missed;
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
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void labelsFollowTheLanguageUnlessChosen() {
        WindowDriver driver;
        driver.open(againstComputer(classicGame()));
        driver.choose("language-hy");
        driver.clickOn(1, "B1");
        const auto logged = [&] { return driver.tableText("log", 0, 1); };
        QCOMPARE(logged(), "Բ1");
        driver.choose("СНЕГУРОЧКА");
        QCOMPARE(logged(), "Н1");
        driver.choose("ownWord");
        driver.key(Qt::Key_A, Qt::ControlModifier);
        driver.type("pathfinder");
        driver.key(Qt::Key_Return);
        QCOMPARE(logged(), "A1");
        driver.choose("alphabet1");
        QCOMPARE(logged(), "Б1");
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
