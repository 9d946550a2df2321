#include "support/window_driver.h"

#include "board/piece_tray.h"
#include "placing/placing_screen.h"
#include "record/saved_game.h"
#include "widgets/caption.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QtTest>

namespace seabattle::testing {
namespace {

void settle() {
    finishBriefWork();
}

/// No hand lets a key go and presses it again within a millisecond.
void liftFinger() {
    letTimePass(std::chrono::milliseconds(1));
}

QWindow* keyboardWindow(const WindowDriver& driver, QWidget& window) {
    QWidget* top = driver.dialog() != nullptr ? driver.dialog() : &window;
    if (!top->isActiveWindow()) {
        top->activateWindow();
        if (!QTest::qWaitForWindowActive(top))
            qFatal("the window did not become active");
    }
    return top->windowHandle();
}

} // namespace

void strikeKey(QWindow* window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    const QPointer<QWindow> alive(window);
    liftFinger();
    QTest::keyPress(window, key, modifiers);
    if (alive)
        QTest::keyRelease(window, key);
}

void holdKey(const std::function<QWindow*()>& window, Qt::Key key, Qt::KeyboardModifiers modifiers,
             int repeats, const std::function<void()>& between) {
    static ulong clock = 1U << 30U; // Far from the times that Qt Test gives.
    const QString text = key >= Qt::Key_Space && key <= Qt::Key_Z ? QString(QChar(key)) : QString();
    const auto send = [&](QEvent::Type type) {
        QKeyEvent event(type, key, modifiers, text);
        event.setTimestamp(clock);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(window(), &event);
    };
    ++clock;
    for (int press = 0; press <= repeats; ++press) {
        if (!qt_sendShortcutOverrideEvent(window(), clock, key, modifiers, text))
            send(QEvent::KeyPress);
        settle();
        between();
        clock += 40;
        send(QEvent::KeyRelease);
        settle();
    }
}

WindowDriver::WindowDriver(QSize size, const QString& folder)
    : m_folder(folder.isEmpty() ? m_ownFolder.path() : folder), m_size(size) {
    keepToLoopback();
    // A missing or broken picture is drawn as nothing, and only this warning tells of it.
    QTest::failOnWarning(QRegularExpression("Cannot (open|read) file ':/"));
    if (qApp->styleSheet().isEmpty())
        theme::apply(*qApp);
    restart();
    m_preferences->change([](Choices& choices) {
        choices.pace = Pace::Instant;
        choices.muted = true;
        for (const Preset& preset : presets()) {
            for (const Profile& player : choices.setup.players)
                choices.taught << QString(preset.id.c_str()) + ' ' + player.id.text();
        }
    });
    settle();
}

WindowDriver::~WindowDriver() {
    shutDown();
}

void WindowDriver::shutDown() {
    m_window.reset();
    m_host.reset();
    m_preferences.reset();
    settle();
}

std::optional<Decision> WindowDriver::personsDecision() const {
    const auto decision = session().game().pending();
    return decision && session().seats().enteredHere(decision->player) && !session().held()
               ? decision
               : std::nullopt;
}

QString WindowDriver::autosavePath() const {
    return m_host->data().autosaves().latest().at(0).path;
}

void WindowDriver::restart() {
    shutDown();
    m_preferences = std::make_unique<Preferences>(path("settings.ini"));
    m_host = std::make_unique<GameHost>(m_folder);
    m_window = std::make_unique<MainWindow>(*m_host, *m_preferences);
    m_window->resize(m_size);
    m_window->show();
    keyboardWindow(*this, *m_window);
    settle();
}

void WindowDriver::open(const GameRecord& record) {
    SavedGame::save(record, path("opened.seabattle"));
    openFile(path("opened.seabattle"));
    if (find("drawn") != nullptr)
        click("drawn");
}

void WindowDriver::openFile(const QString& path) {
    settle();
    m_host->openFile(path);
    settle();
}

void WindowDriver::openForTwo(const GameRecord& record) {
    open(record);
    click("lift");
}

BoardWidget& WindowDriver::board(const QString& name) const {
    auto* found = find<BoardWidget>(name);
    if (found == nullptr)
        qFatal("%s is not on screen", qPrintable(name));
    return *found;
}

QString WindowDriver::text(const QString& caption) const {
    if (const auto* label = find<QLabel>(caption))
        return label->text();
    const auto* found = find<Caption>(caption);
    return found != nullptr ? found->text() : QString();
}

QAction* WindowDriver::rareTool(const QString& name) const {
    const QWidget* page = find<PlacingScreen>(QString());
    auto* tool = page != nullptr && dialog() == nullptr ? page->findChild<QAction*>(name) : nullptr;
    return tool != nullptr && tool->isVisible() && tool->isEnabled() ? tool : nullptr;
}

QString WindowDriver::tableText(const QString& table, int row, int column) {
    if (table == "log" && find(table) == nullptr)
        click("moves");
    return find<QAbstractItemView>(table)->model()->index(row, column).data().toString();
}

QString WindowDriver::shipCard(int row) const {
    const QAbstractItemModel* cards = find<QAbstractItemView>("salvos")->model();
    return cards->index(row, 0).data(Qt::AccessibleTextRole).toString();
}

QImage WindowDriver::picture() {
    settle();
    return m_window->grab().toImage();
}

QWidget* WindowDriver::dialog() const {
    return QApplication::activeModalWidget();
}

QPoint WindowDriver::pointOf(Cell cell, const QString& boardName) const {
    const BoardWidget& widget = board(boardName);
    return widget.mapTo(m_window.get(), widget.grid().rectOf(cell).center());
}

QPoint WindowDriver::pointInDock(int piece, int deck) const {
    const auto* dock = find<PieceTray>("dock");
    const QRect box = dock->rectOf(piece);
    return dock->mapTo(m_window.get(),
                       QPoint(box.left() + box.height() * (2 * deck + 1) / 2, box.center().y()));
}

void WindowDriver::moveTo(QPoint point) {
    QTest::mouseMove(m_window->windowHandle(), point);
}

void WindowDriver::press(QPoint point) {
    moveTo(point);
    QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, point);
}

