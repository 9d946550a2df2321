#include "history/aim_meter.h"

#include "theme/faces.h"
#include "theme/theme.h"
#include "widgets/fitting.h"

namespace seabattle {

namespace {

/// How far short of a level an aim may fall and be like it, and be nearly like it.
constexpr double likeAim = 0.15;
constexpr double nearlyLikeAim = 0.4;
constexpr int captainsAim = 3;

} // namespace

AimMeter::AimMeter(QWidget* parent) : QWidget(parent) {
    setObjectName("myAim");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize AimMeter::sizeHint() const {
    return QSize(280, 96) * theme::zoom();
}

void AimMeter::showAim(std::optional<double> aim) {
    m_aim = aim;
    setAccessibleName(inWords());
    update();
}

QString AimMeter::inWords() const {
    if (!m_aim)
        return tr("Finish a game with no help to see how well you aim.");
    const int level = static_cast<int>(*m_aim + nearlyLikeAim);
    const bool nearly = *m_aim + likeAim < level;
    return std::array{tr("My aim: like Cabin boy’s"),
                      tr("My aim: nearly like Cadet’s"),
                      tr("My aim: like Cadet’s"),
                      tr("My aim: nearly like Mate’s"),
                      tr("My aim: like Mate’s"),
                      tr("My aim: nearly like Captain’s"),
                      tr("My aim: like Captain’s and Admiral’s")}[2 * level - (nearly ? 1 : 0)];
}

double AimMeter::reach() const {
    // At a fleet whose owner it does not know, Admiral aims no better than Captain.
    return *m_aim + likeAim >= captainsAim ? captainsAim + 1 : *m_aim;
}

void AimMeter::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect title(0, 0, width(), theme::zoomed(40));
    QFont font = theme::textFont(16, m_aim.has_value());
    shrinkToFit(font, inWords(), title.size(), 10);
    painter.setFont(font);
    painter.setPen(m_aim ? theme::ink : theme::pencil);
    painter.drawText(title, int{Qt::AlignCenter} | Qt::TextWordWrap, inWords());

    const double side = theme::zoomed(40);
    const double step = std::min((width() - side) / 4, 2 * side);
    const double left = (width() - side) / 2 - 2 * step;
    for (int level = 0; level < countOf(levelsByStrength); ++level) {
        painter.setOpacity(m_aim && reach() + likeAim >= level ? 1 : 0.35);
        drawFace(painter, faceOf(levelsByStrength[level]), Mood::Calm,
                 {left + level * step, 1.0 * title.height(), side, side});
    }
    painter.setOpacity(1);
    QRectF bar(left, title.height() + side + 2, 4 * step + side, theme::zoomed(11));
    const auto fill = [&](const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
    };
    fill(theme::withAlpha(theme::pencil, 45));
    if (m_aim) {
        bar.setWidth(reach() > captainsAim ? bar.width() : side / 2 + reach() * step);
        fill(theme::greenPen);
    }
}

} // namespace seabattle
