#pragma once

#include "house_rules/rules_preview.h"
#include "record/rule_set.h"
#include "storage/file_store.h"
#include "widgets/game_dialog.h"

class QListWidget;

namespace seabattle {

/// The ready-made variants and the players' own rule sets. The chosen one goes into the
/// preferences, for the start screen.
class VariantsDialog : public GameDialog {
    Q_OBJECT

public:
    /// Rule sets are kept in `folder`.
    VariantsDialog(Preferences& preferences, const QString& folder, QWidget* parent);

    void importFrom(const QString& path);

private:
    struct Entry {
        std::optional<RuleSet> set; ///< None for a heading or a damaged file.
        QString path;               ///< Empty unless it is the players' own.
        QString problem;
    };

    static std::vector<Entry> entriesIn(const FileStore& store);
    void reload(const QString& pathToSelect = {});
    void showEntries(const std::vector<Entry>& own, const QString& pathToSelect);
    void add(const QString& text, Entry entry);
    void addHeading(const QString& text);
    const Entry& current() const;
    void showEntry();
    void choose();
    void edit(bool inPlace);
    void remove();

    void exportRules();

    Preferences& m_preferences;
    FileStore m_store;
    std::vector<Entry> m_entries; ///< By row.
    QListWidget* m_list;
    QLabel* m_about;
    RulesPreview* m_preview;
    std::vector<Button*> m_needRules;
    Button* m_edit = nullptr;
    Button* m_remove = nullptr;
};

} // namespace seabattle
