#include "start/start_screen.h"

#include "engine/odds/dutchman.h"
#include "start/options_dialog.h"

#include "theme/art.h"

namespace seabattle {

namespace {

template <typename Range, typename Value>
int indexOf(const Range& range, const Value& value) {
    return static_cast<int>(std::ranges::find(range, value) - range.begin());
}

} // namespace

StartScreen::StartScreen(SeatedPlayers& players, GameHost& host, QWidget* parent)
    : Page(parent), m_preferences(players.preferences()), m_players(players) {
    auto* column = new QVBoxLayout(this);
    column->addLayout(buildPresets(), 6);
    column->addLayout(buildOpponents(), 5);
    column->addLayout(buildFoot());
    m_unfinished = new UnfinishedRow(host, this);
    column->addWidget(m_unfinished);
    setFocusProxy(m_play);

    connect(&players, &SeatedPlayers::changed, this, [this] {
        for (PresetCard* card : m_presets)
            card->showMedals(m_players.trophies(0));
    });
    // As the program starts, Enter goes on with the latest game.
    connect(
        m_unfinished, &UnfinishedRow::reloaded, this,
        [this] {
            if (m_unfinished->isVisible())
                m_unfinished->offerLatest();
        },
        Qt::SingleShotConnection);
    connect(&m_preferences, &Preferences::setupChanged, this, &StartScreen::showSetup);
    StartScreen::retranslate();
}

void StartScreen::edit(const std::function<void(Setup&)>& apply) {
    m_preferences.change([&](Choices& choices) { apply(choices.setup); });
}

QLayout* StartScreen::buildPresets() {
    m_chooseGame = plainLabel(this, 19, theme::Role::Ink, true);
    m_learn = new Button("learn", this);
    connect(m_learn, &Button::clicked, this, &StartScreen::learnWanted);
    m_today = new Button("todaysFleet", this);
    m_today->setIcon(iconOfArt("calendar"));
    connect(m_today, &Button::clicked, this, &StartScreen::todaysFleetWanted);
    m_more = new Button("moreVariants", this);
    for (Button* button : {m_learn, m_today, m_more})
        button->setLink();
    connect(m_more, &Button::clicked, this, &StartScreen::variantsWanted);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_chooseGame, 1);
    heading->addWidget(m_learn);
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
    const auto add = [&](std::optional<Level> level, int share) {
        OpponentCard* card = m_opponents.emplace_back(new OpponentCard(level, this));
        row->addWidget(card, share);
        connect(card, &Card::clicked, this,
                [this, level] { edit([&](Setup& setup) { setup.level = level; }); });
    };
    for (const Level level : levelsByStrength)
        add(level, 9);
    row->addSpacing(6);
    add({}, 11);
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
    m_weapons = new QCheckBox(this);
    m_weapons->setObjectName("withWeapons");

    connect(m_weapons, &QCheckBox::clicked, this,
            [this](bool checked) { edit([checked](Setup& setup) { setup.weapons = checked; }); });
    m_options = new Button("options", this);
    m_options->setLink();
    connect(m_options, &Button::clicked, this, [this] {
        new OptionsDialog(m_preferences, m_players.household().fleetMemory(), this);
    });
    m_note = plainLabel(this, 14, theme::Role::Pencil);
    m_second = new PlayerChip(1, m_players, this);
    m_play = new Button("play", this, Button::Kind::Primary);
    theme::sizeText(*m_play, 24);

    connect(m_play, &Button::clicked, this, &StartScreen::playWanted);
    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::array<QWidget*, 7>{m_sizes, m_variant, m_weapons, m_options, m_note,
                                                   m_second, m_play})
        row->addWidget(widget, widget == m_note ? 1 : 0);
    return row;
}

