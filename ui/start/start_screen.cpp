#include "start/start_screen.h"

#include "engine/odds/dutchman.h"
#include "start/options_dialog.h"

#include <QGridLayout>
#include <QLineEdit>

namespace seabattle {

namespace {

constexpr int widestContent = 1240;

template <typename Range, typename Value>
int indexOf(const Range& range, const Value& value) {
    return static_cast<int>(std::ranges::find(range, value) - range.begin());
}

} // namespace

StartScreen::StartScreen(Preferences& preferences, const GameHost& host, QWidget* parent)
    : Page(parent), m_preferences(preferences), m_data(host.data()) {
    auto* column = new QVBoxLayout(this);
    column->setSpacing(6);
    column->addStretch(1);
    column->addLayout(buildHeader());
    column->addLayout(buildPresets(), 70);
    column->addLayout(buildOpponents(), 50);
    m_resume = new ResumeRow(host, this);
    column->addStretch(2);
    column->addWidget(m_resume);
    column->addLayout(buildFoot());
    column->addStretch(2);
    setFocusProxy(m_play);
    setFocusPolicy(Qt::NoFocus);

    connect(m_resume, &ResumeRow::resumeWanted, this, &StartScreen::resumeWanted);
    // As the program starts, Enter goes on with the latest game.
    connect(
        m_resume, &ResumeRow::reloaded, this,
        [this] {
            if (m_resume->isVisible())
                m_resume->setFocus();
        },
        Qt::SingleShotConnection);
    connect(&preferences, &Preferences::setupChanged, this, &StartScreen::showSetup);
    StartScreen::retranslate();
}

void StartScreen::edit(const std::function<void(Setup&)>& apply) {
    m_preferences.change([&](Choices& choices) { apply(choices.setup); });
}

QLayout* StartScreen::buildHeader() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    m_title = new Caption("gameTitle", this, 46, true, Qt::AlignLeft);
    m_title->setHighlight(theme::Role::Highlighter, 165);
    grid->addWidget(m_title, 0, 0, 2, 1);
    auto* names = new QHBoxLayout;
    for (const int player : {0, 1}) {
        QLineEdit* name = m_names[player] = new QLineEdit(this);
        name->setObjectName("name" + QString::number(player));
        name->setMaxLength(longestName);
        names->addWidget(name);
        connect(name, &QLineEdit::textEdited, this, [this, player](const QString& text) {
            edit([&](Setup& setup) { setup.names[player] = text; });
        });
        connect(name, &QLineEdit::returnPressed, this, &StartScreen::playWanted);
    }
    grid->addLayout(names, 0, 1);
    m_wins = plainLabel(this, 14, theme::Role::Pencil);
    m_wins->setObjectName("wins");
    grid->addWidget(m_wins, 1, 1);

