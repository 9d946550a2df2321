<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CellWords</name>
    <message numerus="yes">
        <source>sunk ship of %n deck(s)</source>
        <translation>
            <numerusform>sunk ship of %n deck</numerusform>
            <numerusform>sunk ship of %n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ship of %n deck(s)</source>
        <translation>
            <numerusform>ship of %n deck</numerusform>
            <numerusform>ship of %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>Try %1: it is on diagonals that no ship of %n deck(s) can slip between (%2).</source>
        <translation>
            <numerusform>Try %1: it is on diagonals that no ship of %n deck can slip between (%2).</numerusform>
            <numerusform>Try %1: it is on diagonals that no ship of %n decks can slip between (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a hit, finish that ship. You left %1 for %n turn(s).</source>
        <translation>
            <numerusform>After a hit, finish that ship. You left %1 for %n turn.</numerusform>
            <numerusform>After a hit, finish that ship. You left %1 for %n turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>Your turn: a salvo of %n shot(s).</source>
        <translation>
            <numerusform>Your turn: a salvo of %n shot.</numerusform>
            <numerusform>Your turn: a salvo of %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, your turn: a salvo of %n shot(s).</source>
        <translation>
            <numerusform>%1, your turn: a salvo of %n shot.</numerusform>
            <numerusform>%1, your turn: a salvo of %n shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaperText</name>
    <message numerus="yes">
        <source>The sheet contradicts %n answer(s).</source>
        <translation>
            <numerusform>The sheet contradicts %n answer.</numerusform>
            <numerusform>The sheet contradicts %n answers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlacingAdvice</name>
    <message numerus="yes">
        <source>Take a shape, or click cells to draw the ship: %n deck(s) to go.</source>
        <translation>
            <numerusform>Take a shape, or click cells to draw the ship: %n deck to go.</numerusform>
            <numerusform>Take a shape, or click cells to draw the ship: %n decks to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message numerus="yes">
        <source>%1 × ship of %n deck(s)</source>
        <translation>
            <numerusform>%1 × ship of %n deck</numerusform>
            <numerusform>%1 × ship of %n decks</numerusform>
        </translation>
    </message>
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
    <name>seabattle::ChallengeDialog</name>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>You sank it in %n shot.</numerusform>
            <numerusform>You sank it in %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The score to beat is %n shot(s).</source>
        <translation>
            <numerusform>The score to beat is %n shot.</numerusform>
            <numerusform>The score to beat is %n shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::EndingCard</name>
    <message numerus="yes">
        <source>%n star(s) out of three</source>
        <translation>
            <numerusform>%n star out of three</numerusform>
            <numerusform>%n stars out of three</numerusform>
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
        <translation>
            <numerusform>%n shot. Your best is %1.</numerusform>
            <numerusform>%n shots. Your best is %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::FavouritesDialog</name>
    <message numerus="yes">
        <source>%n kept layout(s) cannot be read.</source>
        <translation>
            <numerusform>%n kept layout cannot be read.</numerusform>
            <numerusform>%n kept layouts cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::GameList</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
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
    <name>seabattle::LearnDialog</name>
    <message numerus="yes">
        <source>Do not fire at random. A ship of four cells cannot slip between every fourth diagonal, so %n shot(s) in this pattern must hit it.</source>
        <translation>
            <numerusform>Do not fire at random. A ship of four cells cannot slip between every fourth diagonal, so %n shot in this pattern must hit it.</numerusform>
            <numerusform>Do not fire at random. A ship of four cells cannot slip between every fourth diagonal, so %n shots in this pattern must hit it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean shots to sink a fleet, in %n game(s): %1 at random, %2 along the diagonals.</source>
        <translation>
            <numerusform>Mean shots to sink a fleet, in %n game: %1 at random, %2 along the diagonals.</numerusform>
            <numerusform>Mean shots to sink a fleet, in %n games: %1 at random, %2 along the diagonals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captain’s mean shots to sink a fleet, in %n game(s): %1 for a random layout, %2 for Perelman’s.</source>
        <translation>
            <numerusform>Captain’s mean shots to sink a fleet, in %n game: %1 for a random layout, %2 for Perelman’s.</numerusform>
            <numerusform>Captain’s mean shots to sink a fleet, in %n games: %1 for a random layout, %2 for Perelman’s.</numerusform>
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
    <name>seabattle::RatingDialog</name>
    <message numerus="yes">
        <source>Each is the average of %n game(s). After ± comes its standard error.</source>
        <translation>
            <numerusform>Each is the average of %n game. After ± comes its standard error.</numerusform>
            <numerusform>Each is the average of %n games. After ± comes its standard error.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::RulesForm</name>
    <message numerus="yes">
        <source>Ships of %n deck(s)</source>
        <translation>
            <numerusform>Ships of %n deck</numerusform>
            <numerusform>Ships of %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seabattle::StartHeader</name>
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
        <source>Best on %1: %n shot(s)</source>
        <translation>
            <numerusform>Best on %1: %n shot</numerusform>
            <numerusform>Best on %1: %n shots</numerusform>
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
</context>
</TS>