void StartScreen::retranslate() {
    m_learn->setText(tr("How to play"));
    m_today->setText(tr("Today’s fleet"));
    m_today->setToolTip(tr("Everyone gets the same hidden fleet today. How fast can you sink it?"));
    m_chooseGame->setText(tr("Choose a game"));
    m_more->setText(tr("More games…"));
    m_more->setToolTip(tr("More games and your own rules…"));
    m_chooseOpponent->setText(tr("Who do you play?"));
    for (PresetCard* card : m_presets)
        card->retranslate();
    for (OpponentCard* card : m_opponents)
        card->retranslate();
    m_unfinished->retranslate();
    m_second->retranslate();
    //: The grid of cells.
    m_sizes->setAccessibleName(tr("Board"));
    m_variant->setAccessibleName(tr("Rules"));
    m_weapons->setAccessibleName(tr("With weapons"));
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
        card->setChecked(card->level() == setup.level);
        if (!card->level())
            card->setFaces(faces);
    }
    showSizes(setup);
    const Rules rules = setup.ruleSet().rules;
    const bool ownWeapons = setup.variant && setup.variant->rules.hasWeapons();
    const QString whyNone =
        rules.firesSalvos() ? tr("A game of salvos has no weapons.") : QString();
    m_weapons->setChecked(rules.hasWeapons());
    m_weapons->setEnabled(whyNone.isEmpty());
    m_weapons->setVisible(!ownWeapons);
    const bool bombs = rules.firesSalvos() || withWeapons(rules).bombs > 0;
    m_weapons->setIcon(iconOfArt(weaponArt(bombs ? Weapon::Bomb : Weapon::Sonar)));
    const QString which = bombs ? tr("Sonars, bombs and torpedoes") : tr("Sonars only");
    m_weapons->setToolTip(whyNone.isEmpty() ? which : whyNone);
    // Paper changes the whole game, so it must not lie hidden under Options.
    m_note->setText(setup.onPaper ? tr("On paper") : whyNone);
}

void StartScreen::showSizes(const Setup& setup) {
    // In a narrow window, the second player needs the room of some words.
    const bool tight = width() < theme::zoomed(1200) && !setup.level;
    QStringList sizes;
    for (const int size : presetSizes) {
        const Rules rules = setup.rulesAt(size);
        sizes << Names::ofSize(size, size);
        if (rules.relocation && size == setup.preset->defaultSize)
            //: %1 is the size of a board, such as 20×20: the one that the game is usually played
            //: on.
            sizes.back() = tr("%1, traditional").arg(sizes.back());
        if (rules.relocation && !setup.weapons && !tight)
            sizes.back() +=
                '\n' + tr("about %n shot(s) each", nullptr, expectedDutchmanShots(rules));
    }
    m_sizes->setTextSize(
        setup.preset->deckChoices.empty() ? 20 : (width() < theme::zoomed(1200) ? 11 : 14));
    m_sizes->setChoices(sizes, indexOf(presetSizes, setup.size()));
    m_sizes->setVisible(!setup.variant);
    m_variant->setChoices({Names::ofGame(setup.ruleSet().rules, setup.ruleSet().name)}, 0);
    m_variant->setVisible(setup.variant.has_value());
    m_weapons->setText(tight ? QString() : m_weapons->accessibleName());
}

void StartScreen::resizeEvent(QResizeEvent* /*event*/) {
    using theme::zoomed;
    // The room over the least that the page needs goes to the cards and the gaps between them.
    const int spare = std::max(0, height() - zoomed(480));
    const int end = 3 + spare / 16 + std::max(0, height() - zoomed(790)) / 2;
    layout()->setContentsMargins(sideMargin(), end, sideMargin(), end);
    layout()->setSpacing(std::min(3 + spare / 28, zoomed(14)));
    showSizes(m_preferences.choices().setup);
    theme::sizeText(*m_weapons, width() < zoomed(1200) ? 14 : 17);
    m_play->setFixedSize(std::min(zoomed(240), width() / (width() < zoomed(1000) ? 6 : 5)),
                         zoomed(54) + std::min(spare / 20, zoomed(10)));
    m_unfinished->setFixedHeight(m_play->height());
    for (Button* size : m_sizes->findChildren<Button*>())
        size->setMinimumSize(spare > 0 && width() >= zoomed(1200)
                                 ? QSize(zoomed(96), m_play->height() - 6)
                                 : QSize(0, 0));
}

} // namespace seabattle
