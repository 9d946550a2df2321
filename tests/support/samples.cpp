#include "support/samples.h"

#include "storage/history.h"
#include "tasks/workers.h"

#include <QThread>

#include "engine/deduction/drawn_sheet.h"
#include "record/labels.h"
#include "record/rules_json.h"

#include <QFile>
#include <QJsonDocument>
#include <future>

namespace seabattle::testing {

Cell at(const char* name) {
    return parseLatinCell(name).value();
}

Cells cells(const QString& names) {
    Cells list;
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts))
        list.push_back(parseLatinCell(name).value());
    return list;
}

QByteArray withDoubleQuotes(QByteArray json) {
    return json.replace('\'', '"');
}

Rules rulesFrom(const QByteArray& json) {
    return readRules(Field::parse(withDoubleQuotes(json)));
}

QString dataPath(const QString& name) {
    return SEABATTLE_SOURCE_DIR "/tests/data/" + name;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("cannot write %s", qPrintable(path));
}

std::vector<QJsonObject> casesIn(const QString& name) {
    std::vector<QJsonObject> cases;
    for (const QByteArray& line : contentsOf(dataPath(name)).trimmed().split('\n'))
        cases.push_back(QJsonDocument::fromJson(line).object());
    return cases;
}

Rules randomRules(Random& random) {
    for (;;) {
        Rules rules{.width = 5 + random.below(4),
                    .height = 4 + random.below(4),
                    .ships = {},
                    .shapes = static_cast<Shapes>(random.oneIn(2) ? 0 : random.below(3)),
                    .touching = static_cast<Touching>(random.below(3)),
                    .extraShot = random.oneIn(2),
                    .report = static_cast<Report>(random.below(4)),
                    .minesTouch = random.oneIn(2),
                    .minePenalty = static_cast<MinePenalty>(random.below(2))};
        for (int ships = 1 + random.below(4); ships > 0; --ships)
            rules.ships.push_back(1 + random.below(4));
        switch (random.below(4)) {
        case 0:
            rules.shotRule = static_cast<ShotRule>(random.below(3));
            rules.shots = rules.shotRule == ShotRule::Fixed ? 1 + random.below(5) : 1;
            rules.extraShot = false;
            break;
        case 1:
            rules.mines = random.below(3);
            rules.minesweepers = random.below(2);
            rules.submarines = random.below(3);
            rules.report = rules.submarines > 0 ? Report::Outline : rules.report;
            break;
        case 2:
            rules.relocation = random.oneIn(2);
            rules.ships.resize(rules.relocation ? 1 : rules.ships.size());
            rules.report = Report::Outline;
            break;
        default: break;
        }
        rules.lastTurn = rules.mines + rules.submarines == 0 && !rules.relocation &&
                         (rules.area() + rules.decks()) % 3 == 0;
        if (!rules.firesSalvos() && (rules.width + rules.decks()) % 3 == 0)
            Stock{{4, rules.relocation ? 0 : 1, rules.relocation ? 0 : 2}}.giveTo(rules);
        if (3 * (rules.decks() + rules.mines + rules.minesweepers) <= rules.area() &&
            !checkRules(rules))
            return rules;
    }
}

GameRecord placedGame(const Rules& rules, std::uint64_t seed) {
    Random random(seed);
    GameRecord record{.rules = rules, .first = random.below(2), .aimingSeed = seed};
    for (int player = 0; player < 2; ++player)
        record.fleets.push_back(toFleet(placeFleet(rules, Style::Uniform, random).layout));
    return record;
}

void playOut(GameRecord& record, Level level, const std::function<bool(const Game&)>& visit) {
    Game game = replay(record);
    while (visit(game) && game.pending()) {
        record.moves.push_back(decide(game.view(game.pending()->player), level, record.aimingSeed));
        if (game.apply(record.moves.back()))
            qFatal("the computer made an illegal move");
    }
}

