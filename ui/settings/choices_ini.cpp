#include "settings/choices_ini.h"

#include "record/play_json.h"

#include "puzzle/maker.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace seabattle {
namespace {

constexpr std::array paceWords{"instant", "quick", "normal", "slow"};

constexpr std::array textSizeWords{"normal", "large", "largest"};
constexpr std::array firstWords{"first", "second"};

constexpr std::array shipClassWords{"flagship",   "aircraft-carrier", "carrier",
                                    "battleship", "cruiser",          "submarine",
                                    "destroyer",  "torpedo-boat",     "dutchman"};

template <typename Enum>
std::optional<Enum> meaningOf(const QVariant& value, Words words) {
    const auto found =
        std::ranges::find(words, value.toString(), [](const char* word) { return QString(word); });
    return found == words.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - words.begin()));
}

std::vector<const char*> themeWords() {
    std::vector<const char*> words;
    for (const theme::Design& design : theme::designs())
        words.push_back(design.word);
    return words;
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

QString textOf(const Profile& player) {
    return QString::fromUtf8(
        toLine({{"id", player.id.text()}, {"name", player.name}, {"face", player.face}}).trimmed());
}

QString faceIn(const QVariant& value, int seat) {
    return peoplesFaces[meaningOf<int>(value, peoplesFaces).value_or(seat)];
}

std::vector<Profile> profilesIn(const QVariant& value) {
    std::vector<Profile> profiles;
    const QJsonArray list = QJsonDocument::fromJson(value.toString().toUtf8()).array();
    for (const QJsonValue entry : list) {
        if (const QString name = entry["name"].toString().simplified(); !name.isEmpty())
            profiles.push_back({name, faceIn(entry["face"].toString(), 0), PlayerId::ofName(name)});
    }
    return profiles;
}

/// Settings with no ids have a name and a face for each seat, and perhaps that name in their list.
Profile playerAt(int seat, const QVariantMap& values, const std::vector<Profile>& listed) {
    const QString number = QString::number(seat + 1);
    const QJsonDocument stored =
        QJsonDocument::fromJson(values.value("start/player" + number).toString().toUtf8());
    if (const PlayerId id = PlayerId::from(stored["id"].toString()); id.isPlayer())
        return {stored["name"].toString(), faceIn(stored["face"].toString(), seat), id};
    const std::array seats{Seat{values.value("start/name1").toString().simplified()},
                           Seat{values.value("start/name2").toString().simplified()}};
    const auto found = std::ranges::find(listed, playerIn(seats, seat), &Profile::id);
    return found != listed.end()
               ? *found
               : Profile{seats[seat].name, faceIn(values.value("start/face" + number), seat),
                         playerIn(seats, seat)};
}

/// A card that was seen may be listed with its player's name in place of an id.
QStringList taughtIn(const QVariant& value) {
    QStringList cards = value.toString().split('\n', Qt::SkipEmptyParts);
    for (QString& card : cards) {
        if (const QString who = card.section(' ', 1); PlayerId::from(who).isEmpty())
            card = card.section(' ', 0, 0) + ' ' + PlayerId::ofName(who).text();
    }
    return cards;
}

ShipNames shipNamesIn(const QVariantMap& values, const QString& group) {
    ShipNames names;
    for (int i = 0; i < countOf(shipClassWords); ++i) {
        if (const QString name =
                shortened(values.value(group + shipClassWords[i]).toString(), longestName);
            !name.isEmpty())
            names[static_cast<ShipClass>(i)] = name;
    }
    return names;
}

constexpr std::array flagKeys{
    std::pair{"labels/atSide", &Choices::lettersAtSide},
    std::pair{"markBorder", &Choices::markBorder},
    std::pair{"workOutSalvos", &Choices::workOutSalvos},
    std::pair{"reducedMotion", &Choices::reducedMotion},
    std::pair{"remarks", &Choices::remarks},
    std::pair{"puzzleClock", &Choices::puzzleClock},
    std::pair{"confirmShots", &Choices::confirmShots},
    std::pair{"sound/muted", &Choices::muted},
    std::pair{"sound/callsAloud", &Choices::callsAloud},
    std::pair{"friends/relaysExplained", &Choices::relaysExplained},
    std::pair{"friends/collect", &Choices::collectsLetters},
    std::pair{"friends/chatMuted", &Choices::chatMuted},
};
constexpr std::array shipNameGroups{std::pair{"starships/", &Choices::shipNames},
                                    std::pair{"ships/", &Choices::seaShipNames}};

} // namespace

