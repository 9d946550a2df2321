#include "record/fleet_text.h"

#include "record/grid_text.h"
#include "rules/shapes.h"

#include <QRegularExpression>

#include "record/fleet_prose.h"
#include <set>

namespace seabattle {

namespace {

constexpr qsizetype longestFleetText = 20'000;
/// By PieceKind. A ship has none.
constexpr QStringView pieceSigns = u" *^~";
using Ships = std::vector<Cells>;

[[noreturn]] void refuseFleet(const QString& why) {
    throw Refusal::badRequest(why);
}

/// Finds up to two ways to cut some cells into the rules' ships, where ships may touch.
class Cutter {
public:
    Cutter(const Rules& rules, const CellSet& cells) : m_rules(rules), m_lengths(rules.ships) {
        if (cells.size() == rules.decks())
            cut(cells);
    }

    std::vector<Ships> ways;
    bool gaveUp() const { return m_stepsLeft < 0; }

private:
    void cut(const CellSet& left) {
        if (left.empty()) {
            ways.push_back(m_ships);
            return;
        }
        for (const int decks : std::set(m_lengths.begin(), m_lengths.end())) {
            m_lengths.erase(std::ranges::find(m_lengths, decks));
            for (const Hull& shape : shapesOf(decks, m_rules.shapes)) {
                if (ways.size() > 1 || --m_stepsLeft < 0)
                    break;
                const Hull hull = shape.at(*left.nth(0) - shape.firstCell());
                if (!hull.onBoard(m_rules) || hull.cellsIn(left) != decks ||
                    (left - hull.keepOut(m_rules.touching)) != left - hull.cellSet())
                    continue;
                m_ships.push_back(hull.cells());
                cut(left - hull.cellSet());
                m_ships.pop_back();
            }
            m_lengths.push_back(decks);
        }
    }

