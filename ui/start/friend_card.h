#pragma once

#include "session/unfinished_game.h"
#include "settings/choices.h"
#include "widgets/caption.h"
#include "widgets/controls.h"
#include "widgets/row_card.h"

namespace seabattle {

/// A friend at another PC or on the phone: the game, the score, and how things stand.
class FriendCard : public RowCard {
    Q_OBJECT

public:
    FriendCard(const QString& name, QWidget* parent);

    /// In a few words. The game must be far away.
    static QString stateOf(const UnfinishedGame& game);
    void showGame(const UnfinishedGame& game, const Choices& choices);
    const QString& path() const { return m_path; }

Q_SIGNALS:
    void rematchWanted();

protected:
    QSize roomForWords() const override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    static QString detailOf(const UnfinishedGame& game, const Choices& choices);
    void arrange();

    QString m_path;
    Caption* m_state;
    Caption* m_detail;
    Button* m_play;
    Button* m_again;
};

} // namespace seabattle
