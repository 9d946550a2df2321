#include "battle/weapon_bar.h"

#include "text/names.h"
#include "theme/art.h"
#include <QHBoxLayout>
#include <QPainter>

namespace seabattle {

WeaponBar::WeaponBar(const Rules& rules, QWidget* parent) : QWidget(parent) {
    setObjectName("weapons");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto add = [&](std::optional<Weapon> weapon, const QString& art) {
        auto* card = new RowCard(weapon ? art : "plainShot", this);
        card->setCheckable(true);
        card->setPicture([card, art](QPainter& painter, const QRectF& box) {
            painter.setOpacity(card->isEnabled() ? 1 : 0.35);
            drawArt(painter, art, box);
        });
        row->addWidget(card, 1);
        connect(card, &Card::clicked, this, [this, weapon] { Q_EMIT taken(weapon); });
        m_cards.emplace_back(weapon, card);
    };
    for (const Weapon weapon : allWeapons) {
        if (Stock::of(rules)[weapon] > 0 && m_cards.empty())
            add({}, "sight");
        if (Stock::of(rules)[weapon] > 0)
            add(weapon, weaponArt(weapon));
    }
}

void WeaponBar::showStock(const Stock& left, std::optional<Weapon> taken, bool usable) {
    m_left = left;
    for (const auto& [weapon, card] : m_cards) {
        card->setChecked(usable && weapon == taken);
        card->setEnabled(usable && (!weapon || left[*weapon] > 0));
    }
    showWords();
}

void WeaponBar::showWords() {
    for (const bool brief : {false, true}) {
        for (const auto& [weapon, card] : m_cards) {
            //: A noun: a plain shot, with no weapon.
            const QString name = weapon ? Names::of(*weapon) : tr("Shot");
            const QString left = weapon ? tr("%n left", "of a weapon", m_left[*weapon]) : QString();
            if (brief)
                card->setWords(weapon ? QString::number(m_left[*weapon]) : "∞", {});
            else
                card->setWords(name, left);
            if (const QString told = weapon ? name + ", " + left : name;
                told != card->accessibleName())
                card->setAccessibleName(told);
            card->setToolTip(name + " (Page Up, Page Down)");
        }
        if (std::ranges::all_of(m_cards, [](const auto& card) { return card.second->fits(); }))
            break;
    }
}

} // namespace seabattle