    const Rules& m_rules;
    std::vector<int> m_lengths;
    Ships m_ships;
    int m_stepsLeft = 5'000'000;
};

Ships shipsAmong(const Rules& rules, CellSet cells) {
    if (rules.touching != Touching::None) {
        const Cutter cutter(rules, cells);
        if (cutter.ways.size() > 1 || cutter.gaveUp())
            refuseFleet(FleetText::tr(
                "It is not clear where one ship ends and the next begins. Write each ship on a line of its own."));
        if (!cutter.ways.empty())
            return cutter.ways.front();
    }
    Ships ships;
    while (const auto first = cells.nth(0)) {
        ships.push_back(cells.joinedTo(*first, rules.shapes).cells());
        cells -= CellSet(ships.back());
    }
    return ships;
}

void put(Layout& layout, int index, const Cells& cells, const Rules& rules, const Labels& labels) {
    layout[index].cells = inReadingOrder(cells);
    const QString where = labels.name(layout[index].cells.front());
    if (const auto error = checkLayout(rules, layout); error == FleetError::BadShape)
        //: %1 is a cell, such as B7.
        refuseFleet(
            FleetText::tr("The ship at %1 has a shape that these rules do not allow.").arg(where));
    else if (error)
        //: %1 is a cell, such as B7.
        refuseFleet(FleetText::tr("The piece at %1 is too close to another one.").arg(where));
}

Layout layoutOf(const Layout& pieces, const Rules& rules, const Labels& labels) {
    Layout layout = emptyLayout(rules);
    for (const Piece& piece : pieces) {
        const auto free = std::ranges::find_if(layout, [&](const Piece& any) {
            return !any.placed() && any.kind == piece.kind && any.decks == piece.decks;
        });
        const QString where = labels.name(piece.cells.front());
        if (free != layout.end())
            put(layout, static_cast<int>(free - layout.begin()), piece.cells, rules, labels);
        else if (piece.kind != PieceKind::Ship)
            //: %1 is a cell, such as B7.
            refuseFleet(FleetText::tr("The piece at %1 is one too many.").arg(where));
        else if (piece.decks == 1 && layout.size() > rules.ships.size())
            //: %1 is a cell, such as B7.
            refuseFleet(
                FleetText::tr(
                    "There are too many single cells. Write a mine as *%1, a minesweeper as ^%1, or a submarine as ~%1.")
                    .arg(where));
        else
            //: %1 is a cell, such as B7.
            refuseFleet(
                FleetText::tr("The ship at %1 has %n cell(s), and the fleet has no such ship left.",
                              nullptr, piece.decks)
                    .arg(where));
    }
    for (const Piece& piece : layout) {
        if (piece.kind == PieceKind::Ship && !piece.placed())
            refuseFleet(FleetText::tr("A ship of %n cell(s) is missing.", nullptr, piece.decks));
    }
    return layout;
}

/// The ships of a list, if one kind of separator parts it into as many as the rules have.
std::optional<Ships> shipsAsListed(const CellList::Reading& items, const Rules& rules) {
    for (const char* separator : {"\n", "[\n;]", "[\n;,/|)\\]]", ""}) {
        const QRegularExpression parts(separator);
        Ships ships;
        for (const CellList::Item& item : items) {
            if (ships.empty() || item.before.contains(parts))
                ships.emplace_back();
            ships.back().insert(ships.back().end(), item.cells.begin(), item.cells.end());
        }
        if (ships.size() == rules.ships.size())
            return ships;
    }
    return {};
}

Layout layoutOf(const Ships& ships, const Layout& smallPieces, const Rules& rules,
                const Labels& labels) {
    Layout pieces;
    for (const Cells& ship : ships)
        pieces.push_back({PieceKind::Ship, countOf(ship), ship});
    pieces.insert(pieces.end(), smallPieces.begin(), smallPieces.end());
    return layoutOf(pieces, rules, labels);
}

Layout layoutOf(CellList::Reading items, const Rules& rules, const Labels& labels) {
    Layout smallPieces;
    CellSet all;
    CellSet decks;
    CellList::Reading shipItems;
    QString skipped;
    for (CellList::Item& item : items) {
        for (const Cell cell : item.cells) {
            if (all.contains(cell))
                //: %1 is a cell, such as B7.
                refuseFleet(FleetText::tr("The cell %1 is used twice.").arg(labels.name(cell)));
            all.insert(cell);
        }
        item.before.prepend(std::exchange(skipped, {}));
        if (const auto kind = pieceSigns.indexOf(item.sign); kind > 0) {
            smallPieces.push_back({static_cast<PieceKind>(kind), countOf(item.cells), item.cells});
            skipped = item.before;
        } else {
            decks |= CellSet(item.cells);
            shipItems.push_back(item);
        }
    }
    const auto listed = shipsAsListed(shipItems, rules);
    const auto whole = [&](const Cells& ship) {
        return countOf(ship) <= limits::maxDecks && isShape(ship, Shapes::Free);
    };
    return layoutOf(listed && std::ranges::all_of(*listed, whole) ? *listed
                                                                  : shipsAmong(rules, decks),
                    smallPieces, rules, labels);
}

Layout layoutIn(const QString& text, const Rules& rules, const Labels& labels) {
    std::vector<Layout> layouts;
    QStringList problems;
    const auto attempt = [&](const auto& make) {
        problems << problemOf([&] {
            if (const Layout layout = make(); !contains(layouts, layout))
                layouts.push_back(layout);
        });
    };
    const auto grid = GridText::read(text, rules);
    if (grid) {
        for (const CellSet& decks : *grid)
            attempt([&] { return layoutOf(shipsAmong(rules, decks), {}, rules, labels); });
    } else {
        for (const CellList::Reading& reading : CellList::read(text, labels))
            attempt([&] { return layoutOf(reading, rules, labels); });
    }
    if (layouts.size() > 1 && grid)
        refuseFleet(FleetText::tr("It is not clear which sign stands for the ships."));
    if (layouts.size() > 1)
        throw CellList::ambiguousLetters();
    if (layouts.empty())
        refuseFleet(problems.front());
    return layouts.front();
}

/// A grid in which each ship, or each kind of ship, has a sign of its own.
Layout layoutBySigns(const QString& text, const Rules& rules, const Labels& labels) {
    const std::vector<CellSet> signs = GridText::signsOf(text, rules);
    Rules apart = rules;
    apart.touching = Touching::None;
    Ships ships;
    for (int sign = 1; sign < countOf(signs); ++sign)
        std::ranges::copy(shipsAmong(apart, signs[sign]), std::back_inserter(ships));
    return layoutOf(ships, {}, rules, labels);
}

} // namespace

QString FleetText::write(const Layout& layout, const Labels& labels) {
    QString text;
    for (const Piece& piece : layout) {
        if (!piece.placed())
            continue;
        QStringList names;
        for (const Cell cell : piece.cells)
            names << labels.name(cell);
        const bool range = piece.decks > 1 && isShape(piece.cells, Shapes::Straight);
        text += pieceSigns.mid(static_cast<int>(piece.kind), 1).trimmed().toString() +
                (range ? names.front() + '-' + names.back() : names.join(' ')) + '\n';
    }
    return text;
}

Layout FleetText::read(const QString& text, const Rules& rules, const Labels& labels) {
    if (text.size() > longestFleetText)
        refuseFleet(tr("This text is too long to be a fleet."));
    const Attempt<Layout> asTyped =
        Attempt<Layout>::of([&] { return layoutIn(text, rules, labels); });
    if (asTyped.value)
        return *asTyped.value;
    const QString bare = detail::withoutProse(text);
    for (const auto& reading : std::array<std::function<Layout()>, 3>{
             [&] { return layoutIn(bare, rules, labels); },
             [&] { return layoutIn(detail::withEndsJoined(bare), rules, labels); },
             [&] { return layoutBySigns(bare, rules, labels); }}) {
        if (const auto layout = Attempt<Layout>::of(reading).value)
            return *layout;
    }
    // What is wrong with the fleet says more than that its heading is no cell.
    return layoutIn(bare.trimmed().isEmpty() ? text : bare, rules, labels);
}

} // namespace seabattle
