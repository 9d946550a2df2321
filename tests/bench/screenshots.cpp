// Pictures of the real window. Usage: screenshots FOLDER [LANGUAGE [WIDTH HEIGHT [THEME]]].
// With a language every screen is taken, and otherwise only those of the manual.

#include "support/tour.h"

#include <QApplication>

using namespace seabattle;
using namespace seabattle::testing;

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QStringList inManual{"classic", "salvo", "review", "editor", "paper-mines", "starships"};
    Desk desk({arguments.value(3, "1360").toInt(), arguments.value(4, "780").toInt()});
    desk.choose("language-" + arguments.value(2, "en"));
    desk.choose("theme" + arguments.value(5, "1"));
    tour(desk, [&](const QString& name) {
        const QImage window = desk.picture();
        if (arguments.size() > 2 || inManual.contains(name))
            (desk.dialog() != nullptr ? desk.dialog()->grab().toImage() : window)
                .save(arguments.value(1, ".") + '/' + name + ".png");
    });
}
