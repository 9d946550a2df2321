#include "start/start_screen.h"

#include "engine/odds/dutchman.h"
#include "start/options_dialog.h"

#include "theme/art.h"

namespace seabattle {

namespace {

constexpr int widestContent = 1240;

template <typename Range, typename Value>
int indexOf(const Range& range, const Value& value) {
    return static_cast<int>(std::ranges::find(range, value) - range.begin());
}

} // namespace

StartScreen::StartScreen(Preferences& preferences, const GameHost& host, QWidget* parent)
    : Page(parent),
      m_preferences(preferences),
      m_household(host.household()),
      m_header(new StartHeader(preferences, m_household, this)) {
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_header);
    column->addLayout(buildPresets(), 6);
    column->addLayout(buildOpponents(), 5);
    m_resume = new ResumeRow(host, this);
    column->addWidget(m_resume);
    column->addLayout(buildFoot());
    setFocusProxy(m_play);

    connect(m_header, &StartHeader::learnWanted, this, &StartScreen::learnWanted);
    connect(m_header, &StartHeader::historyWanted, this, &StartScreen::historyWanted);
    connect(m_header, &StartHeader::challengeWanted, this, &StartScreen::challengeWanted);
    connect(m_header, &StartHeader::trophiesChanged, this, [this] {
        for (PresetCard* card : m_presets)
            card->showMedals(m_header->trophies());
    });
    connect(m_resume, &ResumeRow::resumeWanted, this, &StartScreen::resumeWanted);
    // As the program starts, Enter goes on with the latest game.
    connect(
        m_resume, &ResumeRow::reloaded, this,
        [this] {
            if (m_resume->isVisible())
                m_resume->offerLatest();
        },
        Qt::SingleShotConnection);
    connect(&preferences, &Preferences::setupChanged, this, &StartScreen::showSetup);
    StartScreen::retranslate();
}

void StartScreen::edit(const std::function<void(Setup&)>& apply) {
    m_preferences.change([&](Choices& choices) { apply(choices.setup); });
}

QLayout* StartScreen::buildPresets() {
    m_chooseGame = plainLabel(this, 19, theme::Role::Ink, true);
    m_today = new Button("todaysFleet", this);
    m_today->setIcon(iconOfArt("calendar"));
    connect(m_today, &Button::clicked, this, &StartScreen::todaysFleetWanted);
    m_more = new Button("moreVariants", this);
    for (Button* button : {m_today, m_more})
        button->setLink();
    connect(m_more, &Button::clicked, this, &StartScreen::variantsWanted);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_chooseGame, 1);
    heading->addWidget(m_today);
    heading->addWidget(m_more);
    auto* row = new QHBoxLayout;
    for (const Preset& preset : presets()) {
        PresetCard* card = m_presets.emplace_back(new PresetCard(preset, this));
        row->addWidget(card, 1);
        connect(card, &Card::clicked, this, [this, &preset] {
            edit([&](Setup& setup) {
                const int size = setup.size();
                setup.preset = &preset;
                setup.sizes[&preset] = size;
                setup.variant.reset();
            });
        });
    }
    auto* both = new QVBoxLayout;
    both->addLayout(heading);
    both->addLayout(row, 1);
    return both;
}

QLayout* StartScreen::buildOpponents() {
    m_chooseOpponent = plainLabel(this, 19, theme::Role::Ink, true);
    auto* row = new QHBoxLayout;
    const auto add = [&](std::optional<Level> level, bool away, int share) {
        OpponentCard* card = m_opponents.emplace_back(new OpponentCard(level, away, this));
        row->addWidget(card, share);
        connect(card, &Card::clicked, this, [this, level, away] {
            edit([&](Setup& setup) {
                setup.level = level;
                setup.friendIsAway = away;
            });
        });
    };
    for (const Level level : levelsByStrength)
        add(level, false, 9);
    row->addSpacing(6);
    add({}, false, 10);
    add({}, true, 10);
    auto* both = new QVBoxLayout;
    both->addWidget(m_chooseOpponent);
    both->addLayout(row, 1);
    return both;
}

