#include "puzzles/puzzles_page.h"

#include "print/print_dialog.h"
#include "print/puzzle_sheets.h"
#include "puzzle/maker.h"
#include "puzzles/own_puzzle_dialog.h"
#include "puzzles/puzzle_words.h"
#include "record/puzzle_text.h"
#include "record/refusal.h"
#include "tasks/fresh_seed.h"
#include "text/names.h"
#include "theme/art.h"
#include "theme/faces.h"
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace seabattle {

PuzzlesPage::PuzzlesPage(Household household, Preferences& preferences, QWidget* parent)
    : Page(parent), m_household(std::move(household)), m_preferences(preferences) {
    m_today = addCard("todaysPuzzle", artOf("calendar"), [this] {
        open([](const std::stop_token&) { return puzzleOfTheDay(QDate::currentDate()); });
    });
    m_goOn = addCard("unfinishedPuzzle", artOf("puzzle"), [this] {
        open([puzzle = *unfinished()](const std::stop_token&) { return puzzle; });
    });
    QLayout* fresh = buildNew();
    m_own = addCard("ownPuzzle", artOf("envelope"), [this] {
        connect(new OwnPuzzleDialog(m_preferences.choices(), window()), &OwnPuzzleDialog::taken,
                this, [this](const SavedPuzzle& puzzle) {
                    open([puzzle](const std::stop_token&) { return puzzle; });
                });
    });
    m_print = addCard("printPuzzles", artOf("printer"), [this] { offerPrinting(); });
    const auto rowOf = [](RowCard* left, RowCard* right) {
        auto* row = new QHBoxLayout;
        row->addWidget(left, 1);
        row->addWidget(right, 1);
        return row;
    };
    auto* column = new QVBoxLayout(this);
    column->addLayout(rowOf(m_today, m_goOn), 5);
    column->addLayout(fresh, 9);
    column->addLayout(rowOf(m_own, m_print), 4);
    setFocusProxy(m_today);
    connect(&preferences, &Preferences::setupChanged, this, [this] {
        if (isVisible())
            reload();
    });
    PuzzlesPage::retranslate();
}

RowCard* PuzzlesPage::addCard(const char* name, const Picture::Draw& picture,
                              const std::function<void()>& take) {
    auto* card = new RowCard(name, this);
    card->setPicture(picture);
    connect(card, &Card::clicked, this, take);
    return card;
}

QLayout* PuzzlesPage::buildNew() {
    m_newTitle = plainLabel(this, 19, theme::Role::Ink, true);
    m_sizes = new ChoiceRow("puzzleSize", this);
    m_sizes->setTextSize(19);
    m_sizes->setChoices(QStringList(puzzleSizes.size()), 0);
    connect(m_sizes, &ChoiceRow::chosen, this, [this](int index) {
        m_preferences.change(
            [index](Choices& choices) { choices.puzzleSize = puzzleSizes[index]; });
        retranslate();
    });
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_newTitle, 1);
    heading->addWidget(m_sizes, 1);
    auto* row = new QHBoxLayout;
    for (const Difficulty difficulty : allDifficulties) {
        const int index = static_cast<int>(difficulty);
        const auto picture = [index](QPainter& painter, const QRectF& box) {
            drawFace(painter, faceOf(levelsByStrength[1 + index]), Mood::Glad, box);
        };
        row->addWidget(m_levels[index] =
                           addCard(difficultyWords[index], picture,
                                   [this, difficulty] { openNew(chosenSize(), difficulty); }),
                       1);
    }
    auto* both = new QVBoxLayout;
    both->addLayout(heading);
    both->addLayout(row, 1);
    return both;
}

PuzzleStore PuzzlesPage::store() const {
    return m_household.puzzlesOf(m_preferences.choices().ownSeat().id);
}

int PuzzlesPage::chosenSize() const {
    return m_preferences.choices().puzzleSize;
}

const SavedPuzzle* PuzzlesPage::unfinished() const {
    const auto latest =
        std::find_if(m_played.rbegin(), m_played.rend(), [](const SavedPuzzle& puzzle) {
            return !puzzle.solved && puzzle.day != QDate::currentDate();
        });
    return latest == m_played.rend() ? nullptr : &*latest;
}

void PuzzlesPage::reload() {
    m_reader.run([files = store()](const std::stop_token&) { return files.readAll(); },
                 [this](const std::vector<SavedPuzzle>& played) {
                     m_played = played;
                     retranslate();
                 });
}

void PuzzlesPage::open(const std::function<SavedPuzzle(const std::stop_token&)>& make) {
    m_maker.run(make, [this](const SavedPuzzle& fresh) {
        m_opener.run(
            [files = store(), fresh](const std::stop_token&) {
                return std::pair(files.resume(fresh),
                                 PuzzleRecord::of(files.readAll(), fresh.size(), fresh.difficulty));
            },
            [this](const std::pair<SavedPuzzle, PuzzleRecord>& found) {
                showPuzzle(found.first, found.second.fewestSeconds);
            });
    });
}

void PuzzlesPage::openNew(int boardSize, Difficulty difficulty) {
    open([=, seed = freshSeed()](const std::stop_token& stop) {
        return SavedPuzzle{{makePuzzle(boardSize, difficulty, seed, stop)}, difficulty};
    });
}

