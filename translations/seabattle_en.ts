<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CellWords</name>
    <message numerus="yes">
        <source>sunk ship of %n cell(s)</source>
        <translation>
            <numerusform>sunk ship of %n cell</numerusform>
            <numerusform>sunk ship of %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ship of %n cell(s)</source>
        <translation>
            <numerusform>ship of %n cell</numerusform>
            <numerusform>ship of %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChallengeText</name>
    <message numerus="yes">
        <source>The score to beat is %n shot(s).</source>
        <translation>
            <numerusform>The score to beat is %n shot.</numerusform>
            <numerusform>The score to beat is %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>You sank it in %n shot.</numerusform>
            <numerusform>You sank it in %n shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>Try %1: firing along these slanting lines must find a ship of %n cell(s) (%2 chance).</source>
        <extracomment>%1 is a cell, such as B7. %2 is a percentage.</extracomment>
        <translation>
            <numerusform>Try %1: firing along these slanting lines must find a ship of %n cell (%2 chance).</numerusform>
            <numerusform>Try %1: firing along these slanting lines must find a ship of %n cells (%2 chance).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A random fleet would last about %n shot(s) longer.</source>
        <translation>
            <numerusform>A random fleet would last about %n shot longer.</numerusform>
            <numerusform>A random fleet would last about %n shots longer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Misses like that cost you about %n shot(s).</source>
        <translation>
            <numerusform>Misses like that cost you about %n shot.</numerusform>
            <numerusform>Misses like that cost you about %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop a bomb on %1: in one move it tries %n cell(s) where a ship can be.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>Drop a bomb on %1: in one move it tries %n cell where a ship can be.</numerusform>
            <numerusform>Drop a bomb on %1: in one move it tries %n cells where a ship can be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send a torpedo %1: its way has %n cell(s) where a ship can be.</source>
        <extracomment>%1 is where it starts and ends, such as A5→J5.</extracomment>
        <translation>
            <numerusform>Send a torpedo %1: its way has %n cell where a ship can be.</numerusform>
            <numerusform>Send a torpedo %1: its way has %n cells where a ship can be.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Endpoint</name>
    <message numerus="yes">
        <source>A game can use at most %n relay(s).</source>
        <translation>
            <numerusform>A game can use at most %n relay.</numerusform>
            <numerusform>A game can use at most %n relays.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetText</name>
    <message numerus="yes">
        <source>The ship at %1 has %n cell(s), and the fleet has no such ship left.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>The ship at %1 has %n cell, and the fleet has no such ship left.</numerusform>
            <numerusform>The ship at %1 has %n cells, and the fleet has no such ship left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ship of %n cell(s) is missing.</source>
        <translation>
            <numerusform>A ship of %n cell is missing.</numerusform>
            <numerusform>A ship of %n cells is missing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message numerus="yes">
        <source>%n sonar(s)</source>
        <translation>
            <numerusform>%n sonar</numerusform>
            <numerusform>%n sonars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n bomb</numerusform>
            <numerusform>%n bombs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n torpedo(es)</source>
        <translation>
            <numerusform>%n torpedo</numerusform>
            <numerusform>%n torpedoes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sonar: %n step(s)</source>
        <translation>
            <numerusform>sonar: %n step</numerusform>
            <numerusform>sonar: %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <extracomment>%1 is a ship that one salvo hit more than once.</extracomment>
        <translation>
            <numerusform>%1 (%n time)</numerusform>
            <numerusform>%1 (%n times)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) hit</source>
        <translation>
            <numerusform>%n ship hit</numerusform>
            <numerusform>%n ships hit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n cell(s).</source>
        <translation>
            <numerusform>Choose %n cell.</numerusform>
            <numerusform>Choose %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, choose %n cell(s).</source>
        <extracomment>%1 is the name of the player who is spoken to.</extracomment>
        <translation>
            <numerusform>%1, choose %n cell.</numerusform>
            <numerusform>%1, choose %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message numerus="yes">
        <source>%n answer(s) did not match the sheet.</source>
        <translation>
            <numerusform>%n answer did not match the sheet.</numerusform>
            <numerusform>%n answers did not match the sheet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlacingAdvice</name>
    <message numerus="yes">
        <source>Take a shape, or click cells to draw the ship: %n cell(s) to go.</source>
        <translation>
            <numerusform>Take a shape, or click cells to draw the ship: %n cell to go.</numerusform>
            <numerusform>Take a shape, or click cells to draw the ship: %n cells to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Where can a ship of %n cell(s) go?</source>
        <translation>
            <numerusform>Where can a ship of %n cell go?</numerusform>
            <numerusform>Where can a ship of %n cells go?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more ship cell(s), and has just that many blank cells.</source>
        <translation>
            <numerusform>It needs %n more ship cell, and has just that many blank cells.</numerusform>
            <numerusform>It needs %n more ship cells, and has just that many blank cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more ship cell(s). A ship at %1 would turn too many of its blank cells into water.</source>
        <extracomment>%1 is a cell, such as B7.</extracomment>
        <translation>
            <numerusform>It needs %n more ship cell. A ship at %1 would turn too many of its blank cells into water.</numerusform>
            <numerusform>It needs %n more ship cells. A ship at %1 would turn too many of its blank cells into water.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The columns can give them just that many, so each must give all that it can.</source>
        <translation>
            <numerusform>They need %n more ship cell. The columns can give them just that many, so each must give all that it can.</numerusform>
            <numerusform>They need %n more ship cells. The columns can give them just that many, so each must give all that it can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The rows can give them just that many, so each must give all that it can.</source>
        <translation>
            <numerusform>They need %n more ship cell. The rows can give them just that many, so each must give all that it can.</numerusform>
            <numerusform>They need %n more ship cells. The rows can give them just that many, so each must give all that it can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The columns have just that many that fit nowhere else, so there is room for no others.</source>
        <translation>
            <numerusform>They need %n more ship cell. The columns have just that many that fit nowhere else, so there is room for no others.</numerusform>
            <numerusform>They need %n more ship cells. The columns have just that many that fit nowhere else, so there is room for no others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They need %n more ship cell(s). The rows have just that many that fit nowhere else, so there is room for no others.</source>
        <translation>
            <numerusform>They need %n more ship cell. The rows have just that many that fit nowhere else, so there is room for no others.</numerusform>
            <numerusform>They need %n more ship cells. The rows have just that many that fit nowhere else, so there is room for no others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be filled in only %n way(s) with room left for the rest. See what is always the same.</source>
        <translation>
            <numerusform>It can be filled in only %n way with room left for the rest. See what is always the same.</numerusform>
            <numerusform>It can be filled in only %n ways with room left for the rest. See what is always the same.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ships of this length and longer can lie in only %n way(s) with room left for the rest. See what is always the same.</source>
        <translation>
            <numerusform>The ships of this length and longer can lie in only %n way with room left for the rest. See what is always the same.</numerusform>
            <numerusform>The ships of this length and longer can lie in only %n ways with room left for the rest. See what is always the same.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n place(s) left. See what is always the same.</source>
        <translation>
            <numerusform>It has only %n place left. See what is always the same.</numerusform>
            <numerusform>It has only %n places left. See what is always the same.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no room for the ships of %n cell(s).</source>
        <translation>
            <numerusform>There is no room for the ships of %n cell.</numerusform>
            <numerusform>There is no room for the ships of %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fleet has %n cell(s).</source>
        <translation>
            <numerusform>The fleet has %n cell.</numerusform>
            <numerusform>The fleet has %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mine</numerusform>
            <numerusform>%n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minesweeper(s)</source>
        <translation>
            <numerusform>%n minesweeper</numerusform>
            <numerusform>%n minesweepers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n submarine(s)</source>
        <translation>
            <numerusform>%n submarine</numerusform>
            <numerusform>%n submarines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You fire %n shot(s) a turn, hit or miss.</source>
        <translation>
            <numerusform>You fire %n shot a turn, hit or miss.</numerusform>
            <numerusform>You fire %n shots a turn, hit or miss.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) of length %1</source>
        <extracomment>%1 is a number of cells. In a list of what each player hides.</extracomment>
        <translation>
            <numerusform>%n ship of length %1</numerusform>
            <numerusform>%n ships of length %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tactics</name>
    <message numerus="yes">
        <source>This takes %n shot(s) at most.</source>
        <translation>
            <numerusform>This takes %n shot at most.</numerusform>
            <numerusform>This takes %n shots at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VoiceText</name>
    <message numerus="yes">
        <source>%1 calls %n shot(s). Click them on your board.</source>
        <extracomment>%1 is a name, as the subject.</extracomment>
        <translation>
            <numerusform>%1 calls %n shot. Click them on your board.</numerusform>
            <numerusform>%1 calls %n shots. Click them on your board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VoyageText</name>
    <message numerus="yes">
        <source>Sink at least %n ship(s)</source>
        <translation>
            <numerusform>Sink at least %n ship</numerusform>
            <numerusform>Sink at least %n ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n move(s)</source>
        <translation>
            <numerusform>Take at most %n move</numerusform>
            <numerusform>Take at most %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last at least %n shot(s) on average</source>
        <translation>
            <numerusform>Last at least %n shot on average</numerusform>
            <numerusform>Last at least %n shots on average</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n hint(s)</source>
        <translation>
            <numerusform>Take at most %n hint</numerusform>
            <numerusform>Take at most %n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::Aiming</name>
    <message numerus="yes">
        <source>Pick %n more cell(s) first.</source>
        <translation>
            <numerusform>Pick %n more cell first.</numerusform>
            <numerusform>Pick %n more cells first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n shot(s) too many.</source>
        <translation>
            <numerusform>That is %n shot too many.</numerusform>
            <numerusform>That is %n shots too many.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::AnswerPad</name>
    <message numerus="yes">
        <source>Answer: %n hit(s)</source>
        <translation>
            <numerusform>Answer: %n hit</numerusform>
            <numerusform>Answer: %n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::EndingCard</name>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n star out of three.</numerusform>
            <numerusform>%n stars out of three.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::EndingPanel</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): your best yet!</source>
        <translation>
            <numerusform>%n shot: your best yet!</numerusform>
            <numerusform>%n shots: your best yet!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s). Your best is %1.</source>
        <extracomment>%1 is a number of shots.</extracomment>
        <translation>
            <numerusform>%n shot. Your best is %1.</numerusform>
            <numerusform>%n shots. Your best is %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::ErrandPanel</name>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n star out of three.</numerusform>
            <numerusform>%n stars out of three.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::FavouritesDialog</name>
    <message numerus="yes">
        <source>%n kept fleet(s) cannot be read.</source>
        <translation>
            <numerusform>%n kept fleet cannot be read.</numerusform>
            <numerusform>%n kept fleets cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::HistoryDialog</name>
    <message numerus="yes">
        <source>%n game(s).</source>
        <translation>
            <numerusform>%n game.</numerusform>
            <numerusform>%n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history cannot be read.</source>
        <translation>
            <numerusform>%n game in the history cannot be read.</numerusform>
            <numerusform>%n games in the history cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::MemoryRow</name>
    <message numerus="yes">
        <source>Admiral remembers %n fleet(s) under this name.</source>
        <translation>
            <numerusform>Admiral remembers %n fleet under this name.</numerusform>
            <numerusform>Admiral remembers %n fleets under this name.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::Nameplate</name>
    <message numerus="yes">
        <source>%n ship(s) left</source>
        <translation>
            <numerusform>%n ship left</numerusform>
            <numerusform>%n ships left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::PieceTray</name>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <extracomment>%1 is a ship&apos;s name. The number is its length.</extracomment>
        <translation>
            <numerusform>%1 of %n cell</numerusform>
            <numerusform>%1 of %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::PlayerChip</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medal</numerusform>
            <numerusform>%n medals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::PuzzlesPage</name>
    <message numerus="yes">
        <source>It took you %1, with %n hint(s).</source>
        <extracomment>%1 is a time, such as 3:07.</extracomment>
        <translation>
            <numerusform>It took you %1, with %n hint.</numerusform>
            <numerusform>It took you %1, with %n hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n puzzle solved</numerusform>
            <numerusform>%n puzzles solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::RatingDialog</name>
    <message numerus="yes">
        <source>This fleet lasts about %n shot(s).</source>
        <translation>
            <numerusform>This fleet lasts about %n shot.</numerusform>
            <numerusform>This fleet lasts about %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A random one lasts about %n shot(s).</source>
        <translation>
            <numerusform>A random one lasts about %n shot.</numerusform>
            <numerusform>A random one lasts about %n shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::RulesForm</name>
    <message numerus="yes">
        <source>Ships of %n cell(s)</source>
        <translation>
            <numerusform>Ships of %n cell</numerusform>
            <numerusform>Ships of %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::SheetScreen</name>
    <message numerus="yes">
        <source>The rules ask for %n more cell(s).</source>
        <translation>
            <numerusform>The rules ask for %n more cell.</numerusform>
            <numerusform>The rules ask for %n more cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s) too many.</source>
        <translation>
            <numerusform>That is %n cell too many.</numerusform>
            <numerusform>That is %n cells too many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have chosen %n cell(s).</source>
        <translation>
            <numerusform>You have chosen %n cell.</numerusform>
            <numerusform>You have chosen %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::ShipHitsModel</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::StartScreen</name>
    <message numerus="yes">
        <source>about %n shot(s) each</source>
        <translation>
            <numerusform>about %n shot each</numerusform>
            <numerusform>about %n shots each</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::TrophyShelf</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medal</numerusform>
            <numerusform>%n medals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::TurnsAdvice</name>
    <message numerus="yes">
        <source>This game takes about %n turn(s) each.</source>
        <translation>
            <numerusform>This game takes about %n turn each.</numerusform>
            <numerusform>This game takes about %n turns each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Salvo takes about %n turn(s), which suits a friend far away.</source>
        <translation>
            <numerusform>Salvo takes about %n turn, which suits a friend far away.</numerusform>
            <numerusform>Salvo takes about %n turns, which suits a friend far away.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::VoyageMap</name>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n star out of three.</numerusform>
            <numerusform>%n stars out of three.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::VoyagePage</name>
    <message numerus="yes">
        <source>%n star(s) out of three.</source>
        <translation>
            <numerusform>%n star out of three.</numerusform>
            <numerusform>%n stars out of three.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::WeaponBar</name>
    <message numerus="yes">
        <source>%n left</source>
        <comment>of a weapon</comment>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
</TS>
