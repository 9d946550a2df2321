#include "history/league_table.h"

#include "theme/art.h"
#include "theme/faces.h"
#include "theme/theme.h"

#include <QHeaderView>

#include <numeric>

namespace seabattle {

LeagueTable::LeagueTable(QWidget* parent) : QTableWidget(parent) {
    setObjectName("league");
    //: All who play at this computer.
    setAccessibleName(tr("Everyone"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setShowGrid(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    setAlternatingRowColors(true);
    setIconSize(QSize(44, 44) * theme::zoom());
    theme::sizeText(*this, 17);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(theme::zoomed(54));
    horizontalHeader()->setMinimumSectionSize(theme::zoomed(96));
}

void LeagueTable::showLeague(const League& league, const std::vector<Row>& rows) {
    std::vector<int> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int person) { return -league.trophies[person].wins; });
    const auto wins = [&](int winner, int loser) {
        const auto found = league.wins.find({winner, loser});
        return found == league.wins.end() ? 0 : found->second;
    };
    QStringList heads{{}, tr("Games"), tr("Wins"), tr("Medals")};
    for (const int person : order)
        heads << rows[person].name;
    setRowCount(countOf(rows));
    setColumnCount(countOf(heads));
    setHorizontalHeaderLabels(heads);
    QHash<QString, QIcon> faces;
    for (int row = 0; row < countOf(order); ++row) {
        const int person = order[row];
        const Trophies& won = league.trophies[person];
        const auto& [name, face] = rows[person];
        if (!faces.contains(face))
            faces[face] = iconOfFace(face);
        setItem(row, 0, new QTableWidgetItem(faces[face], name));
        QStringList figures{QString::number(won.games), QString::number(won.wins),
                            QString::number(won.medals.size())};
        for (const int other : order)
            figures << (wins(person, other) + wins(other, person) == 0
                            ? QString()
                            : QString("%1 : %2").arg(wins(person, other)).arg(wins(other, person)));
        for (int column = 1; column < columnCount(); ++column)
            setItem(row, column, new QTableWidgetItem(figures[column - 1]));
        if (row == 0 && won.wins > 0)
            item(row, 2)->setIcon(iconOfArt("cup"));
        if (!won.medals.empty())
            item(row, 3)->setIcon(
                iconOfArt(medalArt(std::ranges::max(won.medals, {}, [](const Medal& medal) {
                                       return strengthOf(medal.second);
                                   }).second)));
    }
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

} // namespace seabattle