void WindowDriver::release(QPoint point) {
    moveTo(point);
    QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void WindowDriver::drag(QPoint from, QPoint to) {
    press(from);
    moveTo((from + to) / 2);
    release(to);
}

void WindowDriver::click(QPoint point, Qt::MouseButton button) {
    moveTo(point);
    QTest::mouseClick(m_window->windowHandle(), button, {}, point);
    settle();
}

void WindowDriver::click(const QString& widget) {
    settle();
    if (QAction* tool = rareTool(widget)) {
        click("more");
        const auto* menu = find<QMenu>("moreMenu");
        QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {},
                          menu->actionGeometry(tool).center());
        settle();
        return;
    }
    QWidget* found = find(widget);
    if (found == nullptr)
        qFatal("%s is not on screen", qPrintable(widget));
    for (QWidget* outer = found->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(outer))
            scroller->ensureWidgetVisible(found);
    }
    QTest::mouseClick(found->window()->windowHandle(), Qt::LeftButton, {},
                      found->mapTo(found->window(), found->rect().center()));
    settle();
}

void WindowDriver::clickRow(const QString& table, int row) {
    auto* view = find<QAbstractItemView>(table);
    view->scrollTo(view->model()->index(row, 0));
    click(view->viewport()->mapTo(m_window.get(),
                                  view->visualRect(view->model()->index(row, 0)).center()));
}

void WindowDriver::fill(const QString& widget, const QString& text) {
    click(widget);
    key(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

void WindowDriver::name(int seat, const QString& name) {
    click("player" + QString::number(seat));
    key(Qt::Key_Backspace);
    type(name);
    click("thatIsMe");
}

void WindowDriver::meet(const QString& way) {
    click("friends");
    click(way);
    if (find("thatIsMe") != nullptr)
        click("thatIsMe");
}

void WindowDriver::giveFile(const QString& path) {
    key(Qt::Key_A, Qt::ControlModifier);
    type(path);
    if (QWidget* completer = QApplication::activePopupWidget())
        completer->hide();
    key(Qt::Key_Return);
}

void WindowDriver::doubleClick(QPoint point) {
    moveTo(point);
    QTest::mouseDClick(m_window->windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void WindowDriver::wheel(QPoint point) {
    QWheelEvent notch(point, m_window->mapToGlobal(point), {}, {0, -120},
                      QApplication::mouseButtons(), {}, Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&notch);
    qApp->notify(m_window->windowHandle(), &notch);
}

void WindowDriver::clickOn(int boardIndex, const QString& names) {
    for (const Cell cell : cells(names))
        click(pointOf(cell, "board" + QString::number(boardIndex)));
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    for (int i = 0; i < times; ++i) {
        strikeKey(keyboardWindow(*this, *m_window), key, modifiers);
        settle();
    }
}

void WindowDriver::hold(Qt::Key key, Qt::KeyboardModifiers modifiers, int repeats,
                        const std::function<void()>& between) {
    holdKey([this] { return keyboardWindow(*this, *m_window); }, key, modifiers, repeats, between);
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text) {
        liftFinger();
        QTest::sendKeyEvent(QTest::Click, keyboardWindow(*this, *m_window),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), {});
        settle();
    }
}

void WindowDriver::choose(const QString& action) {
    if (action.contains(QRegularExpression("^theme[0-9]"))) {
        trigger("themes");
        click(action);
        click("close");
        return;
    }
    trigger(action);
    settle();
}

void WindowDriver::trigger(const QString& action) {
    for (const char* name : {"viewMenu", "settingsMenu"}) {
        auto* menu = m_window->findChild<QMenu*>(name);
        Q_EMIT menu->aboutToShow();
        if (auto* found = menu->findChild<QAction*>(action)) {
            found->trigger();
            return;
        }
    }
    qFatal("no menu has %s", qPrintable(action));
}

bool WindowDriver::awaitPerson() {
    const QDeadlineTimer deadline(60'000);
    while (!session().over() && !personsDecision() && !deadline.hasExpired()) {
        if (stillTime) {
            letTimePass(std::chrono::milliseconds(100));
            finishLongWork(true);
        } else {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
    settle();
    return !deadline.hasExpired();
}

} // namespace seabattle::testing
