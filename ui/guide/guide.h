#pragma once

#include "board/board_picture.h"
#include "record/labels.h"
#include "settings/choices.h"

#include <QCoreApplication>

namespace seabattle {

/// The pages of How to play, in their order.
enum class Topic {
    Classic,
    MiltonBradley,
    Salvo,
    Mines,
    Dutchman,
    Weapons,
    Paper,
    Friends,
    Marks,
    Keys,
    Border,
    Diagonals,
    Rhombus,
    Corners,
    Hiding
};

/// A picture of a board, and a few short things to know.
struct GuidePage {
    Rules board;
    BoardPicture picture;
    QStringList points;
    QString figure; ///< A number that was worked out for the page, in a sentence.
};

/// What the game teaches about each way to play.
class Guide {
    Q_DECLARE_TR_FUNCTIONS(Guide)

public:
    /// The preset that is most like these rules.
    static Topic topicOf(const Rules& rules);
    static QString titleOf(Topic topic);
    /// Not for Marks and Keys, which are tables.
    static GuidePage pageOf(Topic topic, const Choices& choices);

private:
    static GuidePage classic(const Labels& labels);
    static GuidePage miltonBradley(const Labels& labels);
    static GuidePage salvo();
    static GuidePage mines(const Labels& labels);
    static GuidePage dutchman(const Labels& labels);
    static GuidePage weapons(const Labels& labels);
    static GuidePage paper(const Labels& labels);
    static GuidePage friends();
};

/// Draws a sunk ship with its border, and returns the border's size.
int drawSunk(GuidePage& page, const Cells& ship);
Cells cellsAcross(Cell first, int count);

} // namespace seabattle
