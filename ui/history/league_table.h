#pragma once

#include "storage/statistics.h"

#include <QTableWidget>

namespace seabattle {

/// Everyone who plays at this computer, the most wins first, with their scores against each other.
class LeagueTable : public QTableWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString face;
    };

    /// It lists no more than the latest so many people.
    static constexpr int mostPeople = 30;

    explicit LeagueTable(QWidget* parent);

    void showLeague(const League& league, const std::vector<Row>& rows);
};

} // namespace seabattle
