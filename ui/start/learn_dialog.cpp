#include "start/learn_dialog.h"

#include "engine/players/shot_list.h"

namespace seabattle {

namespace {

const Rules classic;

Cells across(Cell first, int decks) {
    Cells cells(decks);
    for (int i = 0; i < decks; ++i)
        cells[i] = first + Cell{0, i};
    return cells;
}

/// Draws a sunk ship with its border, and returns the border's size.
int sink(BoardPicture& picture, const Cells& ship) {
    const CellSet border =
        (CellSet(ship).keepOut(classic.touching) & CellSet::wholeBoard(classic)) - CellSet(ship);
    picture.figures.push_back({PieceKind::Ship, ship, Look::Sunk});
    picture.marks[Mark::Hit] |= CellSet(ship);
    picture.marks[Mark::Border] |= border;
    return border.size();
}

TrialRunner::Series seriesOf(Style style, Level shooter) {
    return [=](int number, const std::stop_token& stop) {
        return trialOf(classic, style, shooter, number, stop);
    };
}

} // namespace

LearnDialog::LearnDialog(Labels labels, QWidget* parent)
    : GameDialog(tr("Learn"), parent),
      m_labels(std::move(labels)),
      m_lessons(new ChoiceRow("lesson", this)),
      m_board(new StillBoard(this)),
      m_text(plainLabel(this, 16)),
      m_measured(plainLabel(this, 15, theme::Role::GreenPen, true)) {
    m_text->setObjectName("lessonText");
    m_text->setAlignment(Qt::AlignTop);
    m_measured->setObjectName("measured");
    m_lessons->setChoices(
        {tr("The rules"), tr("The border"), tr("The diagonal search"), tr("Perelman’s placement")},
        0);
    auto* words = new QVBoxLayout;
    words->addWidget(scrolling(m_text, this), 1);
    words->addWidget(m_measured);
    auto* row = new QHBoxLayout;
    row->setSpacing(20);
    row->addWidget(m_board, 4);
    row->addLayout(words, 5);
    column().addWidget(m_lessons);
    column().addSpacing(6);
    column().addLayout(row, 1);
    connect(m_lessons, &ChoiceRow::chosen, this, &LearnDialog::showLesson);
    showLesson(0);
    openAt({940, 580});
}

void LearnDialog::showLesson(int index) {
    m_runner.cancel();
    m_measured->clear();
    constexpr std::array lessons{&LearnDialog::teachRules, &LearnDialog::teachBorder,
                                 &LearnDialog::teachDiagonals, &LearnDialog::teachPerelman};
    (this->*lessons[index])();
}

void LearnDialog::present(const BoardPicture& picture, const QStringList& paragraphs) {
    m_board->setBoard(classic, m_labels, picture);
    m_text->setText(paragraphs.join("\n\n"));
}

void LearnDialog::teachRules() {
    const Cell miss{4, 4};
    const Cell hit{1, 6};
    const Cell sunk{7, 1};
    BoardPicture picture;
    picture.figures = {{PieceKind::Ship, across({1, 5}, 4)},
                       {PieceKind::Ship, {{2, 1}, {3, 1}, {4, 1}}},
                       {PieceKind::Ship, {{6, 7}}}};
    picture.marks[Mark::Miss].insert(miss);
    picture.marks[Mark::Hit].insert(hit);
    sink(picture, across(sunk, 2));
    present(
        picture,
        {tr("Each player secretly draws ten ships on a grid: one of four cells, two of three, three of two and four of one. Ships are straight and never touch, not even at a corner."),
         tr("Then you take turns to name a cell. If it is water, like %1, the answer is “miss” and the turn passes. If a ship is there, like %2, it is “hit” and you fire again. When a ship’s last cell is hit, like %3, it is “sunk”.")
             .arg(m_labels.name(miss), m_labels.name(hit), m_labels.name(sunk)),
         tr("Whoever first sinks the whole enemy fleet wins.")});
}

void LearnDialog::teachBorder() {
    BoardPicture picture;
    const int corner = sink(picture, across({0, 0}, 4));
    const int edge = sink(picture, across({9, 3}, 4));
    const int open = sink(picture, across({4, 4}, 4));
    present(
        picture,
        {tr("Ships never touch, so the cells around a sunk ship must be water. This is its border, and a shot there is wasted."),
         tr("Even one hit tells you something: the four cells at its corners are water too, and the ship goes on in a straight line."),
         tr("So finish off a ship that you have hit: its border shrinks the sea that is left to search.")});
    m_measured->setText(
        tr("Cells in the border of a battleship: %1 in open sea, %2 along an edge, %3 in a corner.")
            .arg(open)
            .arg(edge)
            .arg(corner));
}

void LearnDialog::teachDiagonals() {
    const CellSet net = std::ranges::min(
        diagonalsOf(CellSet::wholeBoard(classic), classic.ships.front()), {}, &CellSet::size);
    BoardPicture picture;
    picture.marks[Mark::Queued] = net;
    picture.figures = {{PieceKind::Ship, across({6, 3}, 4)}};
    present(
        picture,
        {tr("Do not fire at random. A ship of four cells cannot slip between every fourth diagonal, so %n shot(s) in this pattern must hit it.",
            nullptr, net.size()),
         tr("Then add the diagonals halfway between: now no ship of two or three cells can hide either."),
         tr("Only the single cells are left to luck, and by then the borders have cleared much of the sea.")});
    m_runner.start(
        {seriesOf(Style::Uniform, Level::Cadet), seriesOf(Style::Uniform, Level::Mate)}, 1000, 50,
        [this](const TrialRunner::Results& results, bool) {
            m_measured->setText(
                tr("Mean shots to sink a fleet, in %n game(s): %1 at random, %2 along the diagonals.",
                   nullptr, countOf(results[0]))
                    .arg(TrialRunner::describe(meanOf(results[0], &Trial::shots)),
                         TrialRunner::describe(meanOf(results[1], &Trial::shots))));
        });
}

void LearnDialog::teachPerelman() {
    Random random(4);
    const Layout layout = placeFleet(classic, Style::Perelman, random).layout;
    BoardPicture picture = pictureOf(layout);
    picture.marks[Mark::Border] = waterGivenAway(classic, layout);
    present(
        picture,
        {tr("Long ships are always found. The game is decided by the four single cells, which no pattern can catch."),
         tr("So pack the long ships together, against the edges, where their borders overlap and give little water away. Scatter the single cells over all the sea that is left."),
         tr("This idea is named after Yakov Perelman, a writer of popular science. Choose it in the list beside Shuffle, but vary it: Admiral learns your habits.")});
    m_runner.start(
        {seriesOf(Style::Uniform, Level::Captain), seriesOf(Style::Perelman, Level::Captain)}, 100,
        10, [this](const TrialRunner::Results& results, bool) {
            m_measured->setText(
                tr("Captain’s mean shots to sink a fleet, in %n game(s): %1 for a random layout, %2 for Perelman’s.",
                   nullptr, countOf(results[0]))
                    .arg(TrialRunner::describe(meanOf(results[0], &Trial::shots)),
                         TrialRunner::describe(meanOf(results[1], &Trial::shots))));
        });
}

} // namespace seabattle
