#include "support/monkey.h"

#include "record/saved_game.h"
#include "rules/variants.h"
#include "session/new_games.h"
#include "text/names.h"

#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QThread>
#include <QtTest>

namespace seabattle::testing {

Monkey::Monkey(WindowDriver& driver, std::uint64_t seed) : m_driver(driver), m_random(seed) {
    // Some of Qt's own context menus run an event loop until they are closed.
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                     &m_menuCloser, [] {
                         if (QWidget* popup = QApplication::activePopupWidget();
                             popup != nullptr && QThread::currentThread()->loopLevel() > 0)
                             popup->close();
                     });
}

void Monkey::act() {
    static constexpr std::array gestures{
        std::pair{230, &Monkey::clickBoard},  std::pair{30, &Monkey::clickQuickly},
        std::pair{30, &Monkey::holdKeyDown},  std::pair{10, &Monkey::liftCurtain},
        std::pair{130, &Monkey::clickButton}, std::pair{40, &Monkey::clickAnywhere},
        std::pair{50, &Monkey::drag},         std::pair{120, &Monkey::wander},
        std::pair{280, &Monkey::pressKey},    std::pair{20, &Monkey::openDoor},
        std::pair{30, &Monkey::type},         std::pair{14, &Monkey::pressCommandKey},
        std::pair{4, &Monkey::resize},        std::pair{4, &Monkey::changeSetting},
        std::pair{7, &Monkey::loadGame},      std::pair{1, &Monkey::quit}};
    if (!m_driver.window().isVisible()) {
        m_driver.restart();
    } else if (qobject_cast<QFileDialog*>(m_driver.dialog()) != nullptr) {
        answerFileDialog();
    } else {
        int lot = m_random.below(1000);
        (this->*std::ranges::find_if(gestures, [&](const auto& gesture) {
                    return (lot -= gesture.first) < 0;
                })->second)();
    }
    finishBriefWork();
    letTimePass(std::chrono::milliseconds(m_random.below(m_random.oneIn(8) ? 2000 : 200)));
    finishBriefWork();
    // Most long work is cancelled before its turn comes, as it is for a quick hand.
    const bool computersTurn = m_driver.host().perspective() != nullptr &&
                               m_driver.game().view.pending &&
                               m_driver.game().seats.level(m_driver.game().view.pending->player);
    if (stillTime && m_random.oneIn(computersTurn ? 2 : 60))
        finishLongWork(true);
    // A curtain that has come down again ends the admission.
    if (m_driver.find("lift") != nullptr)
        m_admitted.reset();
}

std::pair<const GameSession*, std::size_t> Monkey::moment() const {
    if (m_driver.host().perspective() == nullptr)
        return {};
    const GameRecord& record = m_driver.session().record();
    return {&m_driver.session(), record.fleets.size() + record.moves.size()};
}

std::optional<int> Monkey::admitted() const {
    return moment() == m_admittedAt ? m_admitted : std::nullopt;
}

void Monkey::noteLifting() {
    // The button names the player for whom it shows a secret.
    const auto* lift = m_driver.find<QAbstractButton>("lift");
    if (lift == nullptr)
        return;
    const int player = m_driver.session().game().pending()->player;
    m_admittedAt = moment();
    m_admitted = lift->text().contains(
                     Names::ofPlayer(m_driver.session().seats(), player).replace('&', "&&"))
                     ? std::optional(player)
                     : std::nullopt;
}

void Monkey::liftCurtain() {
    noteLifting();
    key(Qt::Key_F12);
}

void Monkey::clickQuickly() {
    const QWidget* board = anyVisible<BoardWidget>();
    if (board == nullptr)
        return;
    // The hand goes on, whatever takes the board's place.
    for (const QPoint point : {pointIn(*board), pointIn(*board), pointIn(*board)}) {
        click(point);
        finishBriefWork();
    }
}

void Monkey::holdKeyDown() {
    using namespace Qt;
    if (&top() != &m_driver.window() || m_driver.host().perspective() == nullptr)
        return;
    key(m_random.pick(std::array{Key_Left, Key_Right, Key_Up, Key_Down}));
    const Key held =
        m_random.pick(std::array{Key_Return, Key_Return, Key_Return, Key_Space, Key_1, Key_F8});
    const Perspective& game = m_driver.game();
    const bool onlyPeopleMove = game.seats.shared() && game.sweeps[0].empty() &&
                                game.sweeps[1].empty() && !game.rules().relocation;
    const auto before = moment();
    constexpr int repeats = 5;
    holdKey([this] { return top().windowHandle(); }, held, {}, repeats, [] {});
    if (onlyPeopleMove && moment().first == before.first && moment().second > before.second + 1)
        m_complaint = "a held key decided twice";
    m_events += 2 * repeats;
}

QWidget& Monkey::top() const {
    if (QWidget* popup = QApplication::activePopupWidget())
        return *popup;
    return m_driver.dialog() != nullptr ? *m_driver.dialog() : m_driver.window();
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
        finishBriefWork();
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
    finishBriefWork();
    m_events += 2;
}

void Monkey::clickButton() {
    if (const QWidget* button = anyVisible<QAbstractButton>())
        clickAt(pointIn(*button), Qt::LeftButton);
    else
        clickAnywhere();
}

void Monkey::clickBoard() {
    if (const QWidget* board = anyVisible<BoardWidget>())
        click(pointIn(*board), m_random.oneIn(12) ? Qt::RightButton : Qt::LeftButton);
    else if (m_random.oneIn(6))
        key(Qt::Key_Escape);
}

void Monkey::clickAt(QPoint point, Qt::MouseButton button) {
    if (const QWidget* target = top().childAt(point);
        target != nullptr && target->objectName() == "lift")
        noteLifting();
    click(point, button);
}

