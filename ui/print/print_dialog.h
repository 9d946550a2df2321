#pragma once

#include "print/printout.h"
#include "settings/preferences.h"
#include "widgets/game_dialog.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace seabattle {

/// Prints the sheets, or saves them as a PDF. Qt's own print dialog speaks neither Armenian nor
/// Mongolian, so this one lists the printers itself.
class PrintDialog : public GameDialog {
    Q_OBJECT

public:
    PrintDialog(std::unique_ptr<Printout> sheets, Preferences& preferences, QWidget* parent);

private:
    QLayout* buildOptions();
    PrintOptions options() const;
    void showPreview();
    void remember();
    void savePdf();
    void print();

    std::unique_ptr<Printout> m_sheets;
    Preferences& m_preferences;
    QComboBox* m_printers;
    QComboBox* m_size;
    QSpinBox* m_players;
    QCheckBox* m_twoToAPage;
    QCheckBox* m_blackAndWhite;
    QLabel* m_done;
    QLabel* m_preview;
    Button* m_print = nullptr;
};

} // namespace seabattle
