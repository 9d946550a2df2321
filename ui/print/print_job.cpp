#include "print/print_job.h"

#include "tasks/workers.h"

#ifdef Q_OS_UNIX
#include <QTemporaryFile>
#include <cups/cups.h>
#include <span>
#else
#include <QPrinter>
#include <QPrinterInfo>
#endif

namespace seabattle {

#ifdef Q_OS_UNIX

// Qt does not tell whether CUPS took a job, so the PDF goes to CUPS itself.
void PrintJob::send(const Printout& sheets, const PrintOptions& options, const QString& printer,
                    QObject& receiver, const std::function<void(const QString&)>& done) {
    runTask(
        Lane::Brief, receiver,
        [pdf = sheets.pdf(options), options, name = printer.section('/', 0, 0).toUtf8(),
         instance = printer.section('/', 1).toUtf8()] {
            QTemporaryFile file;
            if (!file.open() || file.write(pdf) != pdf.size() || !file.flush())
                return file.errorString();
            cups_option_t* wishes = nullptr;
            int count = 0;
            // "name/instance" is a printer with options that the user has saved, such as a tray.
            if (cups_dest_t* saved =
                    cupsGetNamedDest(CUPS_HTTP_DEFAULT, name.constData(),
                                     instance.isEmpty() ? nullptr : instance.constData())) {
                for (const cups_option_t& option : std::span(saved->options, saved->num_options))
                    count = cupsAddOption(option.name, option.value, count, &wishes);
                cupsFreeDests(1, saved);
            }
            count = cupsAddOption(CUPS_MEDIA, options.size == QPageSize::Letter ? "Letter" : "A4",
                                  count, &wishes);
            // The PDF already has a sheet for each player.
            count = cupsAddOption(CUPS_COPIES, "1", count, &wishes);
            // Each player needs a sheet of their own.
            count = cupsAddOption(CUPS_SIDES, CUPS_SIDES_ONE_SIDED, count, &wishes);
            if (options.blackAndWhite)
                count = cupsAddOption(CUPS_PRINT_COLOR_MODE, CUPS_PRINT_COLOR_MODE_MONOCHROME,
                                      count, &wishes);
            const int job =
                cupsPrintFile(name.constData(), QFile::encodeName(file.fileName()).constData(),
                              "Sea Battle", count, wishes);
            cupsFreeOptions(count, wishes);
            return job != 0 ? QString()
                            : refusal() + "\n\n" + QString::fromUtf8(cupsLastErrorString());
        },
        done);
}

#else

void PrintJob::send(const Printout& sheets, const PrintOptions& options, const QString& printer,
                    QObject& /*receiver*/, const std::function<void(const QString&)>& done) {
    QPrinter device(QPrinterInfo::printerInfo(printer), QPrinter::HighResolution);
    device.setFullPage(true);
    device.setDuplex(QPrinter::DuplexNone);
    device.setDocName("Sea Battle");
    done(sheets.print(device, options) ? QString() : refusal());
}

#endif

} // namespace seabattle
