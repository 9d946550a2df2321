#include "placing/fleet_editor.h"

#include "engine/placement/sketch.h"
#include "record/fleet_text.h"

#include "engine/odds/dutchman.h"
#include "rules/shapes.h"
#include "tasks/fresh_seed.h"

namespace seabattle {
namespace {

Cells shifted(Cells cells, Cell by) {
    for (Cell& cell : cells)
        cell = cell + by;
    return cells;
}

Cells turned(Cells shape, bool clockwise) {
    for (Cell& cell : shape)
        cell = clockwise ? Cell{cell.column, -cell.row} : Cell{-cell.column, cell.row};
    return shape;
}

Cells mirrored(Cells shape) {
    for (Cell& cell : shape)
        cell.column = -cell.column;
    return shape;
}

} // namespace

class FleetEditor::Step : public QUndoCommand {
public:
    Step(FleetEditor& editor, Draft after)
        : m_editor(editor), m_before(editor.draft()), m_after(std::move(after)) {}

    void undo() override { m_editor.show(m_before); }
    void redo() override { m_editor.show(m_after); }

private:
    FleetEditor& m_editor;
    Draft m_before;
    Draft m_after;
};

FleetEditor::FleetEditor(Rules rules, Draft draft, const CellSet& fired)
    : m_rules(std::move(rules)), m_draft(std::move(draft)), m_fired(fired), m_random(freshSeed()) {
    m_noticed.setSingleShot(true);
    m_noticed.setInterval(std::chrono::milliseconds(150));
    connect(&m_noticed, &QTimer::timeout, this, [this] {
        if (placing())
            Q_EMIT changed();
    });
}

std::optional<int> FleetEditor::pieceAt(Cell cell) const {
    for (int i = 0; i < countOf(m_draft.layout); ++i) {
        if (contains(m_draft.layout[i].cells, cell))
            return i;
    }
    return {};
}

std::optional<int> FleetEditor::nextInDock() const {
    for (int i = 0; i < countOf(m_draft.layout); ++i) {
        if (!m_draft.layout[i].placed())
            return i;
    }
    return {};
}

std::optional<int> FleetEditor::shipToDraw() const {
    const auto next = nextInDock();
    const bool drawn =
        next && m_rules.shapes != Shapes::Straight && m_draft.layout[*next].kind == PieceKind::Ship;
    return drawn ? next : std::nullopt;
}

Cells FleetEditor::slidOntoBoard(Cells cells) const {
    const Hull hull(cells);
    const Cell corner{std::max(0, std::min(hull.origin().row, m_rules.height - hull.height())),
                      std::max(0, std::min(hull.origin().column, m_rules.width - hull.width()))};
    return shifted(std::move(cells), corner - hull.origin());
}

Cells FleetEditor::landing() const {
    return m_carry && m_carry->over ? slidOntoBoard(shifted(m_carry->shape, *m_carry->over))
                                    : Cells{};
}

CellSet FleetEditor::keepOut() const {
    const auto piece = m_carry ? m_carry->piece : (shipToDraw() ? shipToDraw() : nextInDock());
    return piece ? keepOutFor(m_rules, m_draft.layout, m_draft.layout[*piece].kind, *piece)
                 : CellSet();
}

std::optional<FleetEditor::Problem> FleetEditor::problemWith(int piece, const Cells& cells) const {
    if (!std::ranges::all_of(cells, [&](Cell cell) { return m_rules.onBoard(cell); }))
        return Problem::TooLong;
    const CellSet own(cells);
    if (!(own & m_fired).empty())
        return Problem::FiredAt;
    const PieceKind kind = m_draft.layout[piece].kind;
    std::optional<Problem> problem;
    for (int i = 0; i < countOf(m_draft.layout); ++i) {
        const Piece& other = m_draft.layout[i];
        if (i == piece || !other.placed())
            continue;
        const Hull hull(other.cells);
        if (hull.meets(own))
            return Problem::Overlap;
        if (hull.meets(own.keepOut(touchingBetween(m_rules, kind, other.kind))))
            problem = kind == other.kind && kind == PieceKind::Ship ? Problem::Touching
                                                                    : Problem::NearMine;
    }
    return problem;
}

void FleetEditor::lift(Cell cell) {
    if (const auto piece = pieceAt(cell)) {
        m_carry = {*piece, shifted(m_draft.layout[*piece].cells, Cell{} - cell)};
        carryTo(cell);
    }
}

void FleetEditor::liftFromDock(int piece, int heldDeck, Cell direction) {
    Cells shape;
    for (int deck = -heldDeck; deck < m_draft.layout[piece].decks - heldDeck; ++deck)
        shape.push_back({deck * direction.row, deck * direction.column});
    liftShaped(piece, shape);
}

void FleetEditor::liftShaped(int piece, Cells shape) {
    m_carry = Carry{piece, std::move(shape)};
    carryTo({});
}

void FleetEditor::carryTo(std::optional<Cell> cell) {
    if (!m_carry)
        return;
    m_carry->over = cell;
    m_problem = cell ? problemWith(m_carry->piece, landing()) : std::nullopt;
    Q_EMIT changed();
}

void FleetEditor::turnCarried(bool clockwise) {
    if (m_carry) {
        m_carry->shape = turned(m_carry->shape, clockwise);
        carryTo(m_carry->over);
    }
}

bool FleetEditor::drop() {
    if (!m_carry || m_problem)
        return false;
    commit(m_carry->piece, landing());
    return true;
}

bool FleetEditor::cancelCarry() {
    if (!std::exchange(m_carry, std::nullopt))
        return false;
    Q_EMIT changed();
    return true;
}

void FleetEditor::turnInPlace(Cell cell, bool clockwise) {
    if (const auto piece = pieceAt(cell))
        reshape(*piece, cell,
                turned(shifted(m_draft.layout[*piece].cells, Cell{} - cell), clockwise));
}

std::optional<Cell> FleetEditor::turnHandle() const {
    const Piece& piece = m_draft.layout[m_lastMoved];
    // Where ships may bend, a click takes a cell off the ship instead.
    const bool turns = rules().shapes == Shapes::Straight && piece.decks > 1;
    return !m_carry && piece.placed() && turns ? std::optional(piece.cells.back()) : std::nullopt;
}

void FleetEditor::turnLatest() {
    if (m_carry)
        turnCarried(true);
    else if (const Piece& piece = m_draft.layout[m_lastMoved]; piece.placed())
        turnInPlace(piece.cells.front(), true);
}

void FleetEditor::mirror(std::optional<Cell> cell) {
    if (m_carry) {
        m_carry->shape = mirrored(m_carry->shape);
        carryTo(m_carry->over);
        return;
    }
    const int piece = cell ? pieceAt(*cell).value_or(m_lastMoved) : m_lastMoved;
    const Cells cells = m_draft.layout[piece].cells;
    if (cells.empty())
        return;
    // Within its own box, so that mirroring twice puts it back.
    const Cells image = Hull(mirrored(cells)).at(Hull(cells).origin()).cells();
    reshape(piece, image.front(), shifted(image, Cell{} - image.front()));
}

void FleetEditor::reshape(int piece, Cell pivot, const Cells& shape) {
    // If it cannot lie so about that deck, another of its decks may take the cell.
    Cells decks = shape;
    std::ranges::stable_sort(decks, {},
                             [](Cell deck) { return std::abs(deck.row) + std::abs(deck.column); });
    for (const Cell deck : decks) {
        const Cells cells = slidOntoBoard(shifted(shape, pivot - deck));
        if (!problemWith(piece, cells)) {
            commit(piece, cells);
            return;
        }
    }
    refuse(*problemWith(piece, slidOntoBoard(shifted(shape, pivot))));
}

void FleetEditor::returnToDock(Cell cell) {
    if (const auto piece = m_carry ? m_carry->piece : pieceAt(cell))
        commit(*piece, {});
}

void FleetEditor::toggleDeck(Cell cell) {
    Draft next = m_draft;
    const auto placed = pieceAt(cell);
    if (placed && m_rules.shapes != Shapes::Straight && next.layout[*placed].decks > 1)
        next.sketch = std::exchange(next.layout[*placed].cells, {});
    if (std::erase(next.sketch, cell) > 0) {
        commit(next);
        return;
    }
    const auto ship = shipToDraw();
    if (!ship || placed)
        return;
    next.sketch.push_back(cell);
    const bool finished = countOf(next.sketch) >= next.layout[*ship].decks;
    if (const auto problem = problemWith(*ship, next.sketch))
        refuse(*problem);
    else if (!finished)
        commit(next);
    else if (countOf(next.sketch) == next.layout[*ship].decks &&
             isShape(next.sketch, m_rules.shapes))
        commit(*ship, next.sketch);
    else
        refuse(Problem::NotJoined);
}

void FleetEditor::placeAtRandom(const Draft& begun, Style style) {
    m_afterPlacing = {};
    m_noticed.start();
    m_placer.run(
        [rules = m_rules, fired = m_fired, begun, style,
         seed = m_random.next()](const std::stop_token& stop) -> std::optional<Placement> {
            Random random(seed);
            Layout start = begun.layout;
            if (const auto ship = std::ranges::find_if_not(start, &Piece::placed);
                !begun.sketch.empty() && ship != start.end()) {
                ship->cells = completedShip(rules, begun.sketch, ship->decks,
                                            keepOutFor(rules, start, ship->kind) | fired, random);
                if (!ship->placed())
                    return {};
            }
            if (fired.empty() || isComplete(start))
                return placeRest(rules, start, style, random, stop);
            const Cells cells = randomRelocation(rules, fired, rules.decks(), random);
            return cells.empty() ? std::nullopt
                                 : std::optional(Placement{toLayout({.ships = {cells}})});
        },
        [this](const std::optional<Placement>& placement) {
            if (!placement) {
                refuse(Problem::NoRoom);
                return;
            }
            commit({placement->layout});
            if (m_afterPlacing)
                std::exchange(m_afterPlacing, {})();
        });
}

void FleetEditor::shuffle(Style style) {
    placeAtRandom({emptyLayout(m_rules)}, style);
}

void FleetEditor::fillRest(Style style, const std::function<void()>& then) {
    if (!placing())
        placeAtRandom(m_draft, style);
    m_afterPlacing = then;
}

void FleetEditor::stopPlacing() {
    m_placer.cancel();
    Q_EMIT changed();
}

void FleetEditor::paste(const QString& text, const Labels& labels,
                        const std::function<void(const QString&)>& refused) {
    m_afterPlacing = {};
    m_placer.run(
        [text, labels, rules = m_rules](const std::stop_token&) {
            return Attempt<Layout>::of([&] { return FleetText::read(text, rules, labels); });
        },
        [this, refused](const Attempt<Layout>& read) {
            const auto firedAt = [this](const Piece& piece) {
                return !(CellSet(piece.cells) & m_fired).empty();
            };
            if (!read.value)
                refused(read.problem);
            else if (std::ranges::any_of(*read.value, firedAt))
                refuse(Problem::FiredAt);
            else
                commit({*read.value});
            if (const auto then = std::exchange(m_afterPlacing, {});
                then && read.value && !m_problem && isComplete(m_draft.layout))
                then();
        });
}

void FleetEditor::clear() {
    commit({emptyLayout(m_rules)});
}

void FleetEditor::commit(int piece, const Cells& cells) {
    m_lastMoved = piece;
    Draft next{m_draft.layout};
    next.layout[piece].cells = inReadingOrder(cells);
    commit(next);
}

void FleetEditor::commit(const Draft& draft) {
    m_placer.cancel();
    if (draft != m_draft) {
        m_history.push(new Step(*this, draft));
        return;
    }
    m_carry.reset();
    m_problem.reset();
    Q_EMIT changed();
}

void FleetEditor::refuse(Problem problem) {
    m_carry.reset();
    m_problem = problem;
    Q_EMIT changed();
}

void FleetEditor::show(const Draft& draft) {
    m_placer.cancel();
    m_draft = draft;
    m_carry.reset();
    m_problem.reset();
    Q_EMIT draftChanged();
    Q_EMIT changed();
}

} // namespace seabattle
