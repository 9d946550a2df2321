#pragma once

#include "house_rules/rules_form.h"
#include "house_rules/rules_preview.h"
#include "record/rule_set.h"
#include "widgets/game_dialog.h"

class QComboBox;
class QLineEdit;

namespace seabattle {

/// Making a set of house rules, with what is wrong explained as it is entered.
class RulesEditor : public GameDialog {
    Q_OBJECT

public:
    /// `keep` runs on the disk's thread and returns the file's path. It may throw a Refusal, and
    /// the editor then stays open.
    RulesEditor(const RuleSet& start, const Preferences& preferences,
                const std::function<QString(const RuleSet&)>& keep, QWidget* parent);

    void reject() override;

Q_SIGNALS:
    void kept(const seabattle::RuleSet& set, const QString& path);

private:
    QComboBox* buildStartingPoints();
    RuleSet entered() const;
    void check();

    RuleSet m_start;
    QLineEdit* m_name;
    RulesForm* m_form;
    RulesPreview* m_preview;
    QLabel* m_verdict = nullptr;
    Button* m_keep = nullptr;
    LatestTask m_checker{Lane::Brief};
};

} // namespace seabattle
