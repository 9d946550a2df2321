#pragma once

#include "session/perspective.h"
#include "tasks/latest_task.h"

#include <QWidget>

namespace seabattle {

/// The end of a game: a rubber stamp, and up to three stars for how well the shots were chosen.
class EndingCard : public QWidget {
    Q_OBJECT

public:
    explicit EndingCard(QWidget* parent);

    /// Hidden unless the game is over.
    void showGame(const Perspective& game);

    QSize sizeHint() const override { return {220, 200}; }
    QSize minimumSizeHint() const override { return {160, 96}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString praise() const;
    void drawStamp(QPainter& painter, const QRectF& box) const;
    void drawStars(QPainter& painter, const QRectF& box) const;

    bool m_won = false;
    std::optional<int> m_rated; ///< Whose shots the stars are for.
    int m_stars = 0;            ///< None until they are worked out, or if no shot was fired.
    LatestTask m_rater;
};

} // namespace seabattle
