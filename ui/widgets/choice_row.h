#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace seabattle {

/// A row of buttons of which one is chosen. They are named "name0", "name1" and so on.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    ChoiceRow(const char* name, QWidget* parent);

    void setChoices(const QStringList& texts, int chosen);

Q_SIGNALS:
    void chosen(int index);

private:
    QButtonGroup m_group;
};

} // namespace seabattle
