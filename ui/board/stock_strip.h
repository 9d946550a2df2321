#pragma once

#include "rules/weapons.h"
#include <QWidget>

namespace seabattle {

/// The weapons that one player has left, as small pictures with their numbers.
class StockStrip : public QWidget {
    Q_OBJECT

public:
    explicit StockStrip(QWidget* parent);

    /// It is hidden if the rules have no weapons.
    void showStock(const Rules& rules, const Stock& left, const QString& owner);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::pair<Weapon, int>> m_items;
};

} // namespace seabattle
