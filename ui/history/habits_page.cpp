#include "history/habits_page.h"

#include "text/names.h"
#include "widgets/controls.h"
#include <QComboBox>
#include <QGridLayout>

namespace seabattle {

HabitsPage::HabitsPage(const Preferences& preferences, QWidget* parent)
    : QWidget(parent),
      m_preferences(preferences),
      m_sizes(new QComboBox(this)),
      m_ships(new StillBoard(this)),
      m_shots(new StillBoard(this)) {
    setFocusProxy(m_sizes);
    m_ships->setObjectName("shipHeat");
    m_shots->setObjectName("shotHeat");
    //: The grid of cells.
    m_sizes->setAccessibleName(tr("Board"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const QStringList titles{tr("Where the ships stood: in how many games out of 100"),
                             tr("Where the first shots went: in how many games out of 100")};
    for (const int side : {0, 1}) {
        QLabel* title = plainLabel(this, 14, theme::Role::Ink, true);
        title->setText(titles[side]);
        title->setAlignment(Qt::AlignCenter);
        grid->addWidget(title, 0, side + 1);
        grid->addWidget(side == 0 ? m_ships : m_shots, 1, side + 1);
        grid->setColumnStretch(side + 1, 1);
    }
    grid->addWidget(m_sizes, 0, 0);
    connect(m_sizes, &QComboBox::activated, this, &HabitsPage::showSize);
}

void HabitsPage::showGames(const std::vector<Played>& games) {
    m_games = games;
    std::map<std::pair<int, int>, int> played;
    for (const Played& game : games)
        ++played[{game.entry->width, game.entry->height}];
    m_sizes->clear();
    int most = 0;
    for (const auto& [size, count] : played) {
        m_sizes->addItem(Names::ofSize(size.first, size.second), QSize(size.first, size.second));
        if (count > most) {
            most = count;
            m_sizes->setCurrentIndex(m_sizes->count() - 1);
        }
    }
    showSize();
}

void HabitsPage::showSize() {
    Rules board;
    if (m_sizes->count() > 0) {
        board.width = m_sizes->currentData().toSize().width();
        board.height = m_sizes->currentData().toSize().height();
    }
    const Labels labels = m_preferences.labelsFor(board);
    m_ships->setBoard(
        board, labels,
        {.odds = heatOf(m_games, board.width, board.height, &HistoryEntry::Side::decks)});
    m_shots->setBoard(
        board, labels,
        {.odds = heatOf(m_games, board.width, board.height, &HistoryEntry::Side::firstShots)});
}

} // namespace seabattle
