#include "support/monkey.h"

#include "rules/variants.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QThread>
#include <QtTest>

namespace seabattle::testing {

Monkey::Monkey(Desk& desk, std::uint64_t seed) : m_desk(desk), m_random(seed) {
    // Some of Qt's own context menus run an event loop until they are closed.
    QObject::connect(&m_menuCloser, &QTimer::timeout, [] {
        if (QWidget* popup = QApplication::activePopupWidget();
            popup != nullptr && QThread::currentThread()->loopLevel() > 0)
            popup->close();
    });
    m_menuCloser.start(100);
}

void Monkey::act() {
    static constexpr std::array gestures{
        std::pair{300, &Monkey::clickBoard},   std::pair{130, &Monkey::clickButton},
        std::pair{40, &Monkey::clickAnywhere}, std::pair{50, &Monkey::drag},
        std::pair{120, &Monkey::wander},       std::pair{300, &Monkey::pressKey},
        std::pair{30, &Monkey::type},          std::pair{14, &Monkey::pressCommandKey},
        std::pair{4, &Monkey::resize},         std::pair{4, &Monkey::changeSetting},
        std::pair{7, &Monkey::loadGame},       std::pair{1, &Monkey::quit}};
    if (!m_desk.window().isVisible()) {
        m_desk.restart();
    } else if (qobject_cast<QFileDialog*>(m_desk.dialog()) != nullptr) {
        answerFileDialog();
    } else {
        int lot = m_random.below(1000);
        (this->*std::ranges::find_if(gestures, [&](const auto& gesture) {
                    return (lot -= gesture.first) < 0;
                })->second)();
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QWidget& Monkey::top() const {
    if (QWidget* popup = QApplication::activePopupWidget())
        return *popup;
    return m_desk.dialog() != nullptr ? *m_desk.dialog() : m_desk.window();
}

QPoint Monkey::pointIn(const QWidget& widget) {
    const QPoint point(m_random.below(std::max(widget.width(), 1)),
                       m_random.below(std::max(widget.height(), 1)));
    return widget.mapTo(widget.window(), point);
}

template <typename Widget>
Widget* Monkey::anyVisible() {
    QList<Widget*> found = top().findChildren<Widget*>();
    found.removeIf([this](const Widget* widget) {
        return !widget->isVisible() || widget->window() != &top();
    });
    return found.isEmpty() ? nullptr : m_random.pick(found);
}

void Monkey::click(QPoint point, Qt::MouseButton button) {
    // Each event may close a window or open another, so each asks again where it goes.
    for (const auto action : {QTest::MouseMove, QTest::MousePress, QTest::MouseRelease}) {
        if (qobject_cast<QFileDialog*>(&top()) == nullptr)
            QTest::mouseEvent(action, top().windowHandle(),
                              action == QTest::MouseMove ? Qt::NoButton : button, {}, point);
        ++m_events;
    }
}

void Monkey::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (QApplication::activePopupWidget() == nullptr && !top().isActiveWindow()) {
        top().activateWindow();
        QCoreApplication::processEvents();
    }
    if (qobject_cast<QFileDialog*>(&top()) == nullptr)
        strikeKey(top().windowHandle(), key, modifiers);
    m_events += 2;
}

void Monkey::clickButton() {
    if (const QWidget* button = anyVisible<QAbstractButton>())
        click(pointIn(*button));
    else
        clickAnywhere();
}

void Monkey::clickBoard() {
    if (const QWidget* board = anyVisible<BoardWidget>())
        click(pointIn(*board), m_random.oneIn(12) ? Qt::RightButton : Qt::LeftButton);
    else if (m_random.oneIn(6))
        key(Qt::Key_Escape);
}

void Monkey::clickAnywhere() {
    click(pointIn(top()), m_random.pick(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton,
                                                   Qt::MiddleButton}));
}

void Monkey::drag() {
    const QWidget* from = anyVisible<QWidget>();
    if (from == nullptr || &top() != &m_desk.window() || from->inherits("QMenuBar") ||
        from->inherits("QAbstractButton"))
        return;
    QTest::mousePress(top().windowHandle(), Qt::LeftButton, {}, pointIn(*from));
    wander();
    if (m_random.oneIn(3))
        pressKey();
    if (m_random.oneIn(4))
        m_desk.wheel(pointIn(m_desk.window()));
    QTest::mouseRelease(m_desk.window().windowHandle(), Qt::LeftButton, {},
                        pointIn(m_desk.window()));
    m_events += 2;
}

void Monkey::wander() {
    for (int step = 0; step < 4; ++step, ++m_events)
        QTest::mouseMove(top().windowHandle(), pointIn(top()));
}

void Monkey::pressKey() {
    using namespace Qt;
    static constexpr std::array keys{
        Key_Left,   Key_Right, Key_Up,    Key_Down,   Key_Down,   Key_Right,     Key_Return,
        Key_Return, Key_Tab,   Key_Space, Key_Escape, Key_Delete, Key_Backspace, Key_1,
        Key_1,      Key_2,     Key_3,     Key_4,      Key_M,      Key_R,         Key_End};
    const Key pressed = m_random.pick(keys);
    const bool withControl = pressed == Key_Return && m_random.oneIn(2);
    key(pressed, withControl ? ControlModifier
                             : m_random.pick(std::array{NoModifier, NoModifier, NoModifier,
                                                        NoModifier, ShiftModifier}));
}

void Monkey::type() {
    static const QStringList texts{"b7", "j10", "б3", "Բ2", "ө1", "7", "<b>&%1", "zz99"};
    if (QApplication::activePopupWidget() != nullptr)
        return;
    const QString& text = m_random.pick(texts);

    m_desk.type(text);
    m_events += 2 * countOf(text);
    key(Qt::Key_Return);
}

void Monkey::pressCommandKey() {
    if (m_random.oneIn(8))
        key(m_random.oneIn(2) ? Qt::Key_Z : Qt::Key_Y, Qt::ControlModifier);
    else
        key(static_cast<Qt::Key>(Qt::Key_F1 + m_random.below(10)),
            m_random.oneIn(2) ? Qt::NoModifier : Qt::ShiftModifier);
}

void Monkey::resize() {
    top().resize(900 + m_random.below(600), 560 + m_random.below(340));
    ++m_events;
}

void Monkey::changeSetting() {
    static const QStringList settings{"language-en",
                                      "language-ru",
                                      "language-hy",
                                      "language-mn",
                                      "theme1",
                                      "theme2",
                                      "theme3",
                                      "lettersAtSide",
                                      "markBorder",
                                      "alphabet3",
                                      "lettersOfLanguage",
                                      "pace0",
                                      "pace0",
                                      "pace1",
                                      "mute",
                                      "reducedMotion"};
    if (&top() == &m_desk.window())
        m_desk.choose(m_random.pick(settings));
    ++m_events;
}

void Monkey::loadGame() {
    if (&top() != &m_desk.window())
        return;
    Rules rules = randomRules(m_random);
    if (m_random.oneIn(3))
        rules = m_random.oneIn(2) ? m_random.pick(presets()).at(m_random.oneIn(6) ? 20 : 10)
                                  : m_random.pick(variants()).rules;
    GameRecord record = placedGame(rules, m_random.next() >> 12U);
    if (!m_random.oneIn(3))
        record.seats[m_random.below(2)].level = static_cast<Level>(m_random.below(4));
    if (m_random.oneIn(3)) {
        record = newRecord(rules, record.seats, record.first);
        record = m_random.oneIn(2) ? onPaper(record) : record;
    } else {
        const int moves = m_random.below(2 * rules.area());
        playOut(record, Level::Cadet, [&](const Game&) { return countOf(record.moves) < moves; });
    }
    m_desk.open(record);
    ++m_events;
}

void Monkey::quit() {
    if (m_random.oneIn(2) && &top() == &m_desk.window())
        m_desk.window().close();
    else if (QApplication::activePopupWidget() == nullptr)
        m_desk.restart();
    ++m_events;
}

void Monkey::answerFileDialog() {
    const auto* dialog = qobject_cast<QFileDialog*>(m_desk.dialog());
    // A new name for each save: asking whether to replace a file would run an event loop.
    const QString name = dialog->acceptMode() == QFileDialog::AcceptSave
                             ? "saved" + QString::number(m_events)
                             : m_random.pick(QStringList{"opened.seabattle", "settings.ini"});
    if (m_random.oneIn(2) ||
        (dialog->acceptMode() == QFileDialog::AcceptOpen && !QFile::exists(m_desk.path(name))))
        m_desk.key(Qt::Key_Escape);
    else
        m_desk.giveFile(m_desk.path(name));
    m_events += 2;
}

} // namespace seabattle::testing
