#include "house_rules/rules_editor.h"

#include "text/names.h"
#include "widgets/dialogs.h"
#include <QComboBox>
#include <QLineEdit>

namespace seabattle {

RulesEditor::RulesEditor(const RuleSet& start, const Preferences& preferences,
                         const std::function<QString(const RuleSet&)>& keep, QWidget* parent)
    : GameDialog(tr("House rules"), parent),
      m_start(start),
      m_name(new QLineEdit(start.name, this)),
      m_form(new RulesForm(this)),
      m_preview(new RulesPreview(preferences, this)) {
    m_name->setObjectName("rulesName");
    limitLength(*m_name, longestTitle);
    m_name->setPlaceholderText(tr("A name, such as “Grandpa’s rules”"));
    m_name->setAccessibleName(m_name->placeholderText());
    QComboBox* startingPoints = buildStartingPoints();
    auto* top = new QHBoxLayout;
    top->addWidget(m_name, 1);
    top->addWidget(startingPoints, 1);
    QScrollArea* options = scrolling(m_form, this);
    options->setFocusPolicy(Qt::NoFocus);
    options->setMinimumWidth(m_form->minimumSizeHint().width() + 16);
    auto* middle = new QHBoxLayout;
    middle->addWidget(options, 1);
    middle->addWidget(m_preview, 1);
    column().addLayout(top);
    column().addLayout(middle, 1);
    m_verdict = addText({}, 15, theme::Role::RedPen, true);
    m_verdict->setObjectName("verdict");
    m_keep = addCommand(
        "keepRules", tr("Keep these rules"),
        [this, keep] {
            const auto path = std::make_shared<QString>();
            m_keep->setEnabled(false);
            Dialogs::attempt(
                *this, tr("The rules could not be kept."),
                [keep, path, set = entered()] {
                    // The verdict on the last change may not have come yet.
                    if (const auto error = checkRules(set.rules))
                        throw Refusal::of(*error);
                    *path = keep(set);
                },
                [this, path, set = entered()](bool done) {
                    if (!done) {
                        check();
                        return;
                    }
                    Q_EMIT kept(set, *path);
                    accept();
                });
        },
        Button::Kind::Primary);
    setTabOrder(m_name, startingPoints);

    connect(m_form, &RulesForm::changed, this, &RulesEditor::check);
    m_form->setRules(start.rules);
    m_name->setFocus();
    openAt({1000, 660});
}

QComboBox* RulesEditor::buildStartingPoints() {
    std::vector<Rules> all;
    for (const Preset& preset : presets())
        all.insert(all.end(), preset.rules.begin(), preset.rules.end());
    for (const Variant& variant : variants()) {
        if (presetOf(variant.rules) == nullptr)
            all.push_back(variant.rules);
    }
    auto* box = new QComboBox(this);
    box->setObjectName("startFrom");
    box->setPlaceholderText(tr("Start from…"));
    box->setAccessibleName(box->placeholderText());
    box->setMinimumHeight(34);
    for (const Rules& rules : all)
        box->addItem(Names::ofGame(rules));
    connect(box, &QComboBox::activated, this,
            [this, all](int index) { m_form->setRules(all[index]); });
    return box;
}

RuleSet RulesEditor::entered() const {
    return {m_name->text().simplified(), m_form->rules()};
}

void RulesEditor::check() {
    const Rules rules = m_form->rules();
    m_checker.run([rules](const std::stop_token&) { return checkRules(rules); },
                  [this, rules](std::optional<RulesError> error) {
                      m_verdict->setText(error ? Refusal::of(*error).message : QString());
                      m_keep->setEnabled(!error);
                      m_preview->showRules(rules, !error);
                  });
}

void RulesEditor::reject() {
    if (entered() == m_start)
        QDialog::reject();
    else
        Dialogs::confirm(this, tr("Close without keeping these rules?"), tr("Close"),
                         [this] { QDialog::reject(); });
}

} // namespace seabattle
