#pragma once

#include "storage/statistics.h"
#include "widgets/line_chart.h"
#include <QLabel>

class QTableWidget;

namespace seabattle {

/// A person's wins by rules and opponent, over their skill from game to game.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(QWidget* parent);

    void showGames(const std::vector<Played>& games);
    void showSkill(const std::vector<Played>& games);

private:
    QTableWidget* m_table;
    LineChart* m_chart;
};

} // namespace seabattle
