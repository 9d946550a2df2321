#include "house_rules/variants_dialog.h"

#include "house_rules/rules_editor.h"
#include "record/files.h"
#include "text/names.h"
#include "widgets/dialogs.h"
#include "widgets/file_chooser.h"
#include <QDir>
#include <QFileInfo>
#include <QListWidget>

namespace seabattle {

namespace {

constexpr auto rulesSuffix = "seabattle-rules";

} // namespace

VariantsDialog::VariantsDialog(Preferences& preferences, const QString& folder, QWidget* parent)
    : GameDialog(tr("More games"), parent),
      m_preferences(preferences),
      m_store(folder, QString('.') + rulesSuffix),
      m_list(new QListWidget(this)),
      m_about(plainLabel(this, 16, theme::Role::Ink, true)),
      m_preview(new RulesPreview(preferences, this)) {
    m_list->setObjectName("variants");
    m_list->setAccessibleName(windowTitle());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_edit = commandButton("editRules", tr("Change…"), this, [this] { edit(true); });
    m_remove = commandButton("removeRules", tr("Delete"), this, [this] { remove(); });
    auto* grid = new QGridLayout;
    grid->addWidget(m_list, 0, 0, 2, 2);
    grid->addWidget(m_edit, 2, 0);
    grid->addWidget(m_remove, 2, 1);
    grid->addWidget(m_about, 0, 2);
    grid->addWidget(m_preview, 1, 2, 2, 1);
    grid->setRowStretch(1, 1);
    for (const int part : {0, 1, 2})
        grid->setColumnStretch(part, part < 2 ? 2 : 5);
    column().addLayout(grid, 1);

    addCommand("newRules", tr("Make your own…"), [this] { edit(false); });
    addCommand("importRules", tr("Import…"), [this] {
        FileChooser(this, m_preferences, {tr("Import rules"), tr("Sea Battle rules"), rulesSuffix})
            .open([this](const QString& path) { importFrom(path); });
    });
    m_needRules = {
        addCommand("exportRules", tr("Export…"), [this] { exportRules(); }),
        addCommand("chooseRules", tr("Choose"), [this] { choose(); }, Button::Kind::Primary)};
    connect(m_list, &QListWidget::currentRowChanged, this, &VariantsDialog::showEntry);
    connect(m_list, &QListWidget::itemDoubleClicked, m_needRules.back(), &Button::click);
    showEntries({}, {});
    reload();
    m_list->setFocus();
    openAt({1000, 660});
}

void VariantsDialog::add(const QString& text, Entry entry) {
    m_entries.push_back(std::move(entry));
    m_list->addItem(text);
}

void VariantsDialog::addHeading(const QString& text) {
    add(text, {});
    QListWidgetItem* item = m_list->item(m_list->count() - 1);
    item->setFlags(Qt::NoItemFlags);
    item->setFont(theme::textFont(13, true));
    item->setForeground(theme::pencil);
}

std::vector<VariantsDialog::Entry> VariantsDialog::entriesIn(const FileStore& store) {
    std::vector<Entry> own;
    for (const QString& path : store.paths()) {
        const auto read = Attempt<RuleSet>::of([&] { return RuleSet::read(Files::read(path)); });
        own.push_back({read.value, path, read.problem});
    }
    return own;
}

void VariantsDialog::reload(const QString& pathToSelect) {
    runTask(
        Lane::Disk, *this, [store = m_store] { return entriesIn(store); },
        [this, pathToSelect](const std::vector<Entry>& own) { showEntries(own, pathToSelect); });
}

void VariantsDialog::showEntries(const std::vector<Entry>& own, const QString& pathToSelect) {
    m_list->clear();
    m_entries.clear();
    const Setup& setup = m_preferences.choices().setup;
    const RuleSet preset{{}, setup.rulesAt(setup.size())};
    addHeading(tr("From the start screen"));
    add(Names::ofGame(preset.rules), {preset});
    addHeading(tr("Ready-made"));
    for (const Variant& variant : variants())
        add(Names::ofGame(variant.rules, Names::of(variant)), {RuleSet{{}, variant.rules}});
    if (!own.empty())
        addHeading(tr("Your own"));
    for (const Entry& entry : own)
        add(entry.set ? Names::ofGame(entry.set->rules, entry.set->name)
                      : tr("Rules that cannot be read"),
            entry);
    const auto& chosen = setup.variant;
    const auto wanted = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return pathToSelect.isEmpty() ? chosen && entry.set == chosen : entry.path == pathToSelect;
    });
    m_list->setCurrentRow(wanted == m_entries.end() ? 1
                                                    : static_cast<int>(wanted - m_entries.begin()));
}

