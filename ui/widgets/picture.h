#pragma once

#include <QWidget>

#include <functional>

namespace seabattle {

/// A widget that only draws. It asks for `wanted` at the present zoom, and can make do with less.
class Picture : public QWidget {
    Q_OBJECT

public:
    using Draw = std::function<void(QPainter&, const QRectF&)>;

    Picture(QSize wanted, Draw draw, QWidget* parent);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize m_wanted;
    Draw m_draw;
};

} // namespace seabattle
