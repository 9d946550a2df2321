#pragma once

#include "widgets/controls.h"

namespace seabattle {

/// A row of buttons of which one is chosen. They are named "name0", "name1" and so on.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    ChoiceRow(const char* name, QWidget* parent);

    /// For the choices that are set after this.
    void setTextSize(int pixels) { m_pixels = pixels; }
    void setChoices(const QStringList& texts, int chosen);

Q_SIGNALS:
    void chosen(int index);

private:
    std::vector<Button*> m_buttons; ///< In a QButtonGroup, Tab would reach only one of them.
    int m_pixels = 15;
};

} // namespace seabattle