const VariantsDialog::Entry& VariantsDialog::current() const {
    return m_entries[std::max(m_list->currentRow(), 0)];
}

void VariantsDialog::showEntry() {
    const Entry& entry = current();
    const Variant* variant =
        entry.set && entry.path.isEmpty() ? variantOf(entry.set->rules) : nullptr;
    m_about->setText(variant != nullptr ? Names::about(*variant)
                                        : entry.set.value_or(RuleSet{}).name);
    if (entry.set)
        m_preview->showRules(entry.set->rules);
    else
        m_preview->showProblem(entry.problem);
    for (Button* button : m_needRules)
        button->setEnabled(entry.set.has_value());
    m_edit->setEnabled(entry.set && !entry.path.isEmpty());
    m_remove->setEnabled(!entry.path.isEmpty());
}

void VariantsDialog::choose() {
    m_preferences.change([this](Choices& choices) {
        choices.setup.variant = m_list->currentRow() == 1 ? std::nullopt : current().set;
    });
    accept();
}

void VariantsDialog::edit(bool inPlace) {
    const Entry entry = current();
    const RuleSet start = inPlace ? *entry.set : RuleSet{{}, entry.set.value_or(RuleSet{}).rules};
    const auto keep = [store = m_store, path = entry.path, inPlace](const RuleSet& set) {
        if (!inPlace)
            return store.add(set.write());
        Files::write(path, set.write());
        return path;
    };
    connect(new RulesEditor(start, m_preferences, keep, this), &RulesEditor::kept, this,
            [this, entry, inPlace](const RuleSet& set, const QString& path) {
                if (inPlace && m_preferences.choices().setup.variant == entry.set)
                    m_preferences.change([&](Choices& choices) { choices.setup.variant = set; });
                reload(path);
            });
}

void VariantsDialog::remove() {
    //: %1 is the name of a fleet or of a set of rules.
    Dialogs::confirm(this, tr("Delete “%1” forever?").arg(m_list->currentItem()->text()),
                     tr("Delete"), [this, path = current().path] {
                         Dialogs::attempt(
                             *this, tr("It could not be deleted."),
                             [path] { FileStore::remove(path); }, [this](bool) { reload(); });
                     });
}

void VariantsDialog::importFrom(const QString& path) {
    const auto kept = std::make_shared<QString>();
    //: %1 is the name of a file or a folder.
    Dialogs::attempt(
        *this, tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(path)),
        [path, kept, store = m_store] {
            RuleSet set = RuleSet::read(Files::read(path));
            if (set.name.isEmpty())
                set.name = shortened(QFileInfo(path).completeBaseName(), longestTitle);
            const std::vector<Entry> own = entriesIn(store);
            const auto same = std::ranges::find(own, std::optional(set), &Entry::set);
            *kept = same != own.end() ? same->path : store.add(set.write());
        },
        [this, kept](bool done) {
            if (done)
                reload(*kept);
        });
}

void VariantsDialog::exportRules() {
    const RuleSet set = *current().set;
    FileChooser(this, m_preferences, {tr("Export rules"), tr("Sea Battle rules"), rulesSuffix})
        .write(set.name.isEmpty() ? Names::ofGame(set.rules).section(" · ", 0, 0) : set.name,
               [set] { return set.write(); });
}

} // namespace seabattle
