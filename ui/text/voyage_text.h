#pragma once

#include "rules/view.h"
#include "voyage/missions.h"
#include <QCoreApplication>

namespace seabattle {

/// What is said of the voyage, and of the hunt of a day.
class VoyageText {
    Q_DECLARE_TR_FUNCTIONS(VoyageText)

public:
    static QString nameOf(int island);
    /// What its host says on giving the keepsake.
    static QString farewellOf(int island);
    static QString titleOf(const Mission& mission);
    static QString titleOf(const Errand& errand);
    static QString briefOf(const Mission& mission);
    /// A number of moves is known only once the fleet is hidden.
    static QString of(const Goal& goal, Mission::Kind kind);
    /// A few lines with the hits and misses in their order, which give no ship away.
    static QString resultOf(const Errand& daily, const PlayerView& view, Stars stars);

private:
    static QString toFinish(Mission::Kind kind);
};

} // namespace seabattle
