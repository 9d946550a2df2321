#include "theme/faces.h"

#include "record/play_json.h"
#include "theme/art.h"
#include "theme/theme.h"

namespace seabattle {

QString faceOf(Level level) {
    return wordFor(level, levelWords);
}

bool isFace(const QString& name) {
    const auto isIt = [&name](const char* face) { return name == face; };
    return std::ranges::any_of(peoplesFaces, isIt) || std::ranges::any_of(islandsFaces, isIt) ||
           std::ranges::any_of(levelWords, isIt);
}

QString faceOf(const Seating& seats, int player) {
    if (const auto level = seats.level(player))
        return faceOf(*level);
    const bool first = seats.isPerson(player) && player == seats.left();
    return isFace(seats.face(player)) ? seats.face(player) : peoplesFaces[first ? 0 : 1];
}

QIcon iconOfFace(const QString& face) {
    QPixmap picture(160, 160);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawFace(painter, face, Mood::Glad, picture.rect());
    painter.end();
    return picture;
}

void drawFace(QPainter& painter, const QString& face, Mood mood, const QRectF& box) {
    // Faces are drawn in dark ink, so on a dark page each is a sticker.
    if (theme::design().dark) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::exerciseBookColours.ruling);
        painter.drawRoundedRect(box, 30, 30, Qt::RelativeSize);
        painter.restore();
    }
    const QString crew = contains(levelWords, face) ? theme::design().crew : "";
    drawArt(painter, crew + face + '-' + wordFor(mood, std::array{"calm", "glad", "worried"}), box);
}

} // namespace seabattle
