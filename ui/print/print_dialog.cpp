#include "print/print_dialog.h"

#include "widgets/dialogs.h"
#include "widgets/file_chooser.h"
#include <QComboBox>
#include <QPrinter>
#include <QPrinterInfo>

namespace seabattle {

namespace {

/// What the dialog needs beside its preview.
constexpr int heightOfControls = 160;

} // namespace

PrintDialog::PrintDialog(Sheets sheets, Preferences& preferences, QWidget* parent)
    : GameDialog(tr("Print sheets"), parent),
      m_sheets(std::move(sheets)),
      m_size(new QComboBox(this)),
      m_printers(new QComboBox(this)),
      m_preview(plainLabel(this, 15)) {
    addText(tr("A sheet for each of two players, under the rules now chosen."));
    m_size->setObjectName("paperSize");
    m_size->setAccessibleName(tr("Paper size"));
    m_size->addItems({"A4", "Letter"});
    m_size->setCurrentIndex(Sheets::usualSize() == QPageSize::A4 ? 0 : 1);
    m_printers->setAccessibleName(tr("Printer"));
    m_printers->addItems(QPrinterInfo::availablePrinterNames());
    m_printers->setCurrentText(QPrinterInfo::defaultPrinterName());
    const bool canPrint = m_printers->count() > 0;
    if (!canPrint)
        m_printers->addItem(tr("No printer was found"));
    m_printers->setEnabled(canPrint);
    m_preview->setAlignment(Qt::AlignCenter);

    auto* row = new QHBoxLayout;
    row->addWidget(m_size, 1);
    row->addWidget(m_printers, 3);
    column().addLayout(row);
    column().addWidget(m_preview, 1);
    addCommand("savePdf", tr("Save as PDF…"), [this, &preferences] {
        FileChooser(this, preferences, {windowTitle(), "PDF", "pdf"})
            .write(tr("Sea Battle"), [this] { return m_sheets.pdf(paperSize()); });
    });
    //: A button that sends the sheets to the printer.
    addCommand(
        "print", tr("Print"), [this] { print(); }, Button::Kind::Primary)
        ->setEnabled(canPrint);
    connect(m_size, &QComboBox::activated, this, &PrintDialog::showPreview);
    showPreview();
    openAt({600, 570});
}

QPageSize::PageSizeId PrintDialog::paperSize() const {
    return m_size->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter;
}

void PrintDialog::showPreview() {
    const int previewSide = std::min(420, parentWidget()->window()->height() - heightOfControls);
    QImage page = m_sheets.preview(paperSize(), qRound(previewSide * devicePixelRatio()));
    page.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(page));
}

void PrintDialog::print() {
    QPrinter printer(QPrinterInfo::printerInfo(m_printers->currentText()),
                     QPrinter::HighResolution);
    printer.setFullPage(true);
    printer.setDuplex(QPrinter::DuplexNone); // Each player needs a sheet of their own.
    printer.setDocName(tr("Sea Battle"));
    if (m_sheets.print(printer, paperSize()))
        accept();
    else
        Dialogs::complain(this, tr("The sheets could not be printed."),
                          tr("The printer did not take them. Check it, or save a PDF."));
}

} // namespace seabattle
