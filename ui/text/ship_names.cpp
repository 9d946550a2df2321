// What ships are called, in the theme in force and by the players' own choice.

#include "text/names.h"

namespace seabattle {

namespace {

bool namingStarships = false;
ShipNames ownShipNames;

} // namespace

void Names::useShips(bool starships, const ShipNames& ownNames) {
    namingStarships = starships;
    ownShipNames = ownNames;
}

QString Names::ofStarship(ShipClass shipClass) {
    return std::array{tr("mothership"), tr("star carrier"), tr("star carrier"),
                      tr("intergalactic missile ship"), tr("laser frigate"), tr("stealth scout"),
                      tr("troop transport"),
                      //: A small starship.
                      tr("fighter"), tr("ghost ship")}[static_cast<int>(shipClass)];
}

QString Names::of(ShipClass shipClass) {
    // The two kinds of carrier share the name that a player gives.
    const auto own =
        ownShipNames.find(shipClass == ShipClass::Carrier ? ShipClass::AircraftCarrier : shipClass);
    return own != ownShipNames.end() ? own->second : usualNameOf(shipClass);
}

QString Names::usualNameOf(ShipClass shipClass) {
    if (namingStarships)
        return ofStarship(shipClass);
    switch (shipClass) {
    case ShipClass::Flagship: return tr("flagship");
    case ShipClass::AircraftCarrier:
        return tr("aircraft carrier");
        //: An aircraft carrier.
    case ShipClass::Carrier: return tr("carrier");
    case ShipClass::Battleship: return tr("battleship");
    case ShipClass::Cruiser: return tr("cruiser");
    case ShipClass::Submarine: return tr("submarine");
    case ShipClass::Destroyer: return tr("destroyer");
    case ShipClass::TorpedoBoat: return tr("torpedo boat");
    case ShipClass::Dutchman: break;
    }
    return tr("Flying Dutchman");
}

QString Names::ofPiece(const Rules& rules, int index) {
    switch (emptyLayout(rules)[index].kind) {
        //: A sea mine.
    case PieceKind::Mine: return tr("mine");
    case PieceKind::Minesweeper: return tr("minesweeper");
    case PieceKind::Submarine: return of(ShipClass::Submarine);
    case PieceKind::Ship: break;
    }
    const std::vector<ShipClass> classes = shipClasses(rules);
    QString own = of(classes[index]);
    if (rules.report == Report::Outline)
        return own;
    std::set<ShipClass> namesakes(classes.begin(), classes.end());
    std::erase_if(namesakes, [&](ShipClass other) { return of(other) != own; });
    const auto sharesName = [&](ShipClass other) { return namesakes.contains(other); };
    if (std::ranges::count_if(classes, sharesName) == 1)
        return own;
    // No break between the name and its number.
    return own + QChar::Nbsp +
           QString::number(std::count_if(classes.begin(), classes.begin() + index + 1, sharesName));
}

QStringList Names::tagsOf(const Rules& rules) {
    QStringList beginnings;
    for (const ShipClass shipClass : shipClasses(rules)) {
        const QString name = shortened(of(shipClass), 3);
        beginnings << name.left(1).toUpper() + name.mid(1);
    }
    QStringList tags;
    for (const QString& beginning : beginnings)
        tags << beginning +
                    (beginnings.count(beginning) == 1
                         ? QString()
                         : QString::number(beginnings.first(tags.size() + 1).count(beginning)));
    return tags;
}

} // namespace seabattle
