#include "voyage/missions.h"

#include "rules/presets.h"
#include "rules/weapons.h"

namespace seabattle {

namespace {

constexpr Goal finish{Goal::Kind::Finish};
constexpr Goal win{Goal::Kind::Win};
constexpr Goal noWaste{Goal::Kind::NoWaste};
constexpr Goal sureShot{Goal::Kind::SureShot};

constexpr Goal sink(int ships) {
    return {.kind = Goal::Kind::Sink, .number = ships};
}

constexpr Goal moves(Level level) {
    return {Goal::Kind::Moves, level};
}

constexpr Goal aim(Level level) {
    return {Goal::Kind::Aim, level};
}

constexpr Goal lasts(int shots) {
    return {.kind = Goal::Kind::Lasts, .number = shots};
}

constexpr Goal hints(int most) {
    return {.kind = Goal::Kind::Hints, .number = most};
}

Rules preset(const char* id) {
    return findPreset(id)->at(10);
}

} // namespace

const std::vector<Mission>& missions() {
    using enum Mission::Kind;
    using enum Level;
    static const std::vector<Mission> all{
        // Home Harbour
        {.id = "first-shots",
         .kind = Hunt,
         .title = QT_TRANSLATE_NOOP("Missions", "Fire!"),
         .brief =
             QT_TRANSLATE_NOOP("Missions", "My ships are hiding. Click the cell in the frame!"),
         .sketch = ".... .AA. ..o. +...",
         .rules = {.width = 4, .height = 4, .ships = {3, 2}},
         .goals = {finish, moves(CabinBoy), moves(Cadet)},
         .guided = true},
        {.id = "finishing",
         .kind = Position,
         .title = QT_TRANSLATE_NOOP("Missions", "Finish them off"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "Two ships are hit already. The rest of a ship lies right next to its hit."),
         .sketch = "..... ..+.. .+x+. ..+.. .....",
         .rules = {.width = 6, .height = 6, .ships = {4, 3}},
         .goals = {finish, moves(CabinBoy), moves(Captain)},
         .opening = {.wounded = 2, .misses = 6}},
        {.id = "border",
         .kind = Hunt,
         .title = QT_TRANSLATE_NOOP("Missions", "Ships never touch"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "All round a sunk ship there is only water. Save your shots for the other cells."),
         .sketch = "..... ----. -AA-. ----. ....+",
         .rules = {.width = 6, .height = 6, .ships = {3, 2, 2, 1}},
         .goals = {finish, moves(CabinBoy), moves(Mate)}},
        {.id = "counting",
         .kind = Puzzle,
         .title = QT_TRANSLATE_NOOP("Missions", "Count the cells"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "No shooting here! The numbers tell how many ship cells each row and column has."),
         .sketch = "aaa. .... b.cc ....",
         .rules = {.width = 6},
         .goals = {finish, hints(2), hints(0)}},
        {.id = "cabin-boy",
         .kind = Duel,
         .title = QT_TRANSLATE_NOOP("Missions", "A first battle"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions", "Now I fire back! Place your ships, and sink mine before I sink yours."),
         .sketch = "aaa.. ....o .x... ...b. o..b.",
         .rules = {.width = 7, .height = 7, .ships = {3, 3, 2, 2}},
         .goals = {sink(2), win, aim(Mate)}},

        // Mine Bay
        {.id = "gaps",
         .kind = Position,
         .title = QT_TRANSLATE_NOOP("Missions", "Too small to hide in"),
         .brief = QT_TRANSLATE_NOOP("Missions",
                                    "Only a long ship is left. Skip the gaps where it cannot fit."),
         .sketch = ".o.o. o.o.o **+** o.o.. .o..o",
         .rules = {.width = 7, .height = 7, .ships = {4, 2, 1}},
         .goals = {finish, moves(Cadet), noWaste},
         .opening = {.sunk = 2, .misses = 13}},
        {.id = "mines",
         .kind = Duel,
         .title = QT_TRANSLATE_NOOP("Missions", "Mind the mine"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions", "Each of us hides a mine. Whoever hits it must show one cell of a ship!"),
         .sketch = "..... .M... ..... ..aaa .....",
         .rules = preset("mines"),
         .goals = {sink(7), win, aim(Captain)}},
        {.id = "sonar",
         .kind = Hunt,
         .title = QT_TRANSLATE_NOOP("Missions", "Listen for the boats"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "Three little boats are hiding. Take the sonar from under the board: it tells how far the nearest is."),
         .sketch = "..... ....a ..2.. ..... .....",
         .rules = {.width = 8, .height = 8, .ships = {1, 1, 1}, .sonars = 12},
         .goals = {finish, moves(Cadet), moves(Captain)}},
        {.id = "hiding",
         .kind = Hiding,
         .title = QT_TRANSLATE_NOOP("Missions", "Hide and seek"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "You hide, and I seek. Ships at the edge show fewer empty cells when they sink."),
         .sketch = "aaa.b ....b ..... c.... c...d",
         .rules = {.width = 8, .height = 8, .ships = {4, 3, 3, 1, 1}},
         .goals = {finish, lasts(40), lasts(42)},
         .teaches = Style::Edge},
        {.id = "cadet",
         .kind = Duel,
         .title = QT_TRANSLATE_NOOP("Missions", "The minesweeper"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "Now we each have a minesweeper too. Whoever hits it must show one of their mines."),
         .sketch = ".M... ...W. ..... aaa.M .....",
         .rules =
             {.width = 8, .height = 8, .ships = {4, 3, 2, 2, 1}, .mines = 2, .minesweepers = 1},
         .goals = {sink(4), win, aim(Captain)}},

        // Thunder Rocks
        {.id = "diagonals",
         .kind = Hunt,
         .title = QT_TRANSLATE_NOOP("Missions", "Cast a net"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "Fire along every fourth slanting line. A long ship cannot slip between them."),
         .sketch = "...o. ..o.. axaa. o...o ...o.",
         .rules = {.width = 10, .height = 10, .ships = {4, 4, 4}},
         .goals = {finish, moves(Mate), aim(Captain)}},
        {.id = "long-ships",
         .kind = Puzzle,
         .title = QT_TRANSLATE_NOOP("Missions", "The long ship first"),
         .brief = QT_TRANSLATE_NOOP("Missions",
                                    "The longest ship fits in few places. Find those first."),
         .sketch = "aaaa. ..... b..c. b.... b.dd.",
         .rules = {.width = 6},
         .goals = {finish, hints(2), hints(0)},
         .difficulty = Difficulty::Medium},
        {.id = "milton-bradley",
         .kind = Duel,
         .title = QT_TRANSLATE_NOOP("Missions", "Side by side"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "Here ships may touch, and a hit gives no extra shot. But I tell you which ship you hit."),
         .sketch = "..... aaaa. .bbbc ....c .....",
         .rules = preset("milton-bradley"),
         .goals = {sink(3), win, aim(Captain)}},
        {.id = "bombs",
         .kind = Hunt,
         .title = QT_TRANSLATE_NOOP("Missions", "Bombs away"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "A bomb fires at several cells in one move. Drop it where the sea is wide open."),
         .sketch = "o.... ..... ..@.. ..... ....o",
         .rules = {.width = 10, .height = 10, .ships = {4, 3, 3, 2, 2}, .bombs = 4},
         .goals = {finish, moves(Mate), aim(Captain)}},
        {.id = "mate",
         .kind = Duel,
         .title = QT_TRANSLATE_NOOP("Missions", "Thunder of guns"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "We fire whole salvos. You hear which ships were hit, but not by which shot."),
         .sketch = "+.... ..+.. ....+ .+... ...+.",
         .rules = preset("salvo"),
         .goals = {sink(2), win, aim(Captain)}},

        // The Misty Sea
        {.id = "sure-cell",
         .kind = Position,
         .title = QT_TRANSLATE_NOOP("Missions", "It must be here"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "One cell is sure to hold a ship, however the ships lie. Think, and fire there first."),
         .sketch = "o..o. .oo.o **+** o.o.o .o.o.",
         .rules = {.width = 7, .height = 7, .ships = {5, 4}},
         .goals = {finish, sureShot, moves(Captain)},
         .opening = {.sure = true}},
        {.id = "submarine",
         .kind = Duel,
         .title = QT_TRANSLATE_NOOP("Missions", "Under the water"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "A submarine may hide right beside a ship. As it sinks, it fires back at the same cell."),
         .sketch = "..... .aaa. ...U. ..... b....",
         .rules = {.width = 8, .height = 8, .ships = {4, 3, 2, 2, 1}, .submarines = 1},
         .goals = {sink(4), win, aim(Captain)}},
        {.id = "bent-ships",
         .kind = Hunt,
         .title = QT_TRANSLATE_NOOP("Missions", "Round the corner"),
         .brief =
             QT_TRANSLATE_NOOP("Missions", "These ships can be bent. After a hit, try every side."),
         .sketch = "aa... .a... .a.b. ...bb .....",
         .rules = {.width = 8, .height = 8, .ships = {4, 4, 3, 3}, .shapes = Shapes::Bent},
         .goals = {finish, moves(Mate), aim(Captain)}},
        {.id = "perelman",
         .kind = Hiding,
         .title = QT_TRANSLATE_NOOP("Missions", "Perelman’s corner"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "Pack the long ships into one corner. That leaves a wide sea for the little boats."),
         .sketch = "aaa.. ..... bb... ....c ..d..",
         .rules = preset("classic"),
         .goals = {finish, lasts(58), lasts(61)},
         .teaches = Style::Perelman},
        {.id = "captain",
         .kind = Duel,
         .title = QT_TRANSLATE_NOOP("Missions", "The ghost ship"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "Each of us has one ghost ship. When it is hit, it may flee to another place!"),
         .sketch = ".x... ..... ..aa. ....a ...a.",
         .rules = preset("flying-dutchman"),
         .goals = {finish, win, aim(Captain)}},

        // Admiral's Fort
        {.id = "torpedoes",
         .kind = Hunt,
         .title = QT_TRANSLATE_NOOP("Missions", "Torpedo!"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "A torpedo runs along a whole row or column until it hits. Choose a long, open one."),
         .sketch = ".o... ..... >...a ....a ..o..",
         .rules = {.width = 10, .height = 10, .ships = {4, 3, 3, 2, 2}, .torpedoes = 4},
         .goals = {finish, moves(Mate), aim(Captain)}},
        {.id = "hard-puzzle",
         .kind = Puzzle,
         .title = QT_TRANSLATE_NOOP("Missions", "By thought alone"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "When nothing is plain, try each way in your head. Keep what they have in common."),
         .sketch = "a.bbb a.... ...c. dd... ....e",
         .rules = {.width = 6},
         .goals = {finish, hints(2), hints(0)},
         .difficulty = Difficulty::Hard},
        {.id = "open-sea",
         .kind = Hunt,
         .title = QT_TRANSLATE_NOOP("Missions", "The open sea"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions", "A great sea, and every weapon. Save the sonar for the smallest boats."),
         .sketch = "o....... ....2... ........ .AAA.... ......o. ..o..... .....@.. ........",
         .rules = withWeapons(findPreset("classic")->at(15)),
         .goals = {finish, moves(Mate), moves(Captain)}},
        {.id = "endgame",
         .kind = Position,
         .title = QT_TRANSLATE_NOOP("Missions", "Every shot counts"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "I leave you a battle half fought. Fire where the ships have the most room."),
         .sketch = "AA-.o ---.. o.*.. .*+*. o.*.o",
         .rules = preset("classic"),
         .goals = {finish, noWaste, aim(Captain)},
         .opening = {.wounded = 1, .sunk = 5, .misses = 14}},
        {.id = "admiral",
         .kind = Duel,
         .title = QT_TRANSLATE_NOOP("Missions", "A fair fight"),
         .brief = QT_TRANSLATE_NOOP(
             "Missions",
             "The classic rules, and no help for either of us. Show me all that you have learnt."),
         .sketch = "aaaa. ..... o.x.b ....b CC-..",
         .rules = preset("classic"),
         .goals = {sink(7), win, aim(Captain)}},
    };
    return all;
}

const Mission* findMission(const QString& id) {
    const auto found = std::ranges::find(missions(), id, &Mission::id);
    return found == missions().end() ? nullptr : &*found;
}

int Mission::index() const {
    return static_cast<int>(this - missions().data());
}

Level Mission::host() const {
    return levelsByStrength[index() / missionsOnIsland];
}

} // namespace seabattle
