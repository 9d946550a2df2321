#include "record/rules_json.h"

#include "rules/presets.h"

namespace seabattle {
namespace {

constexpr std::array shapesWords{"straight", "bent", "free"};
constexpr std::array touchingWords{"none", "corners", "any"};
constexpr std::array reportWords{"outline", "named", "sunk-named", "summary"};
constexpr std::array penaltyWords{"disclose", "skip"};
/// The shot rules after Fixed, which is written as its number.
constexpr std::array countedShotWords{"ships", "guns"};

constexpr std::array numberOptions{
    std::pair{"width", &Rules::width},           std::pair{"height", &Rules::height},
    std::pair{"mines", &Rules::mines},           std::pair{"minesweepers", &Rules::minesweepers},
    std::pair{"submarines", &Rules::submarines}, std::pair{"sonars", &Rules::sonars},
    std::pair{"bombs", &Rules::bombs},           std::pair{"torpedoes", &Rules::torpedoes}};
constexpr std::array flagOptions{
    std::pair{"extraShot", &Rules::extraShot}, std::pair{"minesTouch", &Rules::minesTouch},
    std::pair{"relocation", &Rules::relocation}, std::pair{"lastTurn", &Rules::lastTurn}};

Rules readPreset(const Field& field) {
    std::vector<const char*> ids;
    for (const Preset& preset : presets())
        ids.push_back(preset.id.c_str());
    const Preset& preset =
        presets()[field["preset"].present() ? field["preset"].word<int>(ids) : 0];
    const int size = field["size"].present() ? field["size"].number() : preset.defaultSize;
    if (!contains(presetSizes, size))
        throw Refusal::badRules(Refusal::tr("The size of a preset must be 10, 15 or 20."));
    return preset.at(size);
}

template <typename Enum>
void readWord(const Field& field, Words words, Enum& option) {
    if (field.present())
        option = field.word<Enum>(words);
}

Rules readOptions(const Field& field) {

    for (const QString& key : field.object().keys()) {
        if (!isRulesOption(key))
            //: %1 is an English name from a file.
            throw Refusal::badRules(
                Refusal::tr("The rules have no option called “%1”.").arg(key.left(40)));
    }
    Rules rules = readPreset(field);
    for (const auto& [key, option] : numberOptions) {
        if (field[key].present())
            rules.*option = field[key].number();
    }
    for (const auto& [key, option] : flagOptions) {
        if (field[key].present())
            rules.*option = field[key].flag();
    }
    readWord(field["shapes"], shapesWords, rules.shapes);
    readWord(field["touching"], touchingWords, rules.touching);
    readWord(field["report"], reportWords, rules.report);
    readWord(field["minePenalty"], penaltyWords, rules.minePenalty);
    if (field["ships"].present()) {
        rules.ships.clear();
        for (const Field& decks : field["ships"].list())
            rules.ships.push_back(decks.number());
    }
    if (const Field shots = field["shots"]; shots.value().toString().toInt() != 0) {
        shots.number(); // Says what is wrong with a number in quotes.
    } else if (shots.value().isString()) {
        rules.shotRule = static_cast<ShotRule>(shots.word<int>(countedShotWords) + 1);
    } else if (shots.present()) {
        rules.shotRule = ShotRule::Fixed;
        rules.shots = shots.number();
    }
    return rules;
}

} // namespace

bool isRulesOption(const QString& key) {
    const auto isKey = [&key](const auto& option) { return key == option.first; };
    return std::ranges::any_of(numberOptions, isKey) || std::ranges::any_of(flagOptions, isKey) ||
           key == "preset" || key == "size" || toJson(Rules()).contains(key);
}

Rules readRules(const Field& field) {
    field.object(); // Not being an object is the request's fault, and all else the rules'.
    Rules rules;
    try {
        rules = readOptions(field);
    } catch (const Refusal& refusal) {
        throw Refusal::badRules(refusal.message);
    }
    if (const auto error = checkRules(rules))
        throw Refusal::of(*error);
    return rules;
}

QJsonObject toJson(const Rules& rules) {
    QJsonObject json{{"ships", toJson(rules.ships)},
                     {"shapes", wordFor(rules.shapes, shapesWords)},
                     {"touching", wordFor(rules.touching, touchingWords)},
                     {"shots", rules.shots},
                     {"report", wordFor(rules.report, reportWords)},
                     {"minePenalty", wordFor(rules.minePenalty, penaltyWords)}};
    if (rules.shotRule != ShotRule::Fixed)
        json["shots"] = wordFor(static_cast<int>(rules.shotRule) - 1, countedShotWords);
    for (const auto& [key, option] : numberOptions)
        json[key] = rules.*option;
    for (const auto& [key, option] : flagOptions)
        json[key] = rules.*option;
    // Rules without these stay readable for programs that do not know them.
    if (!rules.lastTurn)
        json.remove("lastTurn");
    if (!rules.hasWeapons()) {
        for (const char* key : {"sonars", "bombs", "torpedoes"})
            json.remove(key);
    }
    return json;
}

} // namespace seabattle
