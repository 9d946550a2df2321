#pragma once

#include "engine/belief/scoring.h"
#include "engine/coach/appraisal.h"

namespace seabattle::detail {

/// The least worth of each grade from Best down.
inline constexpr std::array gradeFloors{0.97, 0.75, 0.5};

/// Judges any `count` shots in one position. Equal cells are judged alike.
class Appraiser {
public:
    /// `quickOdds` are those of `seen`, or null if the caller has none. Throws Cancelled if asked
    /// to stop.
    Appraiser(const Rules& rules, const Events& seen, int count, const Odds* quickOdds,
              const std::stop_token& stop);
    /// Its groups point into its evidence.
    Appraiser(const Appraiser&) = delete;
    Appraiser& operator=(const Appraiser&) = delete;

    const Evidence& evidence() const { return m_evidence; }
    Appraisal of(const Cells& shots) const;
    /// A cell's worth to the search for the ships that are not hit yet, from 0 to 1.
    double searchWorthOf(Cell cell) const;

private:
    void findCaptainsCells(const Events& seen, int count);
    std::vector<std::optional<double>> worthByOdds(const Cells& shots) const;
    std::vector<std::optional<double>> worthByScores(const Cells& shots) const;

    Evidence m_evidence;
    Tuning m_tuning;
    std::optional<ShipGroups> m_groups;
    Belief m_belief;
    std::optional<Scores> m_scores; ///< Where Captain has none, it fires at the likeliest cells.
    Odds m_odds;
    Cells m_captains;
    Cells m_equals; ///< The cells among which Captain draws lots for a single shot.
};

} // namespace seabattle::detail
