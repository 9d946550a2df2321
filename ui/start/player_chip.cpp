#include "start/player_chip.h"

#include "start/player_dialog.h"
#include "text/names.h"
#include "theme/faces.h"
#include "theme/theme.h"

namespace seabattle {

PlayerChip::PlayerChip(int seat, SeatedPlayers& players, QWidget* parent)
    : RowCard("player" + QString::number(seat), parent), m_seat(seat), m_players(players) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    if (seat == 0)
        setFlat();
    connect(&players, &SeatedPlayers::changed, this, &PlayerChip::retranslate);
    connect(this, &Card::clicked, this, [this, &players] {
        connect(
            new PlayerDialog(m_seat, players.preferences(), players.household(), parentWidget()),
            &QDialog::accepted, &players, &SeatedPlayers::reload);
    });
}

QSize PlayerChip::sizeHint() const {
    return QSize(250, 60) * theme::zoom();
}

void PlayerChip::retranslate() {
    const Seating seats(m_players.preferences().choices().setup.seats());
    const Trophies& won = m_players.trophies(m_seat);
    setVisible(seats.isPerson(m_seat));
    QString about = tr("%n win(s)", nullptr, won.wins);
    if (!won.medals.empty())
        about += " · " + tr("%n medal(s)", nullptr, countOf(won.medals));
    if (seats.name(m_seat).isEmpty() && won.wins == 0)
        about = tr("Choose a name and a face");
    setWords(Names::ofPlayer(seats, m_seat), about);
    setPicture([this, face = faceOf(seats, m_seat)](QPainter& painter, const QRectF& box) {
        drawFace(painter, face, underMouse() ? Mood::Glad : Mood::Calm, box);
    });
}

} // namespace seabattle
