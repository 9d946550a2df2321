#include "history/results_page.h"

#include "history/history_reader.h"
#include "record/play_json.h"
#include "text/names.h"
#include "widgets/controls.h"
#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>
#include <numeric>

namespace seabattle {

namespace {

constexpr int gamesInTrend = 10;

} // namespace

ResultsPage::ResultsPage(QWidget* parent)
    : QWidget(parent),
      m_table(new QTableWidget(0, countOf(levelWords) + 1, this)),
      m_chart(new LineChart(this)) {
    QStringList opponents;
    for (int level = 0; level < countOf(levelWords); ++level)
        opponents << Names::of(static_cast<Level>(level));
    setFocusProxy(m_table);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setObjectName("results");
    m_table->setAccessibleName(tr("Results"));
    m_table->setHorizontalHeaderLabels(opponents << tr("Two players"));
    m_table->horizontalHeader()->moveSection(static_cast<int>(Level::CabinBoy), 0);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setEditTriggers(QTableWidget::NoEditTriggers);
    m_table->setSelectionMode(QTableWidget::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_chart->setObjectName("skillChart");
    QLabel* heading = plainLabel(this, 14, theme::Role::Ink, true);
    heading->setText(tr("Skill from game to game: how well the shots were chosen, out of 100."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_table, 1);
    column->addWidget(heading);
    column->addWidget(m_chart, 1);
}

void ResultsPage::showGames(const std::vector<Played>& games) {
    // The players' own rules go by the names that they gave them.
    std::map<std::tuple<QString, QString, QString, std::optional<Level>>, Results> all;
    for (const Played& game : games) {
        Results& results = all[{game.entry->title, game.entry->rules, Names::ofRules(*game.entry),
                                game.opponent().level}];
        ++results.games;
        results.won += game.won() ? 1 : 0;
    }
    QString lastRow;
    m_table->setRowCount(0);
    for (const auto& [key, results] : all) {
        const auto& [title, id, name, level] = key;
        if (const QString row = name + '\n' + id; std::exchange(lastRow, row) != row) {
            m_table->insertRow(m_table->rowCount());
            m_table->setVerticalHeaderItem(m_table->rowCount() - 1, new QTableWidgetItem(name));
        }
        //: %1 and %2 are numbers of games.
        auto* item = new QTableWidgetItem(tr("won %1 of %2").arg(results.won).arg(results.games));
        item->setTextAlignment(Qt::AlignCenter);
        m_table->setItem(m_table->rowCount() - 1,
                         level ? static_cast<int>(*level) : countOf(levelWords), item);
    }
    showSkill(games);
}

void ResultsPage::showSkill(const std::vector<Played>& games) {
    LineChart::Line each{tr("A game"), {}, theme::Role::Pencil, Qt::NoPen};
    LineChart::Line trend{tr("The average of the last ten"), {}, theme::Role::Ink};
    for (const Played& game :
         std::span(games).last(std::min(countOf(games), HistoryReader::ratedGames))) {
        if (!game.side().skill)
            continue;
        each.values.push_back(*game.side().skill);
        const int recent = std::min(countOf(each.values), gamesInTrend);
        trend.values.push_back(std::accumulate(each.values.end() - recent, each.values.end(), 0.0) /
                               recent);
    }
    const double lowest = each.values.empty() ? 0 : std::ranges::min(each.values);
    m_chart->setLines({each, trend}, std::min(60.0, 20 * std::floor(lowest / 20)), 100);
}

} // namespace seabattle