QLayout* StartScreen::buildFoot() {
    m_sizes = new ChoiceRow("size", this);
    m_sizes->setChoices(QStringList(presetSizes.size()), 0);
    connect(m_sizes, &ChoiceRow::chosen, this, [this](int index) {
        edit([index](Setup& setup) { setup.sizes[setup.preset] = presetSizes[index]; });
    });
    m_variant = new ChoiceRow("variant", this);
    m_variant->setChoices(QStringList(1), 0);
    connect(m_variant, &ChoiceRow::chosen, this, &StartScreen::variantsWanted);
    m_options = new Button("options", this);
    m_options->setLink();
    connect(m_options, &Button::clicked, this,
            [this] { new OptionsDialog(m_preferences, m_household.fleetMemory(), this); });
    m_onPaper = plainLabel(this, 14, theme::Role::Pencil);
    m_play = new Button("play", this, Button::Kind::Primary);
    theme::sizeText(*m_play, 24);

    connect(m_play, &Button::clicked, this, &StartScreen::playWanted);
    auto* row = new QHBoxLayout;
    for (QWidget* widget :
         std::array<QWidget*, 5>{m_sizes, m_variant, m_options, m_onPaper, m_play})
        row->addWidget(widget, widget == m_onPaper ? 1 : 0);
    return row;
}

void StartScreen::retranslate() {
    m_header->retranslate();
    m_today->setText(tr("Today’s fleet"));
    m_today->setToolTip(tr("Everyone gets the same hidden fleet today. How fast can you sink it?"));
    m_chooseGame->setText(tr("Choose a game"));
    m_more->setText(tr("More games and your own rules…"));
    m_chooseOpponent->setText(tr("Who do you play?"));
    for (PresetCard* card : m_presets)
        card->retranslate();
    for (OpponentCard* card : m_opponents)
        card->retranslate();
    m_resume->retranslate();
    //: The grid of cells.
    m_sizes->setAccessibleName(tr("Board"));
    m_variant->setAccessibleName(tr("Rules"));
    m_options->setText(tr("Options…"));
    //: A button that starts the game.
    m_play->setText(tr("Play"));
    showSetup();
}

void StartScreen::showSetup() {
    const Setup& setup = m_preferences.choices().setup;
    for (int i = 0; i < countOf(m_presets); ++i)
        m_presets[i]->setChecked(!setup.variant && &presets()[i] == setup.preset);
    const QStringList faces{setup.players[0].face, setup.players[1].face};
    for (OpponentCard* card : m_opponents) {
        card->setChecked(card->level() == setup.level && card->isAway() == setup.meetsFriend());
        if (!card->level())
            card->setFaces(faces.mid(card->isAway() ? 1 : 0));
    }
    // Between two PCs the lot decides who fires first, and no fleet is on paper.
    m_options->setVisible(!setup.meetsFriend() ||
                          (!setup.variant && !setup.preset->deckChoices.empty()));
    showSizes(setup);
    // It changes the whole game, so it must not lie hidden under Options.
    m_onPaper->setText(setup.onPaper && !setup.meetsFriend() ? tr("On paper") : QString());
}

void StartScreen::showSizes(const Setup& setup) {
    QStringList sizes;
    for (const int size : presetSizes) {
        const Rules rules = setup.rulesAt(size);
        sizes << Names::ofSize(size, size);
        if (rules.relocation && size == setup.preset->defaultSize)
            //: %1 is the size of a board, such as 20×20: the one that the game is usually played
            //: on.
            sizes.back() = tr("%1, traditional").arg(sizes.back());
        if (rules.relocation)
            sizes.back() +=
                '\n' + tr("about %n shot(s) each", nullptr, expectedDutchmanShots(rules));
    }
    m_sizes->setTextSize(
        setup.preset->deckChoices.empty() ? 20 : (width() < theme::zoomed(1200) ? 11 : 14));
    m_sizes->setChoices(sizes, indexOf(presetSizes, setup.size()));
    m_sizes->setVisible(!setup.variant);
    m_variant->setChoices({Names::ofGame(setup.ruleSet().rules, setup.ruleSet().name)}, 0);
    m_variant->setVisible(setup.variant.has_value());
}

void StartScreen::showEvent(QShowEvent* /*event*/) {
    m_resume->reload();
    reloadTrophies();
}

void StartScreen::resizeEvent(QResizeEvent* /*event*/) {
    using theme::zoomed;
    const int side = std::max(14, (width() - zoomed(widestContent)) / 2);
    // The room over the least that the page needs goes to the cards and the gaps between them.
    const int spare = std::max(0, height() - zoomed(540));
    const int end = 4 + spare / 16 + std::max(0, height() - zoomed(860)) / 2;
    layout()->setContentsMargins(side, end, side, end);
    layout()->setSpacing(std::min(3 + spare / 28, zoomed(14)));
    m_header->setFixedHeight(zoomed(66) + std::min(spare / 6, zoomed(40)));
    showSizes(m_preferences.choices().setup);
    m_play->setFixedSize(zoomed(240), zoomed(50) + std::min(spare / 20, zoomed(12)));
}

} // namespace seabattle
