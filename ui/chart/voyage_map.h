#pragma once

#include "storage/logbook.h"
#include "widgets/card.h"

namespace seabattle {

/// A mission's place on the map.
class MissionStop : public Card {
    Q_OBJECT

public:
    MissionStop(const Mission& mission, QWidget* parent);

    void setOpen(bool open);

protected:
    void draw(QPainter& painter) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Mission& m_mission;
    bool m_open = false;
};

/// The islands, and the route through their missions.
class VoyageMap : public QWidget {
    Q_OBJECT

public:
    explicit VoyageMap(QWidget* parent);

    void showProgress(const Progress& progress, const Mission& chosen);

Q_SIGNALS:
    void chosen(int mission);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// From the chart's units to the widget's. Places stretch with it, and sizes do not.
    QPointF placeOf(QPointF onChart) const;
    double scale() const;
    QRectF boxAt(QPointF onChart, QSizeF size) const;
    void drawIslands(QPainter& painter) const;
    void drawRoute(QPainter& painter) const;

    Progress m_progress;
    std::vector<MissionStop*> m_stops;
};

} // namespace seabattle
