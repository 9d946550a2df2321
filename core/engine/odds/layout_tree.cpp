#include "engine/odds/layout_tree.h"

#include "engine/odds/effort.h"

namespace seabattle {
namespace {

constexpr int listedProbes = 24;
constexpr int unlistedProbes = 200;
constexpr int pathsCompared = 24;
/// What going down a level costs, in tests of a place.
constexpr int stepWork = 10;

} // namespace

LayoutTree::LayoutTree(const Evidence& evidence, const ShipCandidates& candidates,
                       std::stop_token stop)
    : m_pieces(evidence, candidates),
      m_stop(std::move(stop)),
      m_start(evidence.rules, {}),
      m_left(m_pieces.groups.size()),
      m_count(evidence.rules) {
    for (const Piece& piece : m_pieces.found) {
        m_impossible = m_impossible || m_start.of(piece.kind).contains(piece.cells.front());
        m_start.add(piece.kind, Hull(piece.cells));
    }
}

void LayoutTree::liftAll() {
    std::ranges::transform(m_pieces.groups, m_left.begin(), &PieceGroups::Group::count);
    m_path.clear();
    m_targets = {};
}

std::optional<Hull> LayoutTree::choice(const Choices& choices, int index, const KeepOut& keepOut) {
    m_workLeft -= choices.listed ? 1 : 3;
    const auto hull = m_pieces.placeOf(choices, index);
    return hull && !hull->meets(keepOut.of(m_pieces.groups[choices.group].kind)) ? hull
                                                                                 : std::nullopt;
}

std::optional<int> LayoutTree::nextGroup() const {
    const auto next = std::ranges::find_if(m_left, [](int left) { return left > 0; });
    return next == m_left.end() ? std::nullopt : std::optional<int>(next - m_left.begin());
}

const CellSet* LayoutTree::unmetRing() const {
    for (const CellSet& ring : m_pieces.rings) {
        if ((ring & m_targets).empty())
            return &ring;
    }
    return nullptr;
}

/// Sorts the layouts by the first of the ring's cells that they cover.
std::uint64_t LayoutTree::walkRing(const CellSet& ring, KeepOut keepOut) {
    std::uint64_t layouts = 0;
    for (const Cell cell : ring.cells()) {
        if (--m_workLeft > 0)
            layouts += walk(keepOut, CellSet({cell}), {}, 0);
        keepOut.clearOfTargets(cell);
    }
    return layouts;
}

std::optional<Count> LayoutTree::count(std::int64_t work) {
    m_workLeft = work;
    liftAll();
    m_count = Count(m_pieces.evidence.rules);
    m_count.total = m_impossible ? 0 : walk(m_start, m_pieces.known, {}, 0);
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
std::uint64_t LayoutTree::walk(const KeepOut& keepOut, const CellSet& uncovered,
                               std::optional<int> last, int from) {
    checkStop(m_stop);
    if (const auto cell = uncovered.nth(0)) {
        std::uint64_t layouts = 0;
        for (int group = 0; group < countOf(m_left); ++group)
            layouts += m_left[group] > 0 ? walkChoices(group, cell, keepOut, uncovered, 0) : 0;
        return layouts;
    }
    if (const CellSet* ring = unmetRing())
        return walkRing(*ring, keepOut);
    const auto group = nextGroup();
    return group ? walkChoices(*group, {}, keepOut, uncovered, group == last ? from : 0) : 1;
}

std::uint64_t LayoutTree::walkChoices(int group, std::optional<Cell> through,
                                      const KeepOut& keepOut, const CellSet& uncovered, int from) {
    const Choices& choices = m_pieces.choicesOf(group, through);
    const PieceGroups::Group& own = m_pieces.groups[group];
    --m_left[group];
    const bool leaves = !through && !nextGroup();
    std::uint64_t total = 0;
    for (int index = from; index < choices.size && m_workLeft > 0; ++index) {
        const auto hull = choice(choices, index, keepOut);
        if (!hull)
            continue;
        std::uint64_t layouts = 1;
        if (!leaves) {
            m_workLeft -= stepWork;
            KeepOut next = keepOut;
            next.add(own.kind, *hull);
            // The rings are all met before the other pieces are placed.
            if (through)
                hull->addTo(m_targets);
            layouts = walk(next, uncovered - hull->cellSet(),
                           through ? std::nullopt : std::optional(group), index + 1);
            if (through)
                hull->removeFrom(m_targets);
        }
        if (own.mustBeSunk())
            hull->forEachCell([&](Cell cell) { m_count.cells[cell] += layouts; });
        total += layouts;
        if (m_stopAtFirst && total > 0)
            m_workLeft = 0;
    }
    ++m_left[group];
    return total;
}

LayoutTree::Pick LayoutTree::pick(int group, std::optional<Cell> through, const KeepOut& keepOut,
                                  Random& random) {
    const Choices& choices = m_pieces.choicesOf(group, through);
    const int probes = std::min(choices.size, choices.listed ? listedProbes : unlistedProbes);
    Pick picked;
    int open = 0;
    for (int i = 0; i < probes; ++i) {
        const auto hull =
            choice(choices, probes == choices.size ? i : random.below(choices.size), keepOut);
        open += hull ? 1 : 0;
        if (hull && (open == 1 || (probes == choices.size && random.oneIn(open))))
            picked.placed = {group, *hull};
    }
    picked.choices = open == 0 ? 0 : 1.0 * open * choices.size / probes;
    return picked;
}

/// A group is chosen about as often as it is the true one: seldom if it has many other places.
LayoutTree::Pick LayoutTree::pickThrough(Cell cell, const KeepOut& keepOut, Random& random) {
    Pick chosen;
    double total = 0;
    double chosenShare = 1;
    for (int group = 0; group < countOf(m_left); ++group) {
        const Pick picked = m_left[group] > 0 ? pick(group, cell, keepOut, random) : Pick{};
        if (picked.choices == 0)
            continue;
        const double share = picked.choices * m_left[group] / m_pieces.groups[group].anywhere.size;
        total += share;
        if (random.fraction() * total <= share) {
            chosen = picked;
            chosenShare = share;
        }
    }
    chosen.choices *= total / chosenShare;
    return chosen;
}

double LayoutTree::followPath(Random& random) {
    checkStop(m_stop);
    liftAll();
    KeepOut keepOut = m_start;
    CellSet uncovered = m_pieces.known;
    double weight = 1;
    std::vector<const CellSet*> ringsAimedAt;
    while (const auto next = nextGroup()) {
        auto cell = uncovered.nth(0);
        if (const CellSet* ring = cell ? nullptr : unmetRing()) {
            const bool submarines = m_pieces.evidence.tally.submarinesAfloat > 0;
            const CellSet open =
                *ring - keepOut.of(submarines ? PieceKind::Submarine : PieceKind::Ship);
            m_workLeft -= stepWork;
            if (open.empty())
                return 0;
            cell = open.nth(random.below(open.size()));
            weight *= open.size();
            ringsAimedAt.push_back(ring);
        }
        const Pick picked =
            cell ? pickThrough(*cell, keepOut, random) : pick(*next, {}, keepOut, random);
        m_workLeft -= stepWork;
        if (picked.choices == 0)
            return 0;
        weight *= cell ? picked.choices : picked.choices / m_left[*next];
        const auto& [group, hull] = m_path.emplace_back(picked.placed);
        --m_left[group];
        keepOut.add(m_pieces.groups[group].kind, hull);
        if (m_pieces.groups[group].mustBeSunk()) {
            hull.removeFrom(uncovered);
            hull.addTo(m_targets);
        }
    }
    // A layout is reached through each of its cells on such a ring.
    for (const CellSet* ring : ringsAimedAt)
        weight /= (*ring & m_targets).size();
    return uncovered.empty() && unmetRing() == nullptr ? weight : 0;
}

Estimate LayoutTree::sample(std::int64_t work, Random& random) {
    Estimate estimate(m_pieces.evidence.rules);
    int paths = 0;
    for (m_workLeft = work; m_workLeft > 0 && !m_impossible; ++paths) {
        const double weight = followPath(random);
        estimate.total += weight;
        for (const auto& [group, hull] : m_path) {
            if (weight > 0 && m_pieces.groups[group].mustBeSunk())
                hull.forEachCell([&](Cell cell) { estimate.cells[cell] += weight; });
        }
    }
    estimate.total /= std::max(paths, 1);
    for (double& weight : estimate.cells.values())
        weight /= std::max(paths, 1);
    return estimate;
}

void LayoutTree::forEachPath(std::int64_t work, Random& random,
                             const std::function<void(const CellSet&, double)>& visit) {
    for (m_workLeft = work; m_workLeft > 0 && !m_impossible;) {
        const double weight = followPath(random);
        visit(m_targets, weight);
    }
}

std::vector<std::vector<PieceGroups::Placed>> LayoutTree::draw(int most, std::int64_t work,
                                                               Random& random) {
    std::vector<std::vector<PieceGroups::Placed>> layouts;
    std::vector<double> weights;
    for (m_workLeft = work; m_workLeft > 0 && !m_impossible && countOf(layouts) < most;) {
        if (const double weight = followPath(random); weight > 0) {
            layouts.push_back(m_path);
            weights.push_back(weight);
        }
    }
    // Paths may seldom reach the layouts that are the most common. Such a path weighs much.
    m_workLeft = std::min(m_workLeft, work / 50);
    const int weighed = countOf(layouts) / 2;
    for (int path = 0; m_workLeft > 0 && path < pathsCompared * weighed; ++path) {
        const double weight = followPath(random);
        weights[path % weighed] += weight;
        if (random.fraction() * weights[path % weighed] < weight)
            layouts[path % weighed] = m_path;
    }
    return layouts;
}

} // namespace seabattle
