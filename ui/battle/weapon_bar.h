#pragma once

#include "rules/weapons.h"
#include "widgets/row_card.h"

namespace seabattle {

/// The cards with which a player takes a weapon, or goes back to plain shots.
class WeaponBar : public QWidget {
    Q_OBJECT

public:
    WeaponBar(const Rules& rules, QWidget* parent);

    void showStock(const Stock& left, std::optional<Weapon> taken, bool usable);
    /// Its width with pictures alone, for when other controls need the room.
    int leastWidth() const { return countOf(m_cards) * height(); }

Q_SIGNALS:
    void taken(std::optional<seabattle::Weapon> weapon);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showWords(); }

private:
    /// Where they do not fit, a picture and a number must do.
    void showWords();

    Stock m_left;
    std::vector<std::pair<std::optional<Weapon>, RowCard*>> m_cards;
};

} // namespace seabattle
