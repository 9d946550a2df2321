#include "print/print_dialog.h"

#include "print/print_job.h"
#include "widgets/dialogs.h"
#include "widgets/file_chooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QPrinterInfo>
#include <QSpinBox>

namespace seabattle {

namespace {

/// What the dialog needs above and below its preview.
constexpr int heightOfControls = 100;

} // namespace

PrintDialog::PrintDialog(std::unique_ptr<Printout> sheets, Preferences& preferences,
                         QWidget* parent)
    : GameDialog(tr("Print sheets"), parent),
      m_sheets(std::move(sheets)),
      m_preferences(preferences),
      m_printers(new QComboBox(this)),
      m_size(new QComboBox(this)),
      m_players(new QSpinBox(this)),
      m_twoToAPage(new QCheckBox(tr("Two players to a page"), this)),
      m_blackAndWhite(new QCheckBox(tr("Black and white"), this)),
      m_done(plainLabel(this, 14, theme::Role::GreenPen, true)),
      m_preview(plainLabel(this, 15)) {
    m_printers->setObjectName("printers");
    m_printers->addItems(QPrinterInfo::availablePrinterNames());
    m_printers->setCurrentText(QPrinterInfo::defaultPrinterName());
    // A printer that is no longer there leaves the default chosen.
    m_printers->setCurrentText(preferences.choices().printing.printer);
    const bool canPrint = m_printers->count() > 0;
    if (!canPrint)
        m_printers->addItem(tr("No printer was found"));
    m_printers->setEnabled(canPrint);
    m_preview->setAlignment(Qt::AlignCenter);

    auto* row = new QHBoxLayout;
    row->addLayout(buildOptions(), 2);
    row->addWidget(m_preview, 3);
    column().addLayout(row, 1);
    addCommand("savePdf", tr("Save as PDF…"), [this] { savePdf(); });
    //: A button that sends the sheets to the printer.
    m_print = addCommand("print", tr("Print"), [this] { print(); }, Button::Kind::Primary);
    m_print->setEnabled(canPrint);
    showPreview();
    openAt({820, 540});
}

QLayout* PrintDialog::buildOptions() {
    const PrintChoices& last = m_preferences.choices().printing;
    m_size->setObjectName("paperSize");
    m_size->addItems({"A4", "Letter"});
    m_size->setCurrentIndex(PrintOptions().size == QPageSize::A4 ? 0 : 1);
    m_size->setCurrentText(last.paper);
    m_players->setObjectName("players");
    m_players->setRange(1, PrintChoices::mostPlayers);
    m_players->setValue(last.players);
    m_twoToAPage->setObjectName("twoToAPage");
    m_twoToAPage->setChecked(last.twoToAPage);
    m_blackAndWhite->setObjectName("blackAndWhite");
    m_blackAndWhite->setChecked(last.blackAndWhite);
    m_done->setObjectName("done");
    auto* list = new QVBoxLayout;
    using Named = std::pair<QString, QWidget*>;
    for (const auto& [name, control] :
         {Named{tr("Printer"), m_printers}, Named{tr("Paper size"), m_size},
          Named{tr("How many players?"), m_players}}) {
        QLabel* label = plainLabel(this, 14, theme::Role::Ink, true);
        label->setText(name);
        control->setAccessibleName(name);
        list->addWidget(label);
        list->addWidget(control);
    }
    for (QCheckBox* box : {m_twoToAPage, m_blackAndWhite}) {
        list->addWidget(box, 0, Qt::AlignLeft);
        connect(box, &QCheckBox::toggled, this, &PrintDialog::showPreview);
    }
    m_twoToAPage->setVisible(m_sheets->halves());
    list->addStretch(1);
    list->addWidget(m_done);
    connect(m_size, &QComboBox::activated, this, &PrintDialog::showPreview);
    return list;
}

PrintOptions PrintDialog::options() const {
    return {m_size->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter, m_players->value(),
            m_blackAndWhite->isChecked(), m_twoToAPage->isChecked() && m_sheets->halves()};
}

void PrintDialog::showPreview() {
    const int previewSide = std::min(440, parentWidget()->window()->height() - heightOfControls);
    QImage page = m_sheets->preview(options(), qRound(previewSide * devicePixelRatio()));
    page.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(page));
}

void PrintDialog::remember() {
    m_preferences.change([this](Choices& choices) {
        choices.printing = {m_printers->isEnabled() ? m_printers->currentText()
                                                    : choices.printing.printer,
                            m_size->currentText(), m_players->value(), m_twoToAPage->isChecked(),
                            m_blackAndWhite->isChecked()};
    });
}

void PrintDialog::savePdf() {
    FileChooser(this, m_preferences, {windowTitle(), "PDF", "pdf"})
        .write(
            tr("Sea Battle"), [this] { return m_sheets->pdf(options()); },
            [this](const QString& path) {
                remember();
                //: %1 is the name of a file, with its folder.
                m_done->setText(
                    tr("The sheets are saved as %1")
                        .arg(QDir::toNativeSeparators(path).replace(
                            QDir::separator(), QDir::separator() + QString(u'\u200b'))));
            });
}

void PrintDialog::print() {
    m_print->setEnabled(false);
    m_done->clear();
    remember();
    const QString printer = m_printers->currentText();
    PrintJob::send(*m_sheets, options(), printer, *this, [this, printer](const QString& problem) {
        if (problem.isEmpty()) {
            accept();
            //: %1 is the name of a printer.
            Dialogs::inform(parentWidget(),
                            tr("The sheets were sent to the printer “%1”.").arg(printer));
        } else {
            m_print->setEnabled(true);
            Dialogs::complain(this, tr("The sheets could not be printed."), problem);
        }
    });
}

} // namespace seabattle
