#pragma once

#include "print/printout.h"
#include <QCoreApplication>

namespace seabattle {

/// Hands sheets to a printer.
class PrintJob {
    Q_DECLARE_TR_FUNCTIONS(PrintJob)

public:
    /// `done` is told why the printer did not take them, or nothing.
    static void send(const Printout& sheets, const PrintOptions& options, const QString& printer,
                     QObject& receiver, const std::function<void(const QString&)>& done);

private:
    static QString refusal() {
        return tr("The printer did not take them. Check it, or save a PDF.");
    }
};

} // namespace seabattle
