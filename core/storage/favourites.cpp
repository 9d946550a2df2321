#include "storage/favourites.h"

#include "record/files.h"
#include "record/play_json.h"

namespace seabattle {

namespace {

constexpr auto layoutFormat = "seabattle-layout";
constexpr int layoutVersion = 1;

/// Rules may list the same ships in another order.
Fleet inOrderOf(const Rules& rules, Fleet fleet) {
    auto next = fleet.ships.begin();
    for (const int decks : rules.ships) {
        const auto found = std::find_if(
            next, fleet.ships.end(), [decks](const Cells& ship) { return countOf(ship) == decks; });
        if (found == fleet.ships.end())
            break;
        std::rotate(next++, found, found + 1);
    }
    return fleet;
}

} // namespace

std::vector<Favourites::Entry> Favourites::fitting(const Rules& rules, int* damaged) const {
    std::vector<Entry> entries;
    for (const QString& path : m_store.paths()) {
        try {
            const Field root = Field::parse(Files::read(path));
            root.expectFormat(layoutFormat, layoutVersion);
            const Fleet fleet = inOrderOf(rules, readFleet(root["fleet"]));
            if (!checkFleet(rules, fleet))
                entries.push_back({path, root["name"].text(), fleet});
        } catch (const Refusal&) {
            if (damaged != nullptr)
                ++*damaged;
        }
    }
    return entries;
}

void Favourites::keep(const QString& name, const Fleet& fleet) const {
    m_store.add(toLine({{"format", layoutFormat},
                        {"version", layoutVersion},
                        {"name", name},
                        {"fleet", toJson(fleet)}}));
}

} // namespace seabattle
