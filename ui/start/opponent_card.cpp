#include "start/opponent_card.h"

#include "text/names.h"
#include "theme/faces.h"

namespace seabattle {

OpponentCard::OpponentCard(std::optional<Level> level, QWidget* parent)
    : Card("opponent" +
               QString::number(level ? static_cast<int>(*level) : countOf(levelsByStrength)),
           1, 0, parent),
      m_level(level) {
    setMinimumHeight(100);
    setMaximumHeight(220);
}

void OpponentCard::retranslate() {
    setText(m_level ? Names::of(*m_level) : tr("A friend"));
    setAccessibleDescription(m_level ? Names::difficultyOf(*m_level) : tr("at this computer"));
    setToolTip(m_level ? Names::about(*m_level) : tr("Two people take turns at this computer."));
}

void OpponentCard::drawPicture(QPainter& painter, const QRect& box) const {
    const QStringList faces =
        m_level ? QStringList{faceOf(*m_level)} : QStringList{faceOfPerson(0), faceOfPerson(1)};
    const int side = std::min(box.height(), box.width() / countOf(faces));
    QRectF place(box.center().x() - side * countOf(faces) / 2.0, box.bottom() - side, side, side);
    for (const QString& face : faces) {
        drawFace(painter, face, isChecked() ? Mood::Glad : Mood::Calm, place);
        place.translate(side, 0);
    }
}

} // namespace seabattle