std::optional<GameRecord> twinOf(const GameRecord& record, Random& random) {
    const Game game = replay(record);
    GameRecord twin = record;
    for (int attempt = 0; attempt < 60; ++attempt) {
        twin.fleets[1] = toFleet(placeFleet(record.rules, Style::Uniform, random).layout);
        bool same = false;
        refusalOf([&] { same = replay(twin).turns() == game.turns(); });
        if (same && twin.fleets != record.fleets)
            return twin;
    }
    return {};
}

Fleet classicFleet() {
    Fleet fleet;
    for (const char* ship : {"A1 B1 C1 D1", "F1 G1 H1", "A3 A4 A5", "C3 D3", "J3 J4", "F5 G5",
                             "A10", "C10", "E10", "G10"})
        fleet.ships.push_back(cells(ship));
    return fleet;
}

GameRecord gameWith(const Rules& rules, const Fleet& fleet) {
    return {.rules = rules, .fleets = {fleet, fleet}};
}

GameRecord classicGame() {
    return gameWith({}, classicFleet());
}

GameRecord dutchmanGame() {
    return gameWith(rulesFrom("{'preset':'flying-dutchman','size':10}"),
                    {{cells("A5 B5 C5 D5 E5")}});
}

void fillHistory(const QString& folder, const GameRecord& record, int games) {
    const History history(folder);
    HistoryEntry entry = history.index(history.keep(record), true);
    const QString id = entry.id;
    QByteArray index = contentsOf(folder + "/index-1.tsv");
    for (int game = 1; game < games; ++game) {
        entry.id = id + QString::number(game);
        QFile::copy(history.pathOf(id), history.pathOf(entry.id));
        // Each is noted when it ends, and again with its skill.
        index += ('\n' + entry.write()).repeated(2);
    }
    writeFile(folder + "/index-1.tsv", index);
}

std::pair<GameRecord, Fleet> tangledSheet() {
    const Rules rules{.width = 20,
                      .height = 20,
                      .ships = std::vector(25, 7),
                      .shapes = Shapes::Free,
                      .touching = Touching::Any};
    for (int seed = 0;; ++seed) {
        GameRecord record = againstComputer(placedGame(rules, seed));
        const Fleet fleet = std::exchange(record.fleets[0], {});
        const SheetReading read = readSheet(sheetOf(fleet), rules, {});
        record.onPaper[0] = true;
        record.moves = {{1, MoveKind::Resign}};
        record.inspected[0] = read.fleet;
        if (!read.sure)
            return {record, fleet};
    }
}

void letTimePass(std::chrono::milliseconds time) {
    if (stillTime)
        *stillTime += time;
    else
        QThread::msleep(time.count());
}

void finishBriefWork() {
    const auto idle = [] { return !hasWork(Lane::Disk) && !hasWork(Lane::Brief); };
    for (;; QThread::usleep(50)) {
        const bool done = idle();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (done && idle())
            return;
    }
}

void finishLongWork(bool thenHold) {
    static std::promise<void> gate;
    std::exchange(gate, {}).set_value();
    do
        finishBriefWork();
    while (hasWork(Lane::Long));
    // More than the lane has threads, so that all later work queues behind them.
    const std::shared_future opened = gate.get_future();
    for (int blocker = 0; thenHold && blocker < 16; ++blocker)
        runTask(
            Lane::Long, *QCoreApplication::instance(),
            [opened] {
                opened.wait();
                return true;
            },
            [](bool) {});
}

GameRecord againstComputer(GameRecord record, Level level) {
    record.seats[1].level = level;
    return record;
}

void keepToLoopback() {
    qputenv("SEABATTLE_LOOPBACK", "1");
    qputenv("SEABATTLE_PORT",
            QByteArray::number(10'000 + QCoreApplication::applicationPid() % 10'000));
}

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.code;
    }
    return {};
}

} // namespace seabattle::testing
