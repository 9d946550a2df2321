#include "record/event_json.h"
#include "rules/weapons.h"

namespace seabattle {
namespace {

constexpr std::array resultWords{"miss", "hit", "sunk", "mine", "minesweeper", "submarine"};
constexpr std::array disclosedWords{"ship", "mine"};

Cell readBoardCell(const Field& field, const Rules& rules) {
    const Cell cell = field.cell();
    if (!rules.onBoard(cell))
        field.refuse();
    return cell;
}

Cells readBoardCells(const Field& field, const Rules& rules) {
    Cells cells;
    for (const Field& item : field.list())
        cells.push_back(readBoardCell(item, rules));
    if (cells.empty() || CellSet(cells).size() != countOf(cells))
        field.refuse();
    return inReadingOrder(cells);
}

std::vector<int> readShips(const Field& field, const Rules& rules) {
    std::vector<int> ships;
    for (const Field& item : field.optionalList())
        ships.push_back(item.number(0, countOf(rules.ships) - 1));
    std::ranges::sort(ships);
    return ships;
}

Shot readShot(const Field& field, const Rules& rules) {
    Shot shot{.cell = readBoardCell(field["shot"], rules),
              .result = field["result"].word<Result>(resultWords),
              .dying = field["dying"].optionalFlag()};
    const bool sunk = shot.result == Result::Sunk;
    if (rules.report == Report::Outline && sunk)
        shot.outline = readBoardCells(field["cells"], rules);
    else if (sunk || (rules.report == Report::Named && shot.struckShip()))
        shot.ship = field["ship"].number(0, countOf(rules.ships) - 1);
    return shot;
}

Launch readTorpedo(const Field& field, const Rules& rules) {
    Launch launch{.weapon = Weapon::Torpedo};
    for (const Field& end : field.list())
        launch.cells.push_back(readBoardCell(end, rules));
    if (launch.cells.size() != 2 || !areEndsOfLine(rules, launch.cells[0], launch.cells[1]))
        field.refuse();
    return launch;
}

Event readEvent(const Field& field, const Rules& rules) {
    if (rules.hasWeapons() && field["sonar"].present())
        return Echo{.cell = readBoardCell(field["sonar"], rules),
                    .distance = field["distance"].number(0, limits::maxSide)};
    if (rules.hasWeapons() && field["bomb"].present())
        return Launch{.weapon = Weapon::Bomb, .cells = {readBoardCell(field["bomb"], rules)}};
    if (rules.hasWeapons() && field["torpedo"].present())
        return readTorpedo(field["torpedo"], rules);
    if (field["disclosed"].present())
        return Disclosure{.cell = readBoardCell(field["disclosed"], rules),
                          .mine = field["is"].word<bool>(disclosedWords)};
    if (rules.report != Report::Summary)
        return readShot(field, rules);
    return Salvo{.cells = readBoardCells(field["salvo"], rules),
                 .hits = readShips(field["hits"], rules),
                 .sunk = readShips(field["sunk"], rules)};
}

QJsonObject fieldsOf(const Shot& shot) {
    QJsonObject json{{"shot", toJson(shot.cell)}, {"result", wordFor(shot.result, resultWords)}};
    if (shot.ship)
        json["ship"] = *shot.ship;
    if (!shot.outline.empty())
        json["cells"] = toJson(shot.outline);
    if (shot.dying)
        json["dying"] = true;
    return json;
}

QJsonObject fieldsOf(const Salvo& salvo) {
    return {
        {"salvo", toJson(salvo.cells)}, {"hits", toJson(salvo.hits)}, {"sunk", toJson(salvo.sunk)}};
}

QJsonObject fieldsOf(const Echo& echo) {
    return {{"sonar", toJson(echo.cell)}, {"distance", echo.distance}};
}

QJsonObject fieldsOf(const Launch& launch) {
    if (launch.weapon == Weapon::Bomb)
        return {{"bomb", toJson(launch.cells.front())}};
    return {{"torpedo", toJson(launch.cells)}};
}

QJsonObject fieldsOf(const Disclosure& disclosure) {
    return {{"disclosed", toJson(disclosure.cell)},
            {"is", wordFor(disclosure.mine, disclosedWords)}};
}

} // namespace

Events readSeen(const Field& field, const Rules& rules) {
    Events events;
    for (const Field& item : field.list())
        events.push_back(readEvent(item, rules));
    return events;
}

Events readAnswer(const Field& field, const Rules& rules, int player) {
    Events events = readSeen(field, rules);
    for (Event& event : events)
        std::visit([player](auto& told) { told.board = player; }, event);
    return events;
}

QJsonObject toJson(const Event& event) {
    QJsonObject json = std::visit([](const auto& told) { return fieldsOf(told); }, event);
    json["board"] = boardOf(event);
    return json;
}

} // namespace seabattle
