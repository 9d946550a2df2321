#include "menus/ship_names_dialog.h"

#include "board/piece_tray.h"
#include <QLineEdit>

namespace seabattle {

ShipNamesDialog::ShipNamesDialog(Preferences& preferences, QWidget* parent)
    : GameDialog(tr("Name the ships"), parent) {
    using enum ShipClass;
    addText(tr("Give each kind of ship any name you like. An empty box keeps the usual one."));
    auto* grid = new QGridLayout;
    std::map<ShipClass, QLineEdit*> boxes;
    for (const auto& [shipClass, decks] : {std::pair{Battleship, 4},
                                           {Cruiser, 3},
                                           {Destroyer, 2},
                                           {TorpedoBoat, 1},
                                           {AircraftCarrier, 5},
                                           {Flagship, 6},
                                           {Submarine, 3},
                                           {Dutchman, 5}}) {
        auto* picture = new PieceTray(this);
        picture->setFixedSize(180, 34);
        picture->setLargestCell(28);
        picture->setItems(
            {{.decks = decks, .name = Names::usualNameOf(shipClass), .shipClass = shipClass}});
        auto* box = boxes[shipClass] = new QLineEdit(this);
        box->setObjectName("shipName" + QString::number(grid->count() / 2));
        limitLength(*box, longestName);
        box->setPlaceholderText(Names::usualNameOf(shipClass));
        box->setAccessibleName(box->placeholderText());
        if (const ShipNames& names = preferences.choices().*Choices::namesInUse();
            names.contains(shipClass))
            box->setText(names.at(shipClass));
        const int row = grid->rowCount();
        grid->addWidget(picture, row, 0);
        grid->addWidget(box, row, 1);
    }
    column().addLayout(grid, 1);
    addCommand(
        "keepNames", tr("Keep the names"),
        [this, boxes, &preferences] {
            preferences.change([&](Choices& choices) {
                ShipNames& names = choices.*Choices::namesInUse();
                names.clear();
                for (const auto& [shipClass, box] : boxes) {
                    if (const QString name = box->text().simplified(); !name.isEmpty())
                        names[shipClass] = name;
                }
            });
            accept();
        },
        Button::Kind::Primary);
    boxes.at(Battleship)->setFocus();
    openAt({580, 480});
}

} // namespace seabattle
