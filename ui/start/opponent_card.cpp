#include "start/opponent_card.h"

#include "text/names.h"
#include "theme/faces.h"

namespace seabattle {

OpponentCard::OpponentCard(std::optional<Level> level, QWidget* parent)
    : Card("opponent" +
               QString::number(level ? static_cast<int>(*level) : countOf(levelsByStrength)),
           1, parent),
      m_level(level) {
    if (level)
        m_faces << faceOf(*level);
}

void OpponentCard::setFaces(const QStringList& faces) {
    m_faces = faces;
    update();
}

void OpponentCard::retranslate() {
    setText(m_level ? Names::of(*m_level) : tr("A friend"));
    setAccessibleDescription(m_level ? Names::difficultyOf(*m_level) : tr("at this computer"));
    setToolTip(m_level ? Names::about(*m_level) : tr("Two people take turns at this computer."));
}

void OpponentCard::draw(QPainter& painter) const {
    const int wordsTop = height() - 5 - heightOfWords();
    drawWords(painter, {6, wordsTop}, Qt::AlignHCenter);
    const int count = std::max(1, countOf(m_faces));
    const int side = std::min(wordsTop - 10, (width() - 24) / count);
    QRectF place((width() - side * count) / 2.0, wordsTop - 2 - side, side, side);
    for (const QString& face : m_faces) {
        drawFace(painter, face, isChecked() ? Mood::Glad : Mood::Calm, place);
        place.translate(side, 0);
    }
}

} // namespace seabattle
