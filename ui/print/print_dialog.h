#pragma once

#include "print/sheets.h"
#include "settings/preferences.h"
#include "widgets/game_dialog.h"

class QComboBox;

namespace seabattle {

/// Prints the sheets, or saves them as a PDF. Qt's own print dialog speaks neither Armenian nor
/// Mongolian, so this one lists the printers itself.
class PrintDialog : public GameDialog {
    Q_OBJECT

public:
    PrintDialog(Sheets sheets, Preferences& preferences, QWidget* parent);

private:
    QPageSize::PageSizeId paperSize() const;
    void showPreview();
    void print();

    Sheets m_sheets;
    QComboBox* m_size;
    QComboBox* m_printers;
    QLabel* m_preview;
};

} // namespace seabattle
