#pragma once

#include "storage/statistics.h"

#include "history/aim_meter.h"
#include "history/day_strip.h"
#include <QWidget>

namespace seabattle {

/// One person's face, wins and aim, beside a shelf for each preset with its medals and their best
/// game.
class TrophyShelf : public QWidget {
    Q_OBJECT

public:
    explicit TrophyShelf(QWidget* parent);

    void showGames(const QString& name, const QString& face, const std::vector<Played>& games);

    void showDeeds(const Progress& progress, const std::vector<SavedPuzzle>& puzzles);

    bool isFilled() const { return !m_shelves.empty(); }
    AimMeter& aim() const { return *m_aim; }
    /// At the foot of the person's card.
    void addButton(QWidget& button);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Of one preset.
    struct Shelf {
        QString name;
        QString best; ///< The fewest shots, with the board's size unless it is 10×10.
        std::set<Level> medals;
    };

    static Shelf shelfOf(const QString& presetId, std::vector<Played> games);
    void describe();
    QString starsLine() const { return tr("%n star(s)", nullptr, m_progress.starCount()); }
    QString daysLine() const { return tr("%n day(s)", nullptr, m_days.dayCount()); }
    QRect personsCard() const;
    void drawPerson(QPainter& painter) const;
    void drawShelves(QPainter& painter, const QRect& card) const;

    AimMeter* m_aim;
    QWidget* m_buttons;
    QString m_name;
    QString m_face;
    QString m_totals;
    std::vector<Shelf> m_shelves;
    Progress m_progress;
    DayStrip m_days;
    QString m_puzzles; ///< How many of each difficulty are solved.
};

} // namespace seabattle
