#pragma once

#include <QWidget>

#include <optional>

namespace seabattle {

/// A rubber stamp, over up to three stars and a word of praise.
class EndingCard : public QWidget {
    Q_OBJECT

public:
    explicit EndingCard(QWidget* parent);

    /// 0 `stars` while they are being worked out, and none if the game earns none.
    void showResult(bool won, bool drawn, std::optional<int> stars);

    /// Empty if there are none.
    QString wordsForStars() const;

    /// The stars stand beside the stamp.
    void setLow(bool low);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString stamp() const;
    QString praise() const;
    void drawStamp(QPainter& painter, const QRectF& box) const;

    bool m_low = false;
    bool m_won = false;
    bool m_drawn = false;
    std::optional<int> m_stars;
};

} // namespace seabattle
