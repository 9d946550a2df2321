#include "board/stock_strip.h"

#include "text/names.h"
#include "theme/art.h"
#include "theme/theme.h"
#include <QPainter>

namespace seabattle {

StockStrip::StockStrip(QWidget* parent) : QWidget(parent) {
    hide();
}

void StockStrip::showStock(const Rules& rules, const Stock& left, const QString& owner) {
    m_items.clear();
    QStringList words;
    for (const Weapon weapon : allWeapons) {
        if (Stock::of(rules)[weapon] > 0) {
            m_items.emplace_back(weapon, left[weapon]);
            words << Names::ofWeapons(weapon, left[weapon]);
        }
    }
    setVisible(!m_items.empty());
    if (const QString name = owner + ": " + words.join(", "); name != accessibleName())
        setAccessibleName(name);
    setToolTip(words.join(", "));
    update();
}

QSize StockStrip::sizeHint() const {
    return {countOf(m_items) * theme::zoomed(37), m_items.empty() ? 0 : theme::zoomed(24)};
}

void StockStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    painter.setPen(theme::ink);
    const double side = theme::zoomed(19);
    QRectF box((width() - sizeHint().width()) / 2.0, 0, theme::zoomed(37), height());
    for (const auto& [weapon, count] : m_items) {
        painter.setFont(theme::textFont(count > 9 ? 12 : 14, true));
        painter.setOpacity(count > 0 ? 1 : 0.35);
        drawArt(painter, weaponArt(weapon), {box.left() + side / 2, box.center().y()}, side);
        painter.drawText(box.adjusted(side + 1, 0, 0, 0), int{Qt::AlignVCenter} | Qt::TextDontClip,
                         QString::number(count));
        box.translate(box.width(), 0);
    }
}

} // namespace seabattle
