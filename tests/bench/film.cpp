// Records a sinking frame by frame, at 25 frames a second. Usage: film FOLDER [THEME]
#include "effects/effects_layer.h"
#include "support/window_driver.h"

#include <QApplication>

using namespace seabattle;
using namespace seabattle::testing;

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2)
        return 2;
    GameRecord record = againstComputer(placedGame({}, 5), Level::Captain);
    record.seats[0].name = "Anahit";
    playOut(record, Level::Mate, [&](const Game& game) {
        return record.moves.size() < 14 || game.pending()->player != 0;
    });
    const Waters target = *replay(record).openView().waters[1];
    const Piece ship = *std::ranges::find_if(target.layout(), [&](const Piece& piece) {
        return piece.decks < 4 && (CellSet(piece.cells) & target.fired()).empty();
    });

    WindowDriver driver;
    driver.choose("pace2");
    driver.choose("theme" + arguments.value(2, "1"));
    driver.open(record);
    driver.moveTo({5, 100});
    EffectsLayer& layer = *driver.window().findChild<EffectsLayer*>();
    int frame = 0;
    for (const Cell cell : ship.cells) {
        driver.host().commands()->play({0, MoveKind::Fire, {cell}});
        for (int time = 0; layer.playing(); time += 40) {
            layer.seek(time);
            driver.picture().save(
                QString::asprintf("%s/%03d.png", qPrintable(arguments[1]), frame++), nullptr, 90);
        }
    }
}
