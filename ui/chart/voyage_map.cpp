#include "chart/voyage_map.h"

#include "text/voyage_text.h"
#include "theme/art.h"
#include "theme/faces.h"
#include "theme/page_art.h"
#include "theme/theme.h"
#include "widgets/fitting.h"
#include <QPainter>

namespace seabattle {

namespace {

constexpr QSizeF chartSize(960, 670);
constexpr std::array<QPointF, islandCount> islandPlaces{
    {{190, 478}, {625, 482}, {560, 282}, {250, 72}, {800, 72}}};
constexpr std::array<QPointF, std::size_t{islandCount} * missionsOnIsland> stopPlaces{
    {{70, 585},  {160, 605}, {250, 590}, {340, 560}, {432, 590}, {530, 605}, {620, 595},
     {715, 590}, {805, 545}, {880, 450}, {780, 385}, {670, 378}, {555, 385}, {440, 370},
     {325, 358}, {205, 348}, {95, 315},  {65, 215},  {170, 180}, {285, 190}, {400, 180},
     {500, 140}, {605, 160}, {715, 195}, {840, 205}}};

QString artOfStop(const Mission& mission) {
    if (mission.kind == Mission::Kind::Puzzle)
        return "puzzle";
    if (mission.rules.sonars > 0)
        return weaponArt(Weapon::Sonar);
    if (mission.rules.hasWeapons())
        return weaponArt(mission.rules.bombs > 0 ? Weapon::Bomb : Weapon::Torpedo);
    if (mission.kind == Mission::Kind::Hiding)
        return keepsakeArt(1);
    return mission.kind == Mission::Kind::Position ? "burst" : "sight";
}

bool endsIsland(int mission) {
    return (mission + 1) % missionsOnIsland == 0;
}

} // namespace

MissionStop::MissionStop(const Mission& mission, QWidget* parent)
    : Card(QString("mission-") + mission.id, 0, parent), m_mission(mission) {}

void MissionStop::setOpen(bool open) {
    m_open = open;
    setFocusPolicy(open ? Qt::TabFocus : Qt::NoFocus);
    update();
}

void MissionStop::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(m_open ? theme::ink : theme::faintPencil, isChecked() || underMouse() ? 3.5 : 2));
    painter.setBrush(isChecked() ? theme::highlighter : theme::exerciseBookColours.card);
    painter.drawEllipse(QRectF(rect()).adjusted(2, 2, -2, -2));
    painter.setOpacity(m_open ? 1 : 0.4);
    draw(painter);
}

void MissionStop::draw(QPainter& painter) const {
    const bool duel = m_mission.kind == Mission::Kind::Duel;
    const double edge = width() * (duel ? 0.14 : 0.22);
    const QRectF box = QRectF(rect()).adjusted(edge, edge, -edge, -edge);
    if (duel)
        drawFace(painter, faceOf(m_mission.host()), Mood::Calm, box);
    else
        drawArt(painter, artOfStop(m_mission), box);
}

VoyageMap::VoyageMap(QWidget* parent) : QWidget(parent) {
    for (const Mission& mission : missions())
        connect(m_stops.emplace_back(new MissionStop(mission, this)), &Card::clicked, this,
                [this, index = mission.index()] { Q_EMIT chosen(index); });
}

void VoyageMap::showProgress(const Progress& progress, const Mission& chosen) {
    m_progress = progress;
    for (const Mission& mission : missions()) {
        MissionStop& stop = *m_stops[mission.index()];
        stop.setOpen(progress.isOpen(mission));
        stop.setChecked(&mission == &chosen);
        stop.setToolTip(VoyageText::titleOf(mission));
        stop.setAccessibleName(stop.toolTip() + " · " +
                               tr("%n star(s) out of three.", nullptr,
                                  static_cast<int>(progress.starsOf(mission).count())));
    }
    update();
}

QPointF VoyageMap::placeOf(QPointF onChart) const {
    return {onChart.x() * width() / chartSize.width(), onChart.y() * height() / chartSize.height()};
}

double VoyageMap::scale() const {
    return std::min(width() / chartSize.width(), height() / chartSize.height());
}

QRectF VoyageMap::boxAt(QPointF onChart, QSizeF size) const {
    QRectF box({}, size * scale());
    box.moveCenter(placeOf(onChart));
    return box;
}

void VoyageMap::resizeEvent(QResizeEvent* /*event*/) {
    for (int index = 0; index < countOf(m_stops); ++index) {
        const double side = endsIsland(index) ? 76 : 58;
        m_stops[index]->setGeometry(boxAt(stopPlaces.at(index), {side, side}).toRect());
    }
}

void VoyageMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::withAlpha(theme::colours.hull, 28));
    drawArt(painter, "whale", boxAt({300, 278}, {100, 52}));
    drawArt(painter, "compass", boxAt({905, 615}, {70, 70}));
    drawArt(painter, "title-ship", boxAt({850, 300}, {130, 40}));
    drawIslands(painter);
    drawRoute(painter);
}

void VoyageMap::drawIslands(QPainter& painter) const {
    for (int island = 0; island < islandCount; ++island) {
        const QPointF place = islandPlaces[island];
        drawArt(painter, "island", boxAt(place, {290, 132}));
        drawArt(painter, "island-" + QString::number(island),
                boxAt(place + QPointF(0, -28), {106, 78}));
        if (m_progress.hasIsland(island))
            drawArt(painter, keepsakeArt(island), boxAt(place + QPointF(-82, -10), {38, 38}));
        const QRectF name = boxAt(place + QPointF(5, 24), {190, 32});
        QFont font = theme::textFont(17, true);
        shrinkToFit(font, VoyageText::nameOf(island), name.size().toSize(), 9);
        painter.setFont(font);
        painter.setPen(theme::exerciseBookColours.ink);
        painter.drawText(name, Qt::AlignCenter | Qt::TextDontClip, VoyageText::nameOf(island));
    }
}

void VoyageMap::drawRoute(QPainter& painter) const {
    for (int index = 1; index < countOf(m_stops); ++index) {
        painter.setPen(
            QPen(m_progress.isOpen(missions()[index]) ? theme::redPen : theme::faintPencil,
                 3 * scale(), Qt::DotLine, Qt::RoundCap));
        painter.drawLine(placeOf(stopPlaces[index - 1]), placeOf(stopPlaces[index]));
    }
    for (const Mission& mission : missions()) {
        const Stars stars = m_progress.starsOf(mission);
        const QRectF stop = m_stops[mission.index()]->geometry();
        for (int star = 0; star < 3 && stars.any(); ++star)
            drawStar(painter,
                     {stop.center().x() + (star - 1) * 20 * scale(), stop.bottom() + 10 * scale()},
                     10 * scale(), 0, star < static_cast<int>(stars.count()));
    }
}

} // namespace seabattle
