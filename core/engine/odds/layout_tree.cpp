#include "engine/odds/layout_tree.h"

#include "engine/odds/effort.h"
#include "rules/shapes.h"

namespace seabattle {
namespace {

constexpr int listedProbes = 24;
constexpr int unlistedProbes = 200;
/// What going down a level costs, in tests of a place.
constexpr int stepWork = 10;

bool mustBeSunk(PieceKind kind) {
    return kind == PieceKind::Ship || kind == PieceKind::Submarine;
}

} // namespace

LayoutTree::LayoutTree(const Evidence& evidence, const ShipCandidates& candidates,
                       std::stop_token stop)
    : m_evidence(evidence),
      m_stop(std::move(stop)),
      m_known(evidence.hits | evidence.tally.disclosedShips),
      m_start(evidence.rules, {}),
      m_count(evidence.rules) {
    addShips(candidates);
    addSmallPieces();
    std::ranges::stable_sort(m_groups, {}, [this](const Group& group) {
        return std::pair(group.kind != PieceKind::Ship, choicesOf(group, {}).size);
    });
    for (Group& group : m_groups) {
        for (const Cell cell : m_known.cells()) {
            std::vector<Hull>& through = group.through[cell];
            if (group.places && mustBeSunk(group.kind))
                std::ranges::copy_if(
                    *group.places, std::back_inserter(through),
                    [target = CellSet({cell})](const Hull& hull) { return hull.meets(target); });
        }
    }
}

void LayoutTree::addShips(const ShipCandidates& candidates) {
    const Rules& rules = m_evidence.rules;
    const auto& afloat = m_evidence.tally.afloat;
    for (int ship = 0; ship < countOf(rules.ships); ++ship) {
        const auto twin = std::ranges::find_if(m_groups, [&](const Group& group) {
            return rules.report == Report::Outline && afloat[ship] && afloat[group.ship] &&
                   rules.ships[ship] == rules.ships[group.ship];
        });
        if (twin != m_groups.end())
            ++twin->left;
        else
            m_groups.push_back({PieceKind::Ship, ship, 1, candidates.of(ship),
                                shapesOf(rules.ships[ship], rules.shapes)});
    }
}

void LayoutTree::addSmallPieces() {
    const Tally& tally = m_evidence.tally;
    const auto add = [&](PieceKind kind, const CellSet& found, int hidden) {
        for (const Cell cell : found.cells()) {
            m_impossible = m_impossible || m_start.of(kind).contains(cell);
            m_start.add(kind, Hull({cell}));
        }
        if (hidden > 0)
            m_groups.push_back({kind, 0, hidden,
                                placesFor(shapesOf(1, Shapes::Straight), m_evidence.rules,
                                          tally.fired, m_evidence.rules.area())});
    };
    add(PieceKind::Mine, m_evidence.mines | tally.disclosedMines,
        tally.minesUnspent - tally.disclosedMines.size());
    add(PieceKind::Minesweeper, m_evidence.minesweepers, tally.minesweepersUnspent);
    add(PieceKind::Submarine, m_evidence.submarines, tally.submarinesAfloat);
}

LayoutTree::Choices LayoutTree::choicesOf(const Group& group, std::optional<Cell> through) const {
    const Rules& rules = m_evidence.rules;
    if (!group.places)
        return {group, nullptr, through,
                countOf(group.shapes) * (through ? rules.ships[group.ship] : rules.area())};
    const std::vector<Hull>& listed = through ? group.through.at(*through) : *group.places;
    return {group, &listed, through, countOf(listed)};
}

std::optional<Hull> LayoutTree::choice(const Choices& choices, int index, const KeepOut& keepOut) {
    --m_workLeft;
    const Group& group = choices.group;
    if (choices.listed != nullptr) {
        const Hull& hull = (*choices.listed)[index];
        return hull.meets(keepOut.of(group.kind)) ? std::nullopt : std::optional(hull);
    }
    const Rules& rules = m_evidence.rules;
    const Hull& shape = group.shapes[index % group.shapes.size()];
    const int position = index / countOf(group.shapes);
    const Hull hull =
        shape.at(choices.through ? *choices.through - shape.nthCell(position)
                                 : Cell{position / rules.width, position % rules.width});
    m_workLeft -= 2;
    if (!hull.onBoard(rules) || hull.meets(keepOut.of(group.kind)) ||
        !m_evidence.allows(group.ship, hull))
        return {};
    return hull;
}

LayoutTree::Group* LayoutTree::nextGroup() {
    const auto next =
        std::ranges::find_if(m_groups, [](const Group& group) { return group.left > 0; });
    return next == m_groups.end() ? nullptr : &*next;
}

std::optional<Count> LayoutTree::count(std::int64_t work) {
    m_workLeft = work;
    m_count = Count(m_evidence.rules);
    m_count.total = m_impossible ? 0 : walk(m_start, m_known, nullptr, 0);
    return m_workLeft > 0 ? std::optional(m_count) : std::nullopt;
}

bool LayoutTree::provedEmpty(std::int64_t work) {
    m_stopAtFirst = true;
    const auto found = count(work);
    m_stopAtFirst = false;
    return found && found->total == 0;
}

/// Pieces of one group take their places in order, so that no layout comes twice: the group
/// `last` goes on `from` the place after its latest.
std::uint64_t LayoutTree::walk(const KeepOut& keepOut, const CellSet& uncovered, const Group* last,
                               int from) {
    checkStop(m_stop);
    if (const auto cell = uncovered.nth(0)) {
        std::uint64_t layouts = 0;
        for (Group& group : m_groups)
            layouts += group.left > 0 ? walkChoices(group, cell, keepOut, uncovered, 0) : 0;
        return layouts;
    }
    Group* group = nextGroup();
    return group == nullptr ? 1
                            : walkChoices(*group, {}, keepOut, uncovered, group == last ? from : 0);
}

std::uint64_t LayoutTree::walkChoices(Group& group, std::optional<Cell> through,
                                      const KeepOut& keepOut, const CellSet& uncovered, int from) {
    const Choices choices = choicesOf(group, through);
    --group.left;
    const bool leaves = !through && nextGroup() == nullptr;
    std::uint64_t total = 0;
    for (int index = from; index < choices.size && m_workLeft > 0; ++index) {
        const auto hull = choice(choices, index, keepOut);
        if (!hull)
            continue;
        std::uint64_t layouts = 1;
        if (!leaves) {
            m_workLeft -= stepWork;
            KeepOut next = keepOut;
            next.add(group.kind, *hull);
            layouts =
                walk(next, uncovered - hull->cellSet(), through ? nullptr : &group, index + 1);
        }
        if (mustBeSunk(group.kind))
            hull->forEachCell([&](Cell cell) { m_count.cells[cell] += layouts; });
        total += layouts;
        if (m_stopAtFirst && total > 0)
            m_workLeft = 0;
    }
    ++group.left;
    return total;
}

LayoutTree::Pick LayoutTree::pick(const Choices& choices, const KeepOut& keepOut, Random& random) {
    const int probes =
        std::min(choices.size, choices.listed != nullptr ? listedProbes : unlistedProbes);
    Pick picked;
    int open = 0;
    for (int i = 0; i < probes; ++i) {
        const auto hull =
            choice(choices, probes == choices.size ? i : random.below(choices.size), keepOut);
        open += hull ? 1 : 0;
        if (hull && (open == 1 || (probes == choices.size && random.oneIn(open))))
            picked.hull = *hull;
    }
    picked.choices = open == 0 ? 0 : 1.0 * open * choices.size / probes;
    return picked;
}

/// A group is chosen about as often as it is the true one: seldom if it has many other places.
std::pair<LayoutTree::Group*, LayoutTree::Pick>
LayoutTree::pickThrough(Cell cell, const KeepOut& keepOut, Random& random) {
    std::pair<Group*, Pick> chosen{nullptr, {}};
    double total = 0;
    double chosenShare = 1;
    for (Group& group : m_groups) {
        const Pick picked = group.left > 0 ? pick(choicesOf(group, cell), keepOut, random) : Pick{};
        if (picked.choices == 0)
            continue;
        const double share = picked.choices * group.left / choicesOf(group, {}).size;
        total += share;
        if (random.fraction() * total <= share) {
            chosen = {&group, picked};
            chosenShare = share;
        }
    }
    chosen.second.choices *= total / chosenShare;
    return chosen;
}

void LayoutTree::samplePath(Estimate& estimate, Random& random) {
    KeepOut keepOut = m_start;
    CellSet uncovered = m_known;
    CellSet ships;
    double weight = 1;
    for (Group* group = nextGroup(); group != nullptr; group = nextGroup()) {
        Pick picked;
        if (const auto cell = uncovered.nth(0)) {
            std::tie(group, picked) = pickThrough(*cell, keepOut, random);
        } else {
            picked = pick(choicesOf(*group, {}), keepOut, random);
            picked.choices /= group->left;
        }
        m_workLeft -= stepWork;
        if (group == nullptr || picked.choices == 0)
            return;
        weight *= picked.choices;
        --group->left;
        keepOut.add(group->kind, picked.hull);
        if (mustBeSunk(group->kind))
            picked.hull.addTo(ships);
        uncovered -= ships;
    }
    if (!uncovered.empty())
        return;
    estimate.total += weight;
    for (const Cell cell : ships.cells())
        estimate.cells[cell] += weight;
}

Estimate LayoutTree::sample(std::int64_t work, Random& random) {
    Estimate estimate(m_evidence.rules);
    std::vector<int> sizes(m_groups.size());
    std::ranges::transform(m_groups, sizes.begin(), &Group::left);
    int paths = 0;
    for (m_workLeft = work; m_workLeft > 0 && !m_impossible; ++paths) {
        checkStop(m_stop);
        samplePath(estimate, random);
        for (int i = 0; i < countOf(m_groups); ++i)
            m_groups[i].left = sizes[i];
    }
    estimate.total /= std::max(paths, 1);
    for (double& weight : estimate.cells.values())
        weight /= std::max(paths, 1);
    return estimate;
}

} // namespace seabattle
