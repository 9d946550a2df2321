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
    /// Null unless the game is a new one, with someone who has not seen the card of its preset or
    /// of weapons.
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
    /// A page, and what goes into the choices once it is seen.
    using Lessons = std::vector<std::pair<Topic, QStringList>>;

    IntroCard(Lessons lessons, Preferences& preferences, QWidget* screen);
    void noteSeen();
    void goOn();
    void retranslate();
    void arrange();

    Lessons m_lessons; ///< The first is on show.
    Preferences& m_preferences;
    QWidget* m_veil; ///< Pales the screen behind, and lets clicks through.
    QLabel* m_title;
    PageView* m_page;
    Button* m_close;
};

} // namespace seabattle
