#include "battle/aiming.h"

namespace seabattle {

void Aiming::begin(const Decision& decision, const DeducedBoard& deduced, const Choices& choices,
                   bool called) {
    m_called = called;
    m_decision = decision;
    m_labels = choices.labelsFor(deduced.evidence.rules);
    m_confirms = choices.confirmShots;
    m_salvos = deduced.evidence.rules.firesSalvos();
    m_marked = !called && choices.markBorder && deduced.evidence.tally.submarinesAfloat == 0
                   ? deduced.hatched()
                   : CellSet();
    m_quiet = !called && choices.markBorder ? deduced.evidence.quiet - deduced.evidence.tally.fired
                                            : CellSet();
    m_open = deduced.evidence.unfired() - m_marked - m_quiet;
    std::erase_if(m_picks, [this](Cell cell) { return !m_open.contains(cell); });
}

bool Aiming::isOpen(Cell cell) {
    if (m_marked.contains(cell))
        //: %1 is a cell, such as B7.
        Q_EMIT warned(
            tr("No ship can be at %1. Shaded cells are always empty.").arg(m_labels.name(cell)));
    else if (m_quiet.contains(cell))
        //: %1 is a cell, such as B7.
        Q_EMIT warned(
            tr("No ship can be at %1. The sonar heard nothing so near.").arg(m_labels.name(cell)));
    else if (!m_open.contains(cell) && m_called)
        //: %1 is a cell, such as B7.
        Q_EMIT warned(tr("%1 was called before. Ask for another cell.").arg(m_labels.name(cell)));
    else if (!m_open.contains(cell))
        //: %1 is a cell, such as B7.
        Q_EMIT warned(tr("You have already fired at %1.").arg(m_labels.name(cell)));
    return m_open.contains(cell);
}

void Aiming::choose(Cell cell) {
    if (m_salvos || !m_confirms || contains(m_picks, cell)) {
        chooseSurely(cell);
    } else if (isOpen(cell)) {
        m_picks = {cell};
        Q_EMIT picksChanged();
    }
}

void Aiming::chooseSurely(Cell cell) {
    if (!isOpen(cell))
        return;
    if (m_salvos)
        togglePick(cell);
    else
        m_commands.play({m_decision.player, MoveKind::Fire, {cell}});
}

bool Aiming::pickAll(const Cells& cells) {
    if (!std::ranges::all_of(cells, [this](Cell cell) { return isOpen(cell); }))
        return false;
    Cells picks = m_picks;
    std::ranges::copy_if(cells, std::back_inserter(picks),
                         [this](Cell cell) { return !contains(m_picks, cell); });
    if (const int surplus = countOf(picks) - picksNeeded(); surplus > 0) {
        Q_EMIT warned(tr("That is %n shot(s) too many.", nullptr, surplus));
        return false;
    }
    m_picks = picks;
    Q_EMIT picksChanged();
    return true;
}

void Aiming::togglePick(Cell cell) {
    if (std::erase(m_picks, cell) == 0) {
        if (countOf(m_picks) >= picksNeeded()) {
            Q_EMIT warned(tr("Every shot is aimed. Fire, or click a target to take it back."));
            return;
        }
        m_picks.push_back(cell);
    }
    Q_EMIT picksChanged();
}

void Aiming::fireSalvo() {
    if (const int missing = picksNeeded() - countOf(m_picks); missing > 0) {
        Q_EMIT warned(tr("Pick %n more cell(s) first.", nullptr, missing));
        return;
    }
    Cells shots = m_picks;
    for (const Cell surplus : m_marked.cells()) {
        if (countOf(shots) < m_decision.count)
            shots.push_back(surplus);
    }
    m_commands.play({m_decision.player, MoveKind::Fire, shots});
}

void Aiming::sweep(Cells cells) {
    CellSet open = m_open;
    // Each cell once, though the drag may cross itself.
    std::erase_if(cells, [&open](Cell cell) {
        const bool taken = !open.contains(cell);
        open.erase(cell);
        return taken;
    });
    m_commands.sweep(cells);
}

} // namespace seabattle
