#include "board/cell_words.h"
#include "support/desk.h"
#include "support/monkey.h"
#include <QAccessible>
#include <QtTest>

using namespace seabattle;
using namespace seabattle::testing;

namespace {

/// Whether a board, seen or not, draws or says anything of a piece that is afloat.
bool showsFleet(BoardWidget& board) {
    const BoardPicture& picture = board.picture();
    if (std::ranges::any_of(picture.figures,
                            [](const Figure& figure) { return figure.look != Look::Sunk; }))
        return true;
    const QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&board);
    const Cell cell = board.cursorCell();
    const Cell seen = board.grid().turned(cell);
    return table->child(seen.row * board.grid().across() + seen.column)->text(QAccessible::Name) !=
           CellWords::of(picture, board.labels(), cell);
}

QString leakIn(Desk& desk) {
    const Session& session = desk.session();
    const auto pending = session.view().pending;
    const bool curtained = desk.find("lift") != nullptr;
    for (BoardWidget* board : desk.window().findChildren<BoardWidget*>()) {
        const int owner =
            board->objectName() == "board" ? pending->player : board->objectName().right(1).toInt();
        const bool mayShow = session.hotSeat() ? !curtained && owner == pending->player
                                               : !session.seats()[owner].level;
        if (!mayShow && showsFleet(*board))
            return board->objectName() + " shows a hidden fleet";
    }
    return {};
}

/// Something on screen must lead on, whoever is to decide what.
bool offersAWayOn(Desk& desk) {
    const auto usable = [&](const char* name) {
        return desk.find(name) != nullptr && desk.find(name)->isEnabled();
    };
    if (std::ranges::any_of(std::array{"lift", "endPeek", "closeReview", "back", "meaning0"},
                            usable))
        return true;
    const auto decision = desk.session().personsDecision();
    if (!decision)
        return !desk.session().over() || usable("rematch");
    return usable(std::array{"ready", "fire", "fire", "fire", "stay",
                             "answerPad"}[static_cast<int>(decision->must)]);
}

} // namespace

class TestMonkey : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// SEABATTLE_EVENTS and SEABATTLE_SEED set a longer or another run.
    void nothingCrashesSticksOrLeaks() {
        const int wanted = qEnvironmentVariableIsSet("SEABATTLE_EVENTS")
                               ? qEnvironmentVariableIntValue("SEABATTLE_EVENTS")
                               : 20'000;
        Desk desk({960, 600});
        Monkey monkey(desk, qEnvironmentVariableIntValue("SEABATTLE_SEED"));
        QSet<QString> met;
        for (int gesture = 0; monkey.events() < wanted; ++gesture) {
            monkey.act();
            if (desk.dialog() != nullptr)
                met.insert(desk.dialog()->metaObject()->className());
            if (desk.window().session() == nullptr || !desk.window().isVisible())
                continue;
            const QString where = " at event " + QString::number(monkey.events());
            if (gesture % 50 == 0)
                QVERIFY2(desk.awaitPerson(), qPrintable("the computer is stuck" + where));
            QVERIFY2(offersAWayOn(desk), qPrintable("no way on" + where));
            const QString leak = desk.session().over() ? QString() : leakIn(desk);
            QVERIFY2(leak.isEmpty(), qPrintable(leak + where));
            for (const char* name :
                 {"lift", "dock", "answerPad", "stay", "closeReview", "rematch", "endPeek"}) {
                if (gesture % 4 == 0 && desk.find(name) != nullptr)
                    met.insert(name);
            }
        }
        qInfo().noquote() << monkey.events() << "events; met" << met.values().join(' ');
        QVERIFY(met.size() >= 5);
    }
};

QTEST_MAIN(TestMonkey)
#include "test_monkey.moc"
