#include "battle/weapon_aiming.h"

#include "text/names.h"

namespace seabattle {

void WeaponAiming::begin(int player, const DeducedBoard& deduced, const Labels& labels,
                         bool called) {
    m_player = player;
    m_evidence = deduced.evidence;
    m_labels = labels;
    m_open =
        m_evidence->unfired() - (called ? CellSet() : deduced.emptyBorder() | m_evidence->quiet);
}

void WeaponAiming::clear() {
    m_weapon.reset();
    m_held.reset();
    m_turned = false;
}

Sight WeaponAiming::sightAt(Cell cell) const {
    if (m_weapon != Weapon::Torpedo)
        return Sight::of(*m_evidence, *m_weapon, {cell});
    // It comes in from the nearest edge.
    const Cell last{m_evidence->rules.height - 1, m_evidence->rules.width - 1};
    const Cell beyond = last - cell;
    const bool level =
        (std::min(cell.column, beyond.column) <= std::min(cell.row, beyond.row)) != m_turned;
    Cells ends = level ? Cells{{cell.row, 0}, {cell.row, last.column}}
                       : Cells{{0, cell.column}, {last.row, cell.column}};
    if (level ? beyond.column < cell.column : beyond.row < cell.row)
        std::ranges::reverse(ends);
    return Sight::of(*m_evidence, *m_weapon, ends);
}

QString WeaponAiming::advice() const {
    const auto index = static_cast<int>(m_weapon.value());
    if (!m_held)
        return std::array{tr("Choose any cell. The sonar tells how far the nearest ship is."),
                          tr("Choose the middle of the nine cells."),
                          tr("Choose the cell at the edge where the torpedo starts.")}[index];
    return std::array{
        //: %1 is a cell, such as B7.
        tr("The sonar is at %1. Choose that cell again to listen."),
        //: %1 is a cell, such as B7.
        tr("The bomb is over %1. Choose that cell again to drop it."),
        //: %1 is where it starts and ends, such as A5→J5.
        tr("The torpedo will run %1. Choose the cell again to send it, or press Space to turn it.")}
        [index]
            .arg(Names::ofAim(m_held->aim, m_labels));
}

void WeaponAiming::take(std::optional<Weapon> weapon) {
    if (weapon == Weapon::Torpedo && m_weapon == weapon) {
        turn();
    } else if (!weapon || m_evidence->tally.weaponsLeft[*weapon] > 0) {
        clear();
        m_weapon = weapon;
        Q_EMIT changed();
    }
}

void WeaponAiming::takeNext(int step) {
    std::vector<std::optional<Weapon>> inStock(1);
    std::ranges::copy_if(allWeapons, std::back_inserter(inStock),
                         [this](Weapon any) { return m_evidence->tally.weaponsLeft[any] > 0; });
    const auto index = std::ranges::find(inStock, m_weapon) - inStock.begin();
    take(inStock[(index + step + countOf(inStock)) % countOf(inStock)]);
}

void WeaponAiming::hold(Weapon weapon, const Cells& aim) {
    clear();
    m_weapon = weapon;
    m_chosen = aim.front();
    m_turned = sightAt(m_chosen).aim != aim;
    m_held = sightAt(m_chosen);
    Q_EMIT changed();
}

void WeaponAiming::choose(Cell cell) {
    if (m_held == sightAt(cell)) {
        use();
        return;
    }
    m_chosen = cell;
    m_held = sightAt(cell);
    Q_EMIT changed();
}

void WeaponAiming::turn() {
    m_turned = !m_turned;
    if (m_held)
        m_held = sightAt(m_chosen);
    Q_EMIT changed();
}

void WeaponAiming::use() {
    if (!m_held)
        Q_EMIT warned(advice());
    else if (m_weapon != Weapon::Sonar && (m_held->path & m_open).empty())
        Q_EMIT warned(tr("There is nothing left to hit there. Aim somewhere else."));
    else
        m_commands.play({m_player, moveKindOf(*m_weapon), m_held->aim});
}

} // namespace seabattle
