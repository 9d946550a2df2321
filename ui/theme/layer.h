#pragma once

#include "theme/theme.h"
#include <QPainter>
#include <QWidget>

namespace seabattle {

/// The part of a widget's drawing that changes far less often than the widget is repainted.
class Layer {
public:
    void discard() { m_pixmap = {}; }

    /// Calls `draw` only after discard(), or if the theme, the zoom, or the widget's size or scale,
    /// has changed.
    template <typename Draw>
    void paint(QPainter& painter, const QWidget& widget, const QColor& ground, const Draw& draw) {
        if (const QSize pixels = widget.size() * widget.devicePixelRatio();
            m_pixmap.size() != pixels || m_theme != theme::current() || m_zoom != theme::zoom()) {
            m_zoom = theme::zoom();
            m_theme = theme::current();
            m_pixmap = QPixmap(pixels);
            m_pixmap.setDevicePixelRatio(widget.devicePixelRatio());
            m_pixmap.fill(ground);
            QPainter artist(&m_pixmap);
            draw(artist);
        }
        painter.drawPixmap(0, 0, m_pixmap);
    }

private:
    QPixmap m_pixmap;
    double m_zoom = 1;
    theme::Theme m_theme = theme::current();
};

} // namespace seabattle
