<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>seabattle::StartScreen</name>
    <message numerus="yes">
        <source>about %n shot(s) each</source>
        <translation>
            <numerusform>about %n shot each</numerusform>
            <numerusform>about %n shots each</numerusform>
        </translation>
    </message>
</context>
</TS>
