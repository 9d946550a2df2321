#pragma once

#include <QWidget>

#include "theme/faces.h"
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

Picture::Draw artOf(const QString& name);
Picture::Draw portraitOf(const QString& face, Mood mood);

} // namespace seabattle
