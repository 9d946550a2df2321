#include "widgets/page.h"

#include "theme/page_art.h"
#include "theme/theme.h"

#include <QPaintEvent>

namespace seabattle {

Page::Page(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Page::rearrange() {
    QResizeEvent same(size(), size());
    resizeEvent(&same);
    update();
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

int Page::sideMargin() const {
    return std::max(14, (width() - theme::zoomed(1280)) / 2);
}

void Page::setRuling(QPoint crossing, int cellSize) {
    m_underBoard = true;
    if (crossing == m_crossing && cellSize == m_cellSize)
        return;
    m_squares.discard();
    m_crossing = crossing;
    m_cellSize = cellSize;
    update();
}

void Page::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto rule = [this](QPainter& ruler) {
        drawSquares(ruler, rect(), m_crossing, m_cellSize);
    };
    if (!theme::design().ruledPage)
        painter.fillRect(rect(), theme::page);
    else if (m_underBoard)
        m_squares.paint(painter, *this, theme::page, rule);
    else
        rule(painter);
}

Margin::Margin(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Margin::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), theme::page);
    painter.fillRect(0, 0, 2, height(), theme::margin);
}

} // namespace seabattle
