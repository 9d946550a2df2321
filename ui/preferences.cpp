#include "preferences.h"

#include "record/play_json.h"

#include <QStandardPaths>

namespace seabattle {
namespace {

constexpr std::array alphabetWords{"latin", "russian", "russian-yo", "armenian", "mongolian"};
constexpr std::array paceWords{"instant", "quick", "normal", "slow"};
constexpr std::array pauseMilliseconds{0, 300, 750, 1600};
constexpr std::array firstWords{"first", "second"};

QString defaultFile() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

template <typename Enum>
std::optional<Enum> meaningOf(const QVariant& value, Words words) {
    const auto found =
        std::ranges::find(words, value.toString(), [](const char* word) { return QString(word); });
    return found == words.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - words.begin()));
}

QString sizeKey(const Preset& preset) {
    return "sizes/" + QString(preset.id.c_str());
}

std::optional<RuleSet> ruleSetIn(const QVariant& value) {
    try {
        return value.toString().isEmpty() ? std::nullopt
                                          : std::optional(RuleSet::read(value.toString().toUtf8()));
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

Rules Setup::rulesAt(int boardSize) const {
    Rules rules = preset->at(boardSize);
    if (contains(preset->deckChoices, decks))
        rules.ships = {decks};
    return rules;
}

std::array<Seat, 2> Setup::seats() const {
    return {Seat{names[0]}, level ? Seat{.level = level} : Seat{names[1]}};
}

Preferences::Preferences(const QString& file)
    : m_settings(file.isEmpty() ? defaultFile() : file, QSettings::IniFormat) {
    read();
    installLanguage(language());
}

void Preferences::change(const std::function<void(Choices&)>& edit) {
    edit(m_choices);
    write();
    installLanguage(language());
    Q_EMIT changed();
}

const Language& Preferences::language() const {
    return bestLanguage(QStringList{m_choices.language} + QLocale::system().uiLanguages());
}

Labels Preferences::labelsFor(const Rules& rules) const {
    return {rules, m_choices.alphabet.value_or(language().alphabet), m_choices.word};
}

std::chrono::milliseconds Preferences::pause() const {
    return std::chrono::milliseconds(pauseMilliseconds[static_cast<int>(m_choices.pace)]);
}

void Preferences::read() {
    const auto value = [this](const QString& key) { return m_settings.value(key); };
    Choices& c = m_choices;
    c.language = value("language").toString();
    c.alphabet = meaningOf<Alphabet>(value("labels/alphabet"), alphabetWords);
    if (const QString word = asLabelWord(value("labels/word").toString()); !checkLabelWord(word))
        c.word = word;
    c.lettersAtSide = value("labels/atSide").toString() == "true";
    c.markBorder = value("markBorder").toString() != "false";
    c.pace = meaningOf<Pace>(value("pace"), paceWords).value_or(c.pace);
    c.style = meaningOf<Style>(value("shuffleStyle"), styleWords).value_or(c.style);
    c.windowGeometry = value("windowGeometry").toByteArray();

    Setup& setup = c.setup;
    if (const Preset* preset = findPreset(value("start/preset").toString().toStdString()))
        setup.preset = preset;
    for (const Preset& preset : presets()) {
        if (const int size = value(sizeKey(preset)).toInt(); contains(presetSizes, size))
            setup.sizes[&preset] = size;
        if (const int decks = value("start/decks").toInt(); contains(preset.deckChoices, decks))
            setup.decks = decks;
    }
    if (const auto level = meaningOf<Level>(value("start/opponent"), levelWords);
        level || value("start/opponent") == "hot-seat")
        setup.level = level;
    if (const auto first = meaningOf<int>(value("start/first"), firstWords);
        first || value("start/first") == "lot")
        setup.first = first;
    setup.names = {value("start/name1").toString(), value("start/name2").toString()};
    setup.variant = ruleSetIn(value("start/variant"));
    setup.onPaper = value("start/onPaper").toString() == "true";
}

void Preferences::write() {
    const Choices& c = m_choices;
    const Setup& setup = c.setup;
    QVariantMap values{
        {"version", 1},
        {"language", c.language},
        {"labels/alphabet", c.alphabet ? wordFor(*c.alphabet, alphabetWords) : "language"},
        {"labels/word", c.word},
        {"labels/atSide", c.lettersAtSide},
        {"markBorder", c.markBorder},
        {"pace", wordFor(c.pace, paceWords)},
        {"shuffleStyle", wordFor(c.style, styleWords)},
        {"windowGeometry", c.windowGeometry},
        {"start/preset", QString(setup.preset->id.c_str())},
        {"start/decks", setup.decks},
        {"start/opponent", setup.level ? wordFor(*setup.level, levelWords) : "hot-seat"},
        {"start/first", setup.first ? wordFor(*setup.first, firstWords) : "lot"},
        {"start/name1", setup.names[0]},
        {"start/name2", setup.names[1]},
        {"start/variant",
         setup.variant ? QString::fromUtf8(setup.variant->write().trimmed()) : QString()},
        {"start/onPaper", setup.onPaper},
    };
    for (const auto& [preset, size] : setup.sizes)
        values[sizeKey(*preset)] = size;
    for (const auto& [key, value] : values.asKeyValueRange())
        m_settings.setValue(key, value);
}

} // namespace seabattle
