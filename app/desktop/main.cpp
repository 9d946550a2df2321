#include "main_window.h"
#include "theme/paper.h"
#include "theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

using namespace seabattle;

namespace {

/// Exits for --help, --version or a mistake. Returns the file to open, if any.
QString readCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Sea Battle: the paper game, against the computer or for two.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", "A saved game to open.", "[file]");
    parser.process(arguments);
    if (parser.positionalArguments().size() > 1)
        parser.showHelp(2);
    return parser.positionalArguments().value(0);
}

bool asksForText(std::string_view argument) {
    return contains(std::array{"-h", "--help", "--help-all", "-v", "--version"}, argument);
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setApplicationName("seabattle");
    QCoreApplication::setApplicationVersion(SEABATTLE_VERSION);
    if (std::any_of(argv + 1, argv + argc, asksForText)) {
        // These must work with no display.
        const QCoreApplication console(argc, argv);
        readCommandLine(QCoreApplication::arguments());
    }

    QApplication application(argc, argv);
    const QString file = readCommandLine(QApplication::arguments());
    theme::apply(application);
    QApplication::setWindowIcon(applicationIcon());
    Preferences preferences;
    MainWindow window(preferences,
                      QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    window.show();
    if (!file.isEmpty())
        window.openFile(file);
    return QApplication::exec();
}
