#include "chart/voyage_page.h"

#include "chart/gift_dialog.h"
#include "chart/sketch.h"
#include "puzzle/maker.h"
#include "record/refusal.h"
#include "tasks/fresh_seed.h"
#include "text/voyage_text.h"
#include "theme/faces.h"
#include "voyage/judging.h"
#include "widgets/dialogs.h"

namespace seabattle {

VoyagePage::VoyagePage(GameHost& host, Preferences& preferences, QWidget* parent)
    : Page(parent),
      m_host(host),
      m_preferences(preferences),
      m_map(new VoyageMap(this)),
      m_margin(new Margin(this)),
      m_where(new Caption("island", m_margin, 15, false, Qt::AlignLeft)),
      m_title(new Caption("missionTitle", m_margin, 26, true, Qt::AlignLeft)),
      m_card(new SpeechCard(
          "noAnswer",
          [this](QPainter& painter, const QRectF& box) {
              drawFace(painter, faceOf(m_chosen->host()), Mood::Glad, box);
          },
          m_margin)),
      m_sketch(new StillBoard(m_margin)),
      m_goals(new GoalList(m_margin)),
      m_sail(new Button("setSail", m_margin, Button::Kind::Primary)) {
    theme::sizeText(*m_sail, 22);
    setFocusProxy(m_sail);
    connect(m_sail, &Button::clicked, this, &VoyagePage::setSail);
    connect(m_map, &VoyageMap::chosen, this, [this](int index) {
        m_chosen = &missions()[index];
        retranslate();
        m_sail->setFocus();
    });
    connect(&preferences, &Preferences::setupChanged, this, [this] {
        if (isVisible())
            reload();
    });
    VoyagePage::retranslate();
}

Logbook VoyagePage::logbook() const {
    return m_host.household().logbookOf(m_preferences.choices().ownSeat().id);
}

void VoyagePage::reload() {
    m_reader.run([book = logbook()](const std::stop_token&) { return book.read(); },
                 [this](const Progress& progress) {
                     m_progress = progress;
                     m_chosen = &progress.next();
                     retranslate();
                     if (isVisible())
                         giveGift();
                 });
}

void VoyagePage::giveGift() {
    for (int island = 0; island < islandCount && window()->findChild<GiftDialog*>() == nullptr;
         ++island) {
        const QString entry =
            "island" + QString::number(island) + ' ' + m_preferences.choices().ownSeat().id.text();
        if (!m_progress.hasIsland(island) || m_preferences.choices().taught.contains(entry))
            continue;
        m_preferences.change([&entry](Choices& choices) { choices.taught << entry; });
        connect(new GiftDialog(island, m_preferences.choices().animated(), window()),
                &GiftDialog::faceTaken, this, &VoyagePage::wear);
    }
}

void VoyagePage::wear(const QString& face) {
    Profile player = m_preferences.choices().setup.players[0];
    player.face = face;
    Dialogs::attempt(*window(), tr("The list of players could not be saved."),
                     [home = m_host.household(), player] { home.players().keep(player); });
    m_preferences.change([&player](Choices& choices) { choices.setup.seat(player, 0); });
}

void VoyagePage::setSail() {
    const Mission& mission = *m_chosen;
    if (mission.kind != Mission::Kind::Puzzle)
        m_host.undertake({.mission = mission.id}, m_preferences.choices().ownSeat());
    else
        m_maker.run(
            [&mission, seed = freshSeed()](const std::stop_token& stop) {
                return makePuzzle(mission.rules.width, mission.difficulty, seed, stop);
            },
            [this, &mission](const Puzzle& puzzle) { openPuzzle(mission, puzzle); });
}

void VoyagePage::openPuzzle(const Mission& mission, const Puzzle& puzzle) {
    const auto starsOf = [&mission](const SavedPuzzle& now) {
        return static_cast<int>(judgePuzzle(mission.goals, now.hints).count());
    };
    // The title shows what hints have left to win.
    const auto title = [&mission, starsOf](const SavedPuzzle& now) {
        return VoyageText::titleOf(mission) + "  " + QString("★").repeated(starsOf(now)) +
               QString("☆").repeated(3 - starsOf(now));
    };
    const auto praise = [starsOf](const SavedPuzzle& now) {
        return tr("%n star(s) out of three.", nullptr, starsOf(now));
    };
    auto* screen = new PuzzleScreen(
        {{puzzle}, mission.difficulty},
        {title, praise, [](const SavedPuzzle&) { return tr("Sail on"); }}, m_preferences, this);
    connect(screen, &PuzzleScreen::nextWanted, screen, &PuzzleScreen::backWanted);
    connect(screen, &PuzzleScreen::solved, this, [this, screen, &mission, book = logbook()] {
        Dialogs::attempt(
            *window(), tr("Your stars could not be saved."),
            [book, &mission, stars = judgePuzzle(mission.goals, screen->puzzle().hints)] {
                book.note(mission.id, stars);
            });
    });
    Q_EMIT opened(screen);
}

void VoyagePage::retranslate() {
    const Mission& mission = *m_chosen;
    const bool open = m_progress.isOpen(mission);
    m_map->showProgress(m_progress, mission);
    //: %1 is an island. This is its mission number %2, and it has %3.
    m_where->setText(tr("%1 · %2 of %3")
                         .arg(VoyageText::nameOf(mission.index() / missionsOnIsland))
                         .arg(mission.index() % missionsOnIsland + 1)
                         .arg(missionsOnIsland),
                     theme::Role::Pencil);
    m_title->setText(VoyageText::titleOf(mission));
    m_card->say({}, VoyageText::briefOf(mission));
    showSketch(*m_sketch, mission, m_preferences.choices());
    m_goals->showGoals(mission.goals, mission.kind, m_progress.starsOf(mission));
    m_sail->setText(open ? tr("Set sail") : tr("Not open yet"));
    m_sail->setAccessibleDescription(m_title->text() + '\n' + VoyageText::briefOf(mission));
    m_sail->setEnabled(open);
}

void VoyagePage::resizeEvent(QResizeEvent* /*event*/) {
    const int wide = std::clamp(width() * 3 / 10, theme::zoomed(340), theme::zoomed(440));
    m_map->setGeometry(0, 0, width() - wide, height());
    m_margin->setGeometry(m_map->width(), 0, wide, height());
    const int gap = std::clamp((height() - theme::zoomed(330)) / 24, 2, theme::zoomed(14));
    const int room = height() - 7 * gap;
    const bool low = height() < theme::zoomed(520);
    // The shares of the height, in hundredths.
    const std::array<std::pair<QWidget*, int>, 6> parts{{{m_where, low ? 5 : 4},
                                                         {m_title, low ? 8 : 7},
                                                         {m_card, low ? 26 : 20},
                                                         {m_sketch, low ? 20 : 37},
                                                         {m_goals, low ? 30 : 21},
                                                         {m_sail, 11}}};
    int top = gap;
    for (const auto& [part, share] : parts) {
        part->setGeometry(gap + 12, top, wide - 2 * gap - 18, room * share / 100);
        top += part->height() + gap;
    }
}

} // namespace seabattle
