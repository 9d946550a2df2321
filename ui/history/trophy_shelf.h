#pragma once

#include "storage/statistics.h"

#include <QWidget>

namespace seabattle {

/// One person's face and wins, over a shelf for each preset with its medals and their best game.
class TrophyShelf : public QWidget {
    Q_OBJECT

public:
    explicit TrophyShelf(QWidget* parent);

    void showGames(const QString& name, const QString& face, const std::vector<Played>& games);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Of one preset.
    struct Shelf {
        QString name;
        QString results;
        std::set<Level> medals;
    };

    static Shelf shelfOf(const QString& presetId, std::vector<Played> games);
    static void drawShelf(QPainter& painter, const Shelf& shelf, const QRect& box);

    QString m_name;
    QString m_face;
    QString m_totals;
    std::vector<Shelf> m_shelves;
};

} // namespace seabattle