    m_languages = new ChoiceRow("language", this);
    m_languages->setFont(theme::font(13));
    m_languages->setChoices(QStringList(languages.size()), 0);
    connect(m_languages, &ChoiceRow::chosen, this, [this](int index) {
        m_preferences.change(
            [index](Choices& choices) { choices.language = languages[index].code; });
    });
    grid->addWidget(m_languages, 0, 2);
    auto* extras = new QHBoxLayout;
    for (const auto& [name, signal] : {std::pair{"learn", &StartScreen::learnWanted},
                                       {"history", &StartScreen::historyWanted},
                                       {"challenge", &StartScreen::challengeWanted}}) {
        Button* button = m_extras.emplace_back(new Button(name, this));
        button->setQuiet();
        extras->addWidget(button);
        connect(button, &Button::clicked, this, signal);
    }
    grid->addLayout(extras, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return grid;
}

QLayout* StartScreen::buildPresets() {
    m_chooseGame = plainLabel(this, 19, theme::Role::Ink, true);
    m_more = new Button("moreVariants", this);
    m_more->setQuiet();
    connect(m_more, &Button::clicked, this, &StartScreen::variantsWanted);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_chooseGame, 1);
    heading->addWidget(m_more);
    auto* row = new QHBoxLayout;
    for (const Preset& preset : presets()) {
        PresetCard* card = m_presets.emplace_back(new PresetCard(preset, this));
        row->addWidget(card, 1);
        connect(card, &Card::clicked, this, [this, &preset] {
            edit([&](Setup& setup) {
                setup.preset = &preset;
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
        add(level, 4);
    row->addSpacing(18);
    add({}, 5);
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
    m_options->setQuiet();
    connect(m_options, &Button::clicked, this,
            [this] { new OptionsDialog(m_preferences, m_data.fleetMemory(), this); });
    m_onPaper = plainLabel(this, 14, theme::Role::Pencil);
    m_play = new Button("play", this, Button::Kind::Primary);
    m_play->setFont(theme::font(24));
    m_play->setFixedSize(230, 56);
    connect(m_play, &Button::clicked, this, &StartScreen::playWanted);
    auto* row = new QHBoxLayout;
    for (QWidget* widget :
         std::array<QWidget*, 5>{m_sizes, m_variant, m_options, m_onPaper, m_play})
        row->addWidget(widget, widget == m_onPaper ? 1 : 0);
    return row;
}

void StartScreen::retranslate() {
    m_title->setText(tr("Sea Battle"));
    QStringList ownNames;
    for (const Language& language : languages)
        ownNames << language.ownName;
    m_languages->setChoices(ownNames,
                            indexOf(ownNames, m_preferences.choices().languageInUse().ownName));
    const QStringList extras{tr("Learn"), tr("History"), tr("Challenge")};
    for (int i = 0; i < extras.size(); ++i)
        m_extras[i]->setText(extras[i]);
    m_chooseGame->setText(tr("Choose a game"));
    m_more->setText(tr("More games and your own rules…"));
    m_chooseOpponent->setText(tr("Who do you play?"));
    for (PresetCard* card : m_presets)
        card->retranslate();
    for (OpponentCard* card : m_opponents)
        card->retranslate();
    m_resume->retranslate();
    m_sizes->setAccessibleName(tr("Board"));
    m_variant->setAccessibleName(tr("Rules"));
    m_options->setText(tr("Options…"));
    m_play->setText(tr("Play"));
    showSetup();
    showTrophies();
}

void StartScreen::showSetup() {
    const Setup& setup = m_preferences.choices().setup;
    for (int i = 0; i < countOf(m_presets); ++i)
        m_presets[i]->setChecked(!setup.variant && &presets()[i] == setup.preset);
    for (OpponentCard* card : m_opponents)
        card->setChecked(card->level() == setup.level);
    showNames(setup);
    showSizes(setup);
    // It changes the whole game, so it must not lie hidden under Options.
    m_onPaper->setText(setup.onPaper ? tr("On paper") : QString());
    if (setup.names[0] != m_trophiesOf && isVisible())
        reloadTrophies();
}

void StartScreen::showNames(const Setup& setup) {
    m_names[1]->setVisible(!setup.level);
    for (const int player : {0, 1}) {
        if (m_names[player]->text() != setup.names[player])
            m_names[player]->setText(setup.names[player]);
        m_names[player]->setPlaceholderText(setup.level ? tr("Your name")
                                                        : Names::ofUnnamed(player));
        m_names[player]->setAccessibleName(m_names[player]->placeholderText());
    }
}

void StartScreen::showSizes(const Setup& setup) {
    QStringList sizes;
    for (const int size : presetSizes) {
        const Rules rules = setup.rulesAt(size);
        sizes << Names::ofSize(size, size);
        if (rules.relocation)
            sizes.back() +=
                '\n' + tr("about %n shot(s) each", nullptr, expectedDutchmanShots(rules));
    }
    m_sizes->setFont(theme::font(setup.preset->deckChoices.empty() ? 20 : 11));
    m_sizes->setChoices(sizes, indexOf(presetSizes, setup.size()));
    m_sizes->setVisible(!setup.variant);
    m_variant->setChoices({Names::ofGame(setup.ruleSet().rules, setup.ruleSet().name)}, 0);
    m_variant->setVisible(setup.variant.has_value());
}

void StartScreen::reloadTrophies() {
    m_trophiesOf = m_preferences.choices().setup.names[0];
    m_trophyReader.run(
        [history = m_data.history(), name = m_trophiesOf](const std::stop_token&) {
            return trophiesOf(history.read().entries, name);
        },
        [this](const Trophies& trophies) {
            m_trophies = trophies;
            showTrophies();
        });
}

void StartScreen::showTrophies() {
    m_wins->setText(tr("%n win(s)", nullptr, m_trophies.wins) + " · " +
                    tr("%n medal(s)", nullptr, countOf(m_trophies.medals)));
    for (PresetCard* card : m_presets)
        card->showMedals(m_trophies);
}

void StartScreen::showEvent(QShowEvent* /*event*/) {
    m_resume->reload();
    reloadTrophies();
}

void StartScreen::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::max(20, (width() - widestContent) / 2);
    const int end = std::clamp((height() - 570) / 10, 4, 60);
    layout()->setContentsMargins(side, end, side, end);
}

} // namespace seabattle
