// Pictures of the real window. Usage: screenshots FOLDER [LANGUAGE [WIDTH HEIGHT [THEME]]].
// With a language every screen is taken, and otherwise only those of the manual.

#include "support/tour.h"

#include <QApplication>

using namespace seabattle;
using namespace seabattle::testing;

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QStringList inManual{"start",       "victory",   "salvo",    "review",  "editor",
                               "paper-mines", "starships", "trophies", "friends", "two-pcs",
                               "weapons",     "puzzle",    "voyage"};
    WindowDriver driver({arguments.value(3, "1360").toInt(), arguments.value(4, "780").toInt()});
    driver.choose("language-" + arguments.value(2, "en"));
    driver.choose("theme" + arguments.value(5, "1"));
    tour(driver, [&](const QString& name) {
        const QImage window = driver.picture();
        if (arguments.size() > 2 || inManual.contains(name))
            (driver.dialog() != nullptr ? driver.dialog()->grab().toImage() : window)
                .save(arguments.value(1, ".") + '/' + name + ".png");
    });
}
