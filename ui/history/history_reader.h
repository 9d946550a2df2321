#pragma once

#include "storage/household.h"
#include "storage/statistics.h"
#include "tasks/latest_task.h"

#include <QObject>

namespace seabattle {

/// Reads the finished games, and rates in the background those that have no rating yet.
class HistoryReader : public QObject {
    Q_OBJECT

public:
    /// No more than the latest so many of a person's games are rated.
    static constexpr int ratedGames = 100;

    explicit HistoryReader(Household household) : m_household(std::move(household)) {}

    const Household& household() const { return m_household; }
    const Ledger& ledger() const { return m_ledger; }
    void reload();
    /// Begins on the latest of these games that has no rating, if there is one.
    void rateNextOf(const std::vector<Played>& games);
    bool rating() const { return m_rater.busy(); }
    void stopRating() { m_rater.cancel(); }

Q_SIGNALS:
    /// Whatever points into the last ledger is valid only until this returns.
    void reloaded();
    void rated();

private:
    Household m_household;
    Ledger m_ledger;
    LatestTask m_reader{Lane::Disk};
    LatestTask m_rater;
};

} // namespace seabattle
