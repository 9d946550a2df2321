#include "console.h"
#include "desktop/printing.h"
#include "shell/main_window.h"
#include "theme/page_art.h"
#include "theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

#ifdef SEABATTLE_PORTAL
#include "desktop/desktop_portal.h"
#endif

using namespace seabattle;

namespace {

/// Exits for --help, --version or a mistake.
void readCommandLine(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        "Sea Battle: the paper game, against the computer or for two.");
    addPrintingOptions(parser);
    parser.addPositionalArgument("file", "A saved game to open, or a friend's link.",
                                 "[file|link]");
    readArguments(parser);
    if (parser.positionalArguments().size() > 1)
        exitSaying(parser.helpText(), 2);
}

bool isInvitation(const QString& argument) {
    const auto read = Attempt<Invitation>::of([&] { return Invitation::read(argument); });
    return !QFile::exists(argument) &&
           (argument.contains(QRegularExpression("^seabattle[+a-z]*://")) ||
            (read.value && !read.value->ticket.isEmpty()));
}

bool asksForText(std::string_view argument) {
    return contains(std::array{"-h", "--help", "--help-all", "-v", "--version"}, argument);
}

bool asksForSheets(std::string_view argument) {
    return argument.starts_with("--print-sheets");
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setApplicationName("seabattle");
    QCoreApplication::setApplicationVersion(SEABATTLE_VERSION);
    QCommandLineParser parser;
    const bool text = std::any_of(argv + 1, argv + argc, asksForText);
    const bool sheets = std::any_of(argv + 1, argv + argc, asksForSheets);
    if (text || sheets)
        usePlainStreams();
    if (text) {
        // These must work with no display.
        const QCoreApplication console(argc, argv);
        readCommandLine(parser);
    }
#ifndef Q_OS_WIN // There is always a display, and only its platform knows the system's fonts.
    if (sheets)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif

    QApplication application(argc, argv);
    readCommandLine(parser);
    theme::apply(application);
    if (parser.isSet("print-sheets"))
        return printSheets(parser);
    const QString file = parser.positionalArguments().value(0);
    QApplication::setWindowIcon(applicationIcon());
    QApplication::setDesktopFileName("seabattle");
#ifdef Q_OS_WIN
    const QSettings look(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    theme::setDesktopsWish(!look.value("AppsUseLightTheme", true).toBool());
    const QSettings contrast(R"(HKEY_CURRENT_USER\Control Panel\Accessibility\HighContrast)",
                             QSettings::NativeFormat);
    theme::setDesktopsWishForContrast((contrast.value("Flags").toUInt() & 1U) != 0);
#endif
    Preferences preferences;
#ifdef SEABATTLE_PORTAL
    const DesktopPortal portal(preferences);
#endif
    GameHost host(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    MainWindow window(host, preferences);
    window.show();
    if (isInvitation(file))
        window.proposeInvitation(file);
    else if (!file.isEmpty())
        host.openFile(file.startsWith("file://") ? QUrl(file).toLocalFile() : file);
    return QApplication::exec();
}
