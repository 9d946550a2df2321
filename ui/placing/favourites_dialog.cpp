#include "placing/favourites_dialog.h"

#include "record/game_record.h"
#include "tasks/workers.h"
#include "widgets/dialogs.h"

#include <QLineEdit>
#include <QListWidget>

namespace seabattle {

FavouritesDialog::FavouritesDialog(Favourites favourites, const Rules& rules,
                                   const Choices& choices, Layout current, QWidget* parent)
    : GameDialog(tr("Favourite fleets"), parent),
      m_favourites(std::move(favourites)),
      m_rules(rules),
      m_labels(choices.labelsFor(rules)),
      m_current(std::move(current)),
      m_list(new QListWidget(this)),
      m_board(new StillBoard(this)),
      m_name(new QLineEdit(this)) {
    m_board->setTransposed(choices.lettersAtSide);
    m_list->setObjectName("layouts");
    m_name->setObjectName("layoutName");
    limitLength(*m_name, longestTitle);
    m_name->setPlaceholderText(tr("A name for the fleet on your board"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_list->setAccessibleName(windowTitle());
    m_keep = commandButton("keep", tr("Keep it"), this, [this] { keep(); });
    auto* keeping = new QHBoxLayout;
    keeping->addWidget(m_name, 1);
    keeping->addWidget(m_keep);
    auto* browsing = new QHBoxLayout;
    browsing->addWidget(m_list, 2);
    browsing->addWidget(m_board, 3);
    column().addLayout(keeping);
    column().addLayout(browsing, 1);
    m_status = addText({}, 14, theme::Role::Pencil);
    m_remove = addCommand("remove", tr("Delete"), [this] { remove(); });
    m_use = addCommand("use", tr("Use this fleet"), [this] { use(); }, Button::Kind::Primary);
    m_use->setDefault(false); // Enter in the name keeps, and in the list uses.

    connect(m_name, &QLineEdit::returnPressed, m_keep, &Button::click);
    connect(m_list, &QListWidget::currentRowChanged, this, &FavouritesDialog::showEntry);
    connect(m_list, &QListWidget::itemActivated, this, &FavouritesDialog::use);
    showEntry();
    reload();
    openAt({700, 500});
}

void FavouritesDialog::reload() {
    runTask(
        Lane::Disk, *this,
        [favourites = m_favourites, rules = m_rules] {
            int damaged = 0;
            auto entries = favourites.fitting(rules, &damaged);
            return std::pair(std::move(entries), damaged);
        },
        [this](const auto& found) {
            m_list->clear();
            m_entries = found.first;
            showEntries(found.second);
        });
}

void FavouritesDialog::showEntries(int damaged) {
    for (const Favourites::Entry& entry : m_entries)
        m_list->addItem(entry.name);
    m_list->setCurrentRow(countOf(m_entries) - 1);

    const bool kept =
        std::ranges::count(m_entries, toFleet(m_current), &Favourites::Entry::fleet) > 0;
    m_keep->setEnabled(isComplete(m_current) && !kept);
    m_name->setEnabled(m_keep->isEnabled());
    (m_keep->isEnabled() ? static_cast<QWidget*>(m_name) : m_list)->setFocus();
    QStringList status;
    if (m_entries.empty())
        status << tr("You have kept no fleet that fits these rules.");
    if (!isComplete(m_current))
        status << tr("Place your whole fleet to keep a new one.");
    if (damaged > 0)
        status << tr("%n kept fleet(s) cannot be read.", nullptr, damaged);
    m_status->setText(status.join(' '));
    showEntry();
}

void FavouritesDialog::showEntry() {
    const int row = m_list->currentRow();
    m_board->setBoard(m_rules, m_labels,
                      pictureOf(m_rules, row >= 0 ? toLayout(m_entries[row].fleet) : m_current));
    m_use->setEnabled(row >= 0);
    m_remove->setEnabled(row >= 0);
}

void FavouritesDialog::keep() {
    const QString name = m_name->text().simplified();
    m_keep->setEnabled(false);
    Dialogs::attempt(
        *this, tr("The fleet could not be kept."),
        [favourites = m_favourites, fleet = toFleet(m_current),
         //: %1 is its number in a list.
         title = name.isEmpty() ? tr("Fleet %1").arg(m_entries.size() + 1) : name] {
            favourites.keep(title, fleet);
        },
        [this](bool kept) {
            if (kept)
                m_name->clear();
            reload();
        });
}

void FavouritesDialog::use() {
    Q_EMIT chosen(m_entries[m_list->currentRow()].fleet);
    accept();
}

void FavouritesDialog::remove() {
    const Favourites::Entry& entry = m_entries[m_list->currentRow()];
    //: %1 is the name of a fleet or of a set of rules.
    Dialogs::confirm(this, tr("Delete “%1” forever?").arg(entry.name), tr("Delete"),
                     [this, path = entry.path] {
                         Dialogs::attempt(
                             *this, tr("It could not be deleted."),
                             [path] { FileStore::remove(path); }, [this](bool) { reload(); });
                     });
}

} // namespace seabattle
