#pragma once

#include "guide/page_view.h"
#include "session/perspective.h"
#include "settings/preferences.h"
#include "widgets/controls.h"

namespace seabattle {

/// The card over a player's first game of a preset. It costs no click: it covers the board and not
/// the buttons that start the battle, and goes when play begins.
class IntroCard : public QWidget {
    Q_OBJECT

public:
    /// Null unless the game is a new one of a preset, with someone who has not seen its card.
    static IntroCard* offer(const Perspective& game, Preferences& preferences, QWidget* screen);
    /// Whether a person has placed a fleet, or a shot has been answered.
    static bool hasPlayed(const Perspective& game);

    void comeForward();
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    IntroCard(Topic topic, QStringList seen, Preferences& preferences, QWidget* screen);
    void retranslate();
    void arrange();

    Topic m_topic;
    QStringList m_seen; ///< What goes into the choices when it is dismissed.
    Preferences& m_preferences;
    QWidget* m_veil; ///< Pales the screen behind, and lets clicks through.
    QLabel* m_title;
    PageView* m_page;
    Button* m_close;
};

} // namespace seabattle
