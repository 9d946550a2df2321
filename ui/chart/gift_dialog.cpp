#include "chart/gift_dialog.h"

#include "ending/confetti.h"
#include "text/voyage_text.h"
#include "theme/art.h"
#include "theme/faces.h"
#include "theme/theme.h"
#include <QLabel>
#include <QVBoxLayout>

namespace seabattle {

GiftDialog::GiftDialog(int island, bool animated, QWidget* parent)
    : GameDialog(VoyageText::nameOf(island), parent) {
    const bool last = island == islandCount - 1;
    const auto drawGifts = [island, last](QPainter& painter, const QRectF& box) {
        const int count = last ? islandCount + 2 : 3;
        const double side = std::min(box.height(), box.width() / count);
        QRectF place(box.center() - QPointF(count * side, side) / 2, QSizeF(side, side));
        for (int host = last ? 0 : island; host <= island; ++host, place.translate(side, 0))
            drawFace(painter, faceOf(levelsByStrength[host]), Mood::Glad, place);
        drawArt(painter, keepsakeArt(island), place.center(), 0.8 * side);
        drawFace(painter, islandsFaces[island], Mood::Glad, place.translated(side, 0));
    };
    column().addSpacing(theme::zoomed(40));
    auto* gifts = new Picture({560, 160}, drawGifts, this);
    column().addWidget(gifts, 1);
    addText(last ? tr("You have sailed the whole voyage!") : VoyageText::nameOf(island), 26,
            theme::Role::RedPen, true)
        ->setAlignment(Qt::AlignCenter);
    QLabel* words = addText(VoyageText::farewellOf(island), 18);
    words->setObjectName("farewell");
    words->setAlignment(Qt::AlignCenter);
    setAccessibleDescription(words->text());
    addCommand("wearFace", tr("Play with this face"), [this, island] {
        accept();
        Q_EMIT faceTaken(islandsFaces[island]);
    });
    openAt({700, 400});
    auto* confetti = new Confetti(this);
    confetti->setGeometry(0, 0, width(), height() / 4);

    confetti->scatter(animated);
    confetti->lower();
}

} // namespace seabattle
