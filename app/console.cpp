#include "console.h"

#include <cstdio>
#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace seabattle {

void usePlainStreams() {
#ifdef _WIN32
    // A program with a window is given no console, even when it is started from one.
    if (_fileno(stderr) < 0 && AttachConsole(ATTACH_PARENT_PROCESS)) {
        for (FILE* stream : {stdout, stderr})
            std::freopen("CONOUT$", "w", stream);
    }
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
#endif
}

bool errorsGoToATerminal() {
    return isatty(fileno(stderr)) != 0;
}

void tellAside(const QString& sentence) {
    std::cerr << (QCoreApplication::applicationName() + ": " + sentence).toStdString() << '\n';
}

void exitSaying(const QString& text, int status) {
    (status == 0 ? std::cout : std::cerr) << text.toStdString() << std::flush;
    std::_Exit(status);
}

void readArguments(QCommandLineParser& parser) {
    parser.addHelpOption();
    parser.addVersionOption();
    const QString name = QCoreApplication::applicationName();
    if (!parser.parse(QCoreApplication::arguments()))
        exitSaying(name + ": " + parser.errorText() + '\n', 1);
    if (parser.isSet("version"))
        exitSaying(name + ' ' + QCoreApplication::applicationVersion() + '\n', 0);
    if (parser.isSet("help"))
        exitSaying(parser.helpText(), 0);
    // Only Qt can list its own options.
    if (parser.isSet("help-all"))
        parser.process(QCoreApplication::arguments());
}

} // namespace seabattle