QVariantMap valuesOf(const Choices& choices) {
    const Choices& c = choices;
    const Setup& setup = c.setup;
    QVariantMap values{

        {"language", c.language},
        {"labels/alphabet", c.alphabet ? wordFor(*c.alphabet, alphabetWords) : "language"},
        {"labels/word", c.word},
        {"theme", c.theme ? wordFor(*c.theme, themeWords()) : "system"},
        {"puzzleSize", c.puzzleSize},
        {"folder", c.folder},
        {"taught", c.taught.join('\n')},
        {"textSize", wordFor(c.textSize, textSizeWords)},
        {"start/player1", textOf(setup.players[0])},
        {"start/player2", textOf(setup.players[1])},
        {"sound/volume", c.volume},
        {"pace", wordFor(c.pace, paceWords)},
        {"shuffleStyle", wordFor(c.style, styleWords)},
        {"windowGeometry", c.windowGeometry},
        {"start/preset", QString(setup.preset->id.c_str())},
        {"start/decks", setup.decks},
        {"start/opponent", setup.level ? wordFor(*setup.level, levelWords) : "hot-seat"},
        {"start/first", setup.first ? wordFor(*setup.first, firstWords) : "lot"},

        {"start/variant",
         setup.variant ? QString::fromUtf8(setup.variant->write().trimmed()) : QString()},
        {"start/onPaper", setup.onPaper},
        {"start/weapons", setup.weapons},
        {"print/printer", c.printing.printer},
        {"print/paper", c.printing.paper},
        {"print/players", c.printing.players},
        {"print/twoToAPage", c.printing.twoToAPage},
        {"print/blackAndWhite", c.printing.blackAndWhite},
        {"friends/broker", c.broker},
        {"friends/voiceName", c.voiceFriend.name},
        {"friends/voiceFace", c.voiceFriend.face},
    };
    for (const auto& [key, flag] : flagKeys)
        values[key] = c.*flag;
    for (const auto& [preset, size] : setup.sizes)
        values[sizeKey(*preset)] = size;
    for (const auto& [group, names] : shipNameGroups) {
        for (int i = 0; i < countOf(shipClassWords); ++i) {
            const auto own = (c.*names).find(static_cast<ShipClass>(i));
            values[group + QString(shipClassWords[i])] =
                own == (c.*names).end() ? QString() : own->second;
        }
    }
    return values;
}

Choices choicesFrom(const QVariantMap& values) {
    const auto value = [&values](const QString& key) { return values.value(key); };
    Choices c;
    for (const auto& [key, flag] : flagKeys) {
        if (const QString word = value(key).toString(); word == "true" || word == "false")
            c.*flag = word == "true";
    }
    c.language = value("language").toString();
    c.alphabet = meaningOf<Alphabet>(value("labels/alphabet"), alphabetWords);
    if (const QString word = asLabelWord(value("labels/word").toString()); !checkLabelWord(word))
        c.word = word;
    c.pace = meaningOf<Pace>(value("pace"), paceWords).value_or(c.pace);
    c.style = meaningOf<Style>(value("shuffleStyle"), styleWords).value_or(c.style);
    c.windowGeometry = value("windowGeometry").toByteArray();
    c.theme = meaningOf<theme::Theme>(value("theme"), themeWords());
    if (const int volume = value("sound/volume").toInt(); volume > 0 && volume <= 100)
        c.volume = volume;
    if (const int size = value("puzzleSize").toInt(); contains(puzzleSizes, size))
        c.puzzleSize = size;
    c.textSize = meaningOf<TextSize>(value("textSize"), textSizeWords).value_or(c.textSize);
    c.folder = value("folder").toString();
    c.taught = taughtIn(value("taught"));
    c.listedPlayers = profilesIn(value("players"));
    for (const auto& [group, names] : shipNameGroups)
        c.*names = shipNamesIn(values, group);

    c.printing = {.printer = value("print/printer").toString(),
                  .paper = value("print/paper").toString(),
                  .twoToAPage = value("print/twoToAPage").toString() == "true",
                  .blackAndWhite = value("print/blackAndWhite").toString() == "true"};
    if (const int players = value("print/players").toInt();
        players > 0 && players <= PrintChoices::mostPlayers)
        c.printing.players = players;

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
    setup.players = {playerAt(0, values, c.listedPlayers), playerAt(1, values, c.listedPlayers)};
    setup.variant = ruleSetIn(value("start/variant"));
    setup.onPaper = value("start/onPaper").toString() == "true";
    setup.weapons = value("start/weapons").toString() == "true";
    c.broker = value("friends/broker").toString();
    c.voiceFriend = {value("friends/voiceName").toString(), faceIn(value("friends/voiceFace"), 1)};
    return c;
}

} // namespace seabattle
