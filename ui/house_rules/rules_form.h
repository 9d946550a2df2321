#pragma once

#include "rules/rules.h"
#include <QWidget>
#include <functional>

class QFormLayout;
class QSpinBox;

namespace seabattle {

/// A control for every option of a rule set. It holds whatever is entered, playable or not.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    explicit RulesForm(QWidget* parent);

    const Rules& rules() const { return m_rules; }
    void setRules(const Rules& rules);

Q_SIGNALS:
    void changed();

private:
    void addRow(const QString& label, const std::vector<QWidget*>& controls);
    QSpinBox* counter(const QString& name, int least, int most, const std::function<int()>& get,
                      const std::function<void(int)>& set);
    QSpinBox* counter(const char* name, int least, int most, int& option);
    template <typename Enum>
    QWidget* chooser(const char* name, const QStringList& texts, Enum& option);
    void addFlag(const char* name, const QString& text, bool& option);
    void addShips();
    void addShots();
    void edited();

    Rules m_rules;
    QFormLayout* m_form;
    std::vector<std::function<void()>> m_refreshers; ///< Each shows an option in its control.
};

} // namespace seabattle
