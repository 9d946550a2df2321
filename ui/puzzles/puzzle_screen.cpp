#include "puzzles/puzzle_screen.h"

#include "board/puzzle_painter.h"
#include "puzzles/puzzle_words.h"
#include "record/puzzle_text.h"
#include "text/names.h"
#include "theme/faces.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QVBoxLayout>
#include <ranges>

namespace seabattle {

PuzzleScreen::PuzzleScreen(SavedPuzzle puzzle, Wording wording, Preferences& preferences,
                           QWidget* parent)
    : BoardPage(parent),
      m_puzzle(std::move(puzzle)),
      m_wording(std::move(wording)),
      m_preferences(preferences),
      m_clock(m_puzzle.seconds),
      m_hints(m_puzzle.working),
      m_title(plainLabel(&margin(), 21, theme::Role::Ink, true)),
      m_kind(plainLabel(&margin(), 15, theme::Role::Pencil)),
      m_fleet(new PieceTray(&margin())),
      m_card(new SpeechCard(
          "goOn",
          [this](QPainter& painter, const QRectF& box) {
              drawFace(painter, faceOf(Level::Captain), m_puzzle.solved ? Mood::Glad : Mood::Calm,
                       box);
          },
          &margin())),
      m_tools(new PuzzleTools(&margin())),
      m_confetti(new Confetti(this)) {
    m_kind->setObjectName("puzzleKind");
    m_fleet->setObjectName("puzzleFleet");
    QSizePolicy keepsRoom(QSizePolicy::Ignored, QSizePolicy::Ignored);
    keepsRoom.setRetainSizeWhenHidden(true);
    m_card->setSizePolicy(keepsRoom);
    auto* column = new QVBoxLayout(&margin());
    column->addWidget(m_title);
    column->addWidget(m_kind);
    column->addWidget(m_fleet, 5);
    column->addWidget(m_card, 10);
    column->addWidget(m_tools, 8);

    connectBoard();
    connect(m_tools, &PuzzleTools::used, this, &PuzzleScreen::use);
    connect(m_tools, &PuzzleTools::penChanged, this, &PuzzleScreen::showPuzzle);
    connect(&m_card->button(), &Button::clicked, this, [this] {
        if (m_puzzle.solved)
            Q_EMIT nextWanted();
        else
            m_hints.goOn();
    });
    connect(&m_hints, &PuzzleHints::changed, this, &PuzzleScreen::showPuzzle);
    connect(&m_hints, &PuzzleHints::began, this, [this] {
        ++m_puzzle.hints;
        keep();
    });
    connect(&m_hints, &PuzzleHints::returnWanted, this, &PuzzleScreen::goTo);
    connect(&m_hints, &PuzzleHints::moveWanted, this, [this](const Drawing& proved) {
        m_puzzle.working.draw(Pen::Water, proved.water);
        m_puzzle.working.draw(Pen::Ship, proved.ship);
        followDrawing();
    });
    connect(&m_clock, &PuzzleClock::ticked, this, &PuzzleScreen::showClock);
    connect(&preferences, &Preferences::boardLookChanged, this, &PuzzleScreen::showPuzzle);
    showPuzzle();
}

void PuzzleScreen::connectBoard() {
    connect(&board(), &BoardWidget::chosen, this,
            [this](Cell cell) { drawAt(cell, m_tools->pen()); });
    connect(&board(), &BoardWidget::pencilled, this, [this](Cell cell) {
        drawAt(cell, m_tools->pen() == Pen::Ship ? Pen::Water : Pen::Ship);
    });
    connect(&board(), &BoardWidget::countClicked, this, &PuzzleScreen::fill);
    connect(&board(), &BoardWidget::swept, this, [this](const Cells& run) {
        // A drag spares what is drawn, unless it has nothing blank to fill. Then it rubs out.
        const CellSet blank = CellSet(run) - m_puzzle.working.drawing().decided();
        draw(blank.empty() ? Pen::Rubber : m_tools->pen(), blank.empty() ? CellSet(run) : blank);
    });
}

void PuzzleScreen::drawAt(Cell cell, Pen pen) {
    const Drawing now = m_puzzle.working.drawing();
    if (m_puzzle.working.puzzle.given.contains(cell))
        warn(tr("That cell was shown from the start, so it is right."));
    else
        draw((pen == Pen::Ship ? now.ship : now.water).contains(cell) ? Pen::Rubber : pen,
             CellSet({cell}));
}

void PuzzleScreen::draw(Pen pen, const CellSet& cells) {
    if (!m_puzzle.solved && m_puzzle.working.draw(pen, cells))
        followDrawing();
}

void PuzzleScreen::fill(Line line) {
    draw(Pen::Water, m_puzzle.working.puzzle.cellsOf(line) - m_puzzle.working.drawing().decided());
}

void PuzzleScreen::goTo(int strokes) {
    m_puzzle.working.done = strokes;
    followDrawing();
}

void PuzzleScreen::use(PuzzleTools::Tool tool) {
    using enum PuzzleTools::Tool;
    Working& working = m_puzzle.working;
    switch (tool) {
    case Undo: goTo(working.done - 1); break;
    case Redo: goTo(working.done + 1); break;
    case ToMark: goTo(*working.mark); break;
    case Restart: draw(Pen::Rubber, CellSet::wholeBoard(working.puzzle.board())); break;
    case FillRow: fill(Line::through(board().cursorCell(), Line::Row)); break;
    case FillColumn: fill(Line::through(board().cursorCell(), Line::Column)); break;
    case Hint: m_hints.tellMore(); break;
    case Back: Q_EMIT backWanted(); break;
    case Mark:
        working.mark = working.done;
        followDrawing();
        banner().setNews(tr("This point is marked. You can come back to it under More."));
        break;
    case Clock:
        m_preferences.change([](Choices& choices) { choices.puzzleClock = !choices.puzzleClock; });
        runClock(true);
        showPuzzle();
        break;
    case CopyCode:
        QGuiApplication::clipboard()->setText(PuzzleText::codeOf(working.puzzle));
        banner().setNews(tr("The code is copied. A friend can type it in under Puzzles."));
    }
}

void PuzzleScreen::followDrawing() {
    const bool onCard = m_card->button().hasFocus();
    m_hints.forget();
    m_puzzle.solved = m_puzzle.working.isSolved();
    runClock(true);
    keep();
    if (m_puzzle.solved) {
        Q_EMIT solved();
        board().forgetPointer();
        m_confetti->scatter(m_preferences.choices().animated());
    }
    showPuzzle();
    if (m_puzzle.solved) {
        m_card->button().ignoreKeysBriefly();
        m_card->button().setFocus();
    } else if (onCard) {
        setFocus();
    }
}

void PuzzleScreen::keep() {
    m_puzzle.seconds = m_clock.seconds();
    Q_EMIT changed();
}

void PuzzleScreen::runClock(bool inSight) {
    m_clock.setRunning(inSight && !m_puzzle.solved, m_preferences.choices().puzzleClock);
}

void PuzzleScreen::showClock() {
    const QString kind = PuzzleWords::kindOf(m_puzzle.difficulty, m_puzzle.working.puzzle.board());
    m_kind->setText(m_preferences.choices().puzzleClock
                        ? kind + " · " + PuzzleWords::timeOf(m_clock.seconds())
                        : kind);
}

void PuzzleScreen::showFleet(const BoardPicture& picture) {
    const Rules rules = m_puzzle.working.puzzle.board();
    std::vector<int> found;
    found.reserve(picture.figures.size());
    for (const Figure& figure : picture.figures)
        found.push_back(countOf(figure.cells));
    std::vector<PieceTray::Item> items;
    for (int ship = 0; ship < countOf(rules.ships); ++ship) {
        const auto whole = std::ranges::find(found, rules.ships[ship]);
        items.push_back({.decks = rules.ships[ship],
                         .name = Names::ofPiece(rules, ship),
                         .found = whole != found.end()});
        if (whole != found.end())
            found.erase(whole);
    }
    m_fleet->setItems(items);
}

void PuzzleScreen::showPuzzle() {
    const Puzzle& puzzle = m_puzzle.working.puzzle;
    const Labels labels = m_preferences.labelsFor(puzzle.board());
    Drawing drawn = m_puzzle.working.drawing();
    if (m_puzzle.solved)
        drawn.water = CellSet::wholeBoard(puzzle.board()) - drawn.ship;
    BoardPicture picture = pictureOf(puzzle, drawn);
    m_hints.draw(picture);
    showFleet(picture);
    board().setAccessibleName(m_wording.title(m_puzzle));
    board().setGrid(puzzle.board(), labels, false);
    board().setPicture(picture);
    board().setMode(m_puzzle.solved ? BoardWidget::Mode::Idle : BoardWidget::Mode::Paint);
    board().setBrush(m_tools->pen() == Pen::Ship ? Mark::Deck : Mark::Water);
    m_title->setText(m_wording.title(m_puzzle));
    showClock();
    m_tools->showState(m_puzzle.working, m_puzzle.solved, m_preferences.choices().puzzleClock);

    banner().setHeadline(m_puzzle.solved ? tr("You found the whole fleet!")
                                         : tr("Find the whole fleet."));
    if (!picture.marks[Mark::Touching].empty())
        warn(tr("Ships must be straight and must not touch, not even at a corner."));
    else if (!picture.marks[Mark::Surplus].empty())
        warn(tr("The fleet has no ship left like the one in red."));
    else if (m_puzzle.solved)
        banner().setNews({});
    else if (m_puzzle.working.done < 3 &&
             std::ranges::count(std::views::values(puzzle.given), Given::Middle) > 0)
        banner().setNews(tr("The numbers count the ship cells in each row and column.") + ' ' +
                         tr("A dark square is the middle of a ship."));
    else
        banner().setNews(m_puzzle.working.done < 3
                             ? tr("The numbers count the ship cells in each row and column.")
                             : tr("Click a number to fill the rest of its line with water."));

    const PuzzleHints::Words words =
        m_puzzle.solved ? PuzzleHints::Words{tr("Solved!"), m_wording.praise(m_puzzle),
                                             m_wording.next(m_puzzle)}
                        : m_hints.words(labels);
    m_card->say(words.title, words.text, words.button);
    m_card->setVisible(m_puzzle.solved || m_hints.isShown());
    if (!m_card->isHidden() && !words.button.isEmpty())
        banner().tell(words.title + ' ' + words.text);
}

bool PuzzleScreen::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate)
        runClock(isVisible() && event->type() == QEvent::WindowActivate);
    return BoardPage::event(event);
}

void PuzzleScreen::showEvent(QShowEvent* /*event*/) {
    runClock(true);
}

void PuzzleScreen::hideEvent(QHideEvent* /*event*/) {
    runClock(false);
    if (!m_puzzle.solved && !m_puzzle.working.strokes.empty())
        keep();
}

void PuzzleScreen::resizeEvent(QResizeEvent* /*event*/) {
    const int cell = arrangeBoard();
    const int end = std::clamp((height() - theme::zoomed(440)) / 14, 4, theme::zoomed(22));
    margin().layout()->setContentsMargins(end + 10, end, end + 6, end);
    margin().layout()->setSpacing(end / 2);
    m_fleet->setLargestCell(std::clamp(cell, theme::zoomed(30), theme::zoomed(42)));
    m_confetti->setGeometry(0, 0, margin().x(), board().y() + cell);
}

} // namespace seabattle
