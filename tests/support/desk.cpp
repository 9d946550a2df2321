#include "support/desk.h"

#include "board/shelf.h"
#include "record/saved_game.h"
#include "widgets/caption.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QtTest>

namespace seabattle::testing {
namespace {

void settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QWindow* keyboardWindow(const Desk& desk, QWidget& window) {
    QWidget* top = desk.dialog() != nullptr ? desk.dialog() : &window;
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
    QTest::keyPress(window, key, modifiers);
    if (alive)
        QTest::keyRelease(window, key);
}

Desk::Desk(QSize size, const QString& folder)
    : m_folder(folder.isEmpty() ? m_ownFolder.path() : folder), m_size(size) {
    if (qApp->styleSheet().isEmpty())
        theme::apply(*qApp);
    restart();
    m_preferences->change([](Choices& choices) { choices.pace = Pace::Instant; });
}

Desk::~Desk() = default;

void Desk::restart() {
    m_window.reset();
    m_preferences.reset();
    m_preferences = std::make_unique<Preferences>(path("settings.ini"));
    m_window = std::make_unique<MainWindow>(*m_preferences, m_folder);
    m_window->resize(m_size);
    m_window->show();
    keyboardWindow(*this, *m_window);
    settle();
}

void Desk::open(const GameRecord& record) {
    SavedGame::save(record, path("opened.seabattle"));
    m_window->openFile(path("opened.seabattle"));
    settle();
}

void Desk::openForTwo(const GameRecord& record) {
    open(record);
    click("lift");
}

BoardWidget& Desk::board(const QString& name) const {
    auto* found = find<BoardWidget>(name);
    if (found == nullptr)
        qFatal("%s is not on screen", qPrintable(name));
    return *found;
}

QString Desk::text(const QString& caption) const {
    if (const auto* label = find<QLabel>(caption))
        return label->text();
    const auto* found = find<Caption>(caption);
    return found != nullptr ? found->text() : QString();
}

QImage Desk::picture() {
    settle();
    return m_window->grab().toImage();
}

QWidget* Desk::dialog() const {
    return QApplication::activeModalWidget();
}

QPoint Desk::pointOf(Cell cell, const QString& boardName) const {
    const BoardWidget& widget = board(boardName);
    return widget.mapTo(m_window.get(), widget.grid().rectOf(cell).center());
}

QPoint Desk::pointInDock(int piece, int deck) const {
    const auto* dock = find<Shelf>("dock");
    const QRect box = dock->rectOf(piece);
    return dock->mapTo(m_window.get(),
                       QPoint(box.left() + box.height() * (2 * deck + 1) / 2, box.center().y()));
}

void Desk::moveTo(QPoint point) {
    QTest::mouseMove(m_window->windowHandle(), point);
}

void Desk::press(QPoint point) {
    moveTo(point);
    QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, point);
}

void Desk::release(QPoint point) {
    moveTo(point);
    QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void Desk::drag(QPoint from, QPoint to) {
    press(from);
    moveTo((from + to) / 2);
    release(to);
}

void Desk::click(QPoint point, Qt::MouseButton button) {
    moveTo(point);
    QTest::mouseClick(m_window->windowHandle(), button, {}, point);
    settle();
}

void Desk::click(const QString& widget) {
    settle();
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

void Desk::fill(const QString& widget, const QString& text) {
    click(widget);
    key(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

void Desk::giveFile(const QString& path) {
    key(Qt::Key_A, Qt::ControlModifier);
    type(path);
    if (QWidget* completer = QApplication::activePopupWidget())
        completer->hide();
    key(Qt::Key_Return);
}

void Desk::doubleClick(QPoint point) {
    moveTo(point);
    QTest::mouseDClick(m_window->windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void Desk::wheel(QPoint point) {
    QWheelEvent notch(point, m_window->mapToGlobal(point), {}, {0, -120},
                      QApplication::mouseButtons(), {}, Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&notch);
    qApp->notify(m_window->windowHandle(), &notch);
}

void Desk::clickOn(int boardIndex, const QString& names) {
    for (const Cell cell : cells(names))
        click(pointOf(cell, "board" + QString::number(boardIndex)));
}

void Desk::key(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    for (int i = 0; i < times; ++i) {
        strikeKey(keyboardWindow(*this, *m_window), key, modifiers);
        settle();
    }
}

void Desk::type(const QString& text) {
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, keyboardWindow(*this, *m_window),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), {});
}

void Desk::choose(const QString& action) {
    for (const char* name : {"viewMenu", "settingsMenu"}) {
        auto* menu = m_window->findChild<QMenu*>(name);
        Q_EMIT menu->aboutToShow();
        if (auto* found = menu->findChild<QAction*>(action)) {
            found->trigger();
            settle();
            return;
        }
    }
    qFatal("no menu has %s", qPrintable(action));
}

bool Desk::awaitPerson() {
    const QDeadlineTimer patience(60'000);
    while (!session().over() && !session().personsDecision() && !patience.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    settle();
    return !patience.hasExpired();
}

} // namespace seabattle::testing