void Monkey::clickAnywhere() {
    clickAt(pointIn(top()), m_random.pick(std::array{Qt::LeftButton, Qt::LeftButton,
                                                     Qt::RightButton, Qt::MiddleButton}));
}

void Monkey::drag() {
    const QWidget* from = anyVisible<QWidget>();
    if (from == nullptr || &top() != &m_driver.window() || from->inherits("QMenuBar") ||
        from->inherits("QAbstractButton") || m_driver.find("lift") != nullptr)
        return;
    QTest::mousePress(top().windowHandle(), Qt::LeftButton, {}, pointIn(*from));
    wander();
    if (m_random.oneIn(3))
        pressKey();
    if (m_random.oneIn(4))
        m_driver.wheel(pointIn(m_driver.window()));
    QTest::mouseRelease(m_driver.window().windowHandle(), Qt::LeftButton, {},
                        pointIn(m_driver.window()));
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

    m_driver.type(text);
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
    if (&top() == &m_driver.window())
        m_driver.choose(m_random.pick(settings));
    ++m_events;
}

void Monkey::openDoor() {
    // The ways to the pages that lie too deep to be found by chance.
    static const QList<QStringList> ways{{"player0"},
                                         {"battle", "opponent1", "play"},
                                         {"battle", "options"},
                                         {"battle", "allUnfinished"},
                                         {"battle", "moreVariants", "newRules"},
                                         {"trophies", "everyone"},
                                         {"voyage", "setSail"},
                                         {"puzzles", "easy"},
                                         {"puzzles", "ownPuzzle"},
                                         {"friends", "inviteNearby", "thatIsMe"},
                                         {"friends", "joinFar", "thatIsMe"},
                                         {"friends", "inviteFar", "thatIsMe"},
                                         {"friends", "byVoice"},
                                         {"friends", "relayOptions"},
                                         {"battle", "opponent1", "play", "fill", "rate"},
                                         {"battle", "opponent1", "play", "favourites"}};
    if (&top() != &m_driver.window())
        return;
    if (m_random.oneIn(8)) {
        m_driver.choose(m_random.oneIn(2) ? "nameShips" : "themes");
    } else if (m_driver.host().perspective() != nullptr && !m_random.oneIn(4)) {
        const QString door = m_random.pick(QStringList{"inspect", "fairPlay", "log", "foul"});
        if (m_random.oneIn(4)) {
            GameRecord sheets =
                onPaper({.rules = rulesFrom("{'width':5,'height':5,'ships':[2,1]}")});
            sheets.moves = {{0, MoveKind::Fire, cells("A1")},
                            {1, MoveKind::Answer, {}, {Shot{1, at("A1")}}}};
            if (door == "inspect")
                sheets.moves.push_back({1, MoveKind::Resign});
            m_driver.open(sheets);
        }
        if (door == "foul")
            key(Qt::Key_F9, Qt::ControlModifier);
        else if (const auto* log = m_driver.find<QAbstractItemView>(door);
                 log != nullptr && log->model()->rowCount() > 0)
            m_driver.clickRow(door, m_random.below(log->model()->rowCount()));
        else if (m_driver.find(door) != nullptr)
            m_driver.click(door);
    } else {
        key(Qt::Key_F2);
        for (const QString& button : m_random.pick(ways)) {
            if (const QWidget* found = m_driver.find(button);
                (found != nullptr && found->window() == &top()) ||
                m_driver.rareTool(button) != nullptr)
                m_driver.click(button);
        }
    }
    m_events += 3;
}

void Monkey::loadGame() {
    if (&top() != &m_driver.window())
        return;
    Rules rules = randomRules(m_random);
    if (m_random.oneIn(3))
        rules = m_random.oneIn(2) ? m_random.pick(presets()).at(m_random.oneIn(6) ? 20 : 10)
                                  : m_random.pick(variants()).rules;
    GameRecord record = placedGame(rules, m_random.next() >> 12U);
    if (m_random.oneIn(2))
        record.seats[m_random.below(2)].level = static_cast<Level>(m_random.below(4));
    if (m_random.oneIn(8)) {
        record = newRecord(rules, {Seat(), Seat{.where = Whereabouts::ByVoice}}, record.first);
    } else if (m_random.oneIn(3)) {
        record = newRecord(rules, record.seats, record.first);
        record = m_random.oneIn(2) ? onPaper(record) : record;
    } else {
        const int moves = m_random.below(2 * rules.area());
        playOut(record, Level::Cadet, [&](const Game&) { return countOf(record.moves) < moves; });
    }
    SavedGame::save(record, m_driver.path("opened.seabattle"));
    m_driver.openFile(m_driver.path("opened.seabattle"));
    ++m_events;
}

void Monkey::quit() {
    if (m_random.oneIn(2) && &top() == &m_driver.window())
        m_driver.window().close();
    else if (QApplication::activePopupWidget() == nullptr)
        m_driver.restart();
    ++m_events;
}

void Monkey::answerFileDialog() {
    const auto* dialog = qobject_cast<QFileDialog*>(m_driver.dialog());
    // A new name for each save: asking whether to replace a file would run an event loop.
    const QString name = dialog->acceptMode() == QFileDialog::AcceptSave
                             ? "saved" + QString::number(m_events)
                             : m_random.pick(QStringList{"opened.seabattle", "settings.ini"});
    if (m_random.oneIn(2) ||
        (dialog->acceptMode() == QFileDialog::AcceptOpen && !QFile::exists(m_driver.path(name))))
        m_driver.key(Qt::Key_Escape);
    else
        m_driver.giveFile(m_driver.path(name));
    m_events += 2;
}

} // namespace seabattle::testing
