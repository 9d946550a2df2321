#pragma once

#include "engine/placement/placement.h"
#include "puzzle/step.h"
#include "record/labels.h"
#include "rules/presets.h"
#include "rules/variants.h"
#include "session/seating.h"
#include "storage/history_entry.h"
#include <map>

namespace seabattle {

using ShipNames = std::map<ShipClass, QString>;

/// What things and players are called, in the current language.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString of(const Preset& preset);
    static QString of(const Variant& variant);
    static QString of(Level level);
    static QString of(Style style);
    static QString of(Weapon weapon);
    static QString of(Difficulty difficulty);
    /// Such as "2 bombs".
    static QString ofWeapons(Weapon weapon, int count);
    /// Such as "sonar: 3 steps".
    static QString ofEcho(int distance);
    /// A cell, or a torpedo's two ends.
    static QString ofAim(const Cells& aim, const Labels& labels);
    /// A few words on how a level plays.
    static QString about(Level level);
    /// Such as "Easy".
    static QString difficultyOf(Level level);
    static QString about(const Variant& variant);
    /// What is special about a preset, in a few words.
    static QString about(const Preset& preset);

    /// Such as "Classic · 10×10".
    /// `title` is the players' own name for the rules, if they have one.
    static QString ofGame(const Rules& rules, const QString& title = {});
    /// By the id of a preset or a variant; any other is house rules.
    static QString ofRules(const QString& id);
    static QString ofRules(const HistoryEntry& entry);
    static QString ofSize(int width, int height);
    /// By its index in a Layout. Ships that share a name are numbered where reports name ships.
    static QString ofPiece(const Rules& rules, int index);

    /// What a player calls out to the shooter, such as "Miss!".
    static QString callFor(Result result);

    static QString ofPlayer(const Seating& seats, int player);
    /// The same name in the form that the language gives the subject of a sentence.
    static QString asSubject(const Seating& seats, int player);
    /// A few signs for each ship, which begin its name and tell it from the others.
    static QStringList tagsOf(const Rules& rules);
    static QString ofFleet(const Seating& seats, int player);
    static QString ofUnnamed(int player);
    /// For a player who gave no name, and has no seat now.
    static QString ofNameless();

    /// What a ship is called in the present theme before any child has changed it.
    static QString usualNameOf(ShipClass shipClass);
    /// From now on ships are starships or sea ships, with these names where there are any.
    static void useShips(bool starships, const ShipNames& ownNames);

private:
    static QString of(ShipClass shipClass);
    static QString armed(const QString& game, bool weapons);
    static QString ofStarship(ShipClass shipClass);
};

} // namespace seabattle
