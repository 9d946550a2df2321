#include "widgets/page.h"

#include "theme/paper.h"
#include "theme/theme.h"

#include <QPaintEvent>

namespace seabattle {

Page::Page(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Page::setRuling(QPoint crossing, int cellSize) {
    m_underBoard = true;
    if (crossing == m_crossing && cellSize == m_cellSize)
        return;
    m_paper = {};
    m_crossing = crossing;
    m_cellSize = cellSize;
    update();
}

void Page::paintEvent(QPaintEvent* event) {
    if (!m_underBoard) {
        QPainter painter(this);
        drawPaper(painter, event->rect(), m_crossing, m_cellSize);
        return;
    }
    if (const QSize pixels = size() * devicePixelRatio(); m_paper.size() != pixels) {
        m_paper = QPixmap(pixels);
        m_paper.setDevicePixelRatio(devicePixelRatio());
        QPainter ruler(&m_paper);
        drawPaper(ruler, rect(), m_crossing, m_cellSize);
    }
    QPainter(this).drawPixmap(0, 0, m_paper);
}

Margin::Margin(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Margin::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), theme::paper);
    painter.fillRect(0, 0, 2, height(), theme::margin);
}

} // namespace seabattle