QString PuzzlesPage::praiseOf(const SavedPuzzle& puzzle, std::optional<int> best) {
    const QString time = PuzzleWords::timeOf(puzzle.seconds);
    if (puzzle.hints > 0)
        //: %1 is a time, such as 3:07.
        return tr("It took you %1, with %n hint(s).", nullptr, puzzle.hints).arg(time);
    if (puzzle.setsRecords() && best && puzzle.seconds < *best)
        //: %1 is a time, such as 3:07.
        return tr("It took you %1, with no hint. That is your best time!").arg(time);
    //: %1 is a time, such as 3:07.
    return tr("It took you %1, with no hint.").arg(time);
}

void PuzzlesPage::showPuzzle(const SavedPuzzle& puzzle, std::optional<int> best) {
    auto* screen =
        new PuzzleScreen(puzzle,
                         {[](const SavedPuzzle& now) { return PuzzleWords::titleOf(now); },
                          [best](const SavedPuzzle& now) { return praiseOf(now, best); },
                          [](const SavedPuzzle&) { return tr("Another puzzle"); }},
                         m_preferences, this);
    connect(screen, &PuzzleScreen::changed, this, [screen, files = store()] {
        runTask(
            Lane::Disk, *screen,
            [files, now = screen->puzzle()] { return problemOf([&] { files.keep(now); }); },
            [screen](const QString& problem) {
                if (!problem.isEmpty())
                    screen->warn(tr("The puzzle cannot be saved.") + ' ' + problem);
            });
    });
    connect(screen, &PuzzleScreen::nextWanted, this, [this, puzzle] {
        openNew(contains(puzzleSizes, puzzle.size()) ? puzzle.size() : chosenSize(),
                puzzle.difficulty);
    });
    Q_EMIT opened(screen);
}

void PuzzlesPage::offerPrinting() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Difficulty difficulty : allDifficulties)
        menu->addAction(PuzzleWords::kindOf(difficulty, {chosenSize(), chosenSize()}), this,
                        [this, difficulty] { print(difficulty); });
    menu->popup(m_print->mapToGlobal(m_print->rect().center()));
}

void PuzzlesPage::print(Difficulty difficulty) {
    m_maker.run(
        [boardSize = chosenSize(), difficulty, seed = freshSeed()](const std::stop_token& stop) {
            PuzzleSheets::Puzzles puzzles;
            while (countOf(puzzles) < PuzzleSheets::howManyOf(boardSize)) {
                const Puzzle puzzle =
                    makePuzzle(boardSize, difficulty, seed + puzzles.size(), stop);
                puzzles.emplace_back(puzzle, solve(puzzle).found.front());
            }
            return puzzles;
        },
        [this, difficulty](const PuzzleSheets::Puzzles& puzzles) {
            new PrintDialog(
                std::make_unique<PuzzleSheets>(
                    puzzles, PuzzleWords::kindOf(difficulty, puzzles.front().first.board())),
                m_preferences, window());
        });
}

void PuzzlesPage::retranslate() {
    const auto today = std::ranges::find(m_played, QDate::currentDate(), &SavedPuzzle::day);
    QString state = tr("The same for everyone, and new every day.");
    if (today != m_played.end())
        state = today->solved ? tr("Solved! There is a new one tomorrow.")
                              : tr("Go on where you stopped.");
    m_today->setWords(tr("Today’s puzzle"), state);
    m_goOn->setVisible(unfinished() != nullptr);
    if (const SavedPuzzle* puzzle = unfinished())
        m_goOn->setWords(tr("Go on where you stopped."),
                         PuzzleWords::kindOf(puzzle->difficulty, puzzle->working.puzzle.board()));
    m_newTitle->setText(tr("A new puzzle"));
    QStringList sizes;
    for (const int side : puzzleSizes)
        sizes << Names::ofSize(side, side);
    m_sizes->setChoices(sizes,
                        static_cast<int>(sizes.indexOf(Names::ofSize(chosenSize(), chosenSize()))));
    m_sizes->setAccessibleName(tr("Board"));
    const std::array about{tr("Count, and keep the ships apart."),
                           tr("Find where the long ships fit."),
                           tr("Try a few ways in your head.")};
    for (const Difficulty difficulty : allDifficulties) {
        const PuzzleRecord record = PuzzleRecord::of(m_played, chosenSize(), difficulty);
        QString words = record.solved == 0 ? about[static_cast<int>(difficulty)]
                                           : tr("%n puzzle(s) solved", nullptr, record.solved);
        if (record.fewestSeconds)
            //: %1 is a time, such as 3:07.
            words += '\n' + tr("Best time: %1").arg(PuzzleWords::timeOf(*record.fewestSeconds));
        m_levels[static_cast<int>(difficulty)]->setWords(Names::of(difficulty), words);
    }
    m_own->setWords(tr("Your own puzzle"), tr("From a newspaper, or a friend’s code."));
    m_print->setWords(tr("Print a page of puzzles"), tr("With the answers on another."));
}

void PuzzlesPage::resizeEvent(QResizeEvent* /*event*/) {
    const int end = 8 + std::max(0, height() - theme::zoomed(440)) / 5;
    layout()->setContentsMargins(sideMargin(), end * 2 / 3, sideMargin(), end * 3 / 2);
    for (QBoxLayout* cards : findChildren<QBoxLayout*>())
        cards->setSpacing(cards == layout() ? end * 2 / 3 : end / 4);
}

} // namespace seabattle
