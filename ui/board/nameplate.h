#pragma once

#include "theme/faces.h"
#include "widgets/caption.h"

namespace seabattle {

/// Over or beside a board: its owner's face and name, the ships left, and what the owner says.
class Nameplate : public QWidget {
    Q_OBJECT

public:
    static int lowHeight() { return theme::zoomed(28); }
    static int tallHeight() { return theme::zoomed(72); }

    /// Beside a board, the remark stands over the face, and the name under it.
    static int uprightHeight() { return theme::zoomed(236); }

    Nameplate(int owner, QWidget* parent);

    void showOwner(const QString& face, Mood mood, const QString& title, theme::Role colour,
                   int shipsLeft, bool lastShip);
    void setRemark(const QString& remark);

    /// Where its owner's shells come from, in the parent.
    QPointF gun() const { return pos() + faceBox().center(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isUpright() const { return height() > width(); }
    QRectF faceBox() const;
    void arrange();
    void arrangeInRow();
    void draw(QPainter& painter) const;

    QString m_face;
    Mood m_mood = Mood::Calm;
    Caption* m_title;
    Caption* m_ships;
    Caption* m_remark;
    Layer m_drawn;
};

} // namespace seabattle
