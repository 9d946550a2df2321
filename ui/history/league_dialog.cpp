#include "history/league_dialog.h"

#include "theme/theme.h"
#include "widgets/plain_table.h"

#include <QHeaderView>

namespace seabattle {

//: All who play at this computer.
LeagueDialog::LeagueDialog(const Household& household, const Setup& setup, QWidget* parent)
    : GameDialog(tr("Everyone"), parent) {
    QTableView* view = plainTable("league", m_table, this);
    view->setAccessibleName(windowTitle());
    view->setIconSize(QSize(44, 44) * theme::zoom());
    theme::sizeText(*view, 17);
    view->verticalHeader()->setDefaultSectionSize(theme::zoomed(54));
    column().addWidget(view, 1);
    addText(tr("Click a name to see their trophies."), 14, theme::Role::Pencil);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(view, signal, this, [this](const QModelIndex& index) {
            Q_EMIT chosen(m_table.playerIn(index.row()));
            accept();
        });
    }

    m_reader.run(
        [household, setup](const std::stop_token& stop) {
            const Ledger ledger = household.ledger({}, stop);
            const std::vector<Profile> players = setup.everyoneIn(ledger.roster);
            std::vector<Person> people;
            people.reserve(players.size());
            for (const Profile& player : players)
                people.push_back({.id = player.id});
            return std::pair(League(ledger.entries, people), players);
        },
        [this, setup, view](const std::pair<League, std::vector<Profile>>& read) {
            m_table.setLeague(read.first, read.second, setup);
            fitColumns(*view);
            view->selectRow(0);
        });
    view->setFocus();
    openAt({860, 480});
}

} // namespace seabattle
