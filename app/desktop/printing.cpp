#include "desktop/printing.h"

#include "console.h"
#include "print/sheets.h"
#include "record/files.h"
#include "record/rules_json.h"
#include "rules/variants.h"
#include "settings/preferences.h"
#include <QCommandLineParser>

namespace seabattle {

namespace {

Field optionOf(const QCommandLineParser& parser, const QString& name) {
    return Field(parser.value(name).toLower(), "--" + name);
}

RuleSet rulesToPrint(const QCommandLineParser& parser, const Setup& setup) {
    if (parser.isSet("rules"))
        return RuleSet::read(Files::read(parser.value("rules")));
    if (parser.isSet("variant")) {
        std::vector<const char*> ids;
        for (const Variant& variant : variants())
            ids.push_back(variant.id.c_str());
        return {{}, variants()[optionOf(parser, "variant").word<int>(ids)].rules};
    }
    if (!parser.isSet("preset") && !parser.isSet("size"))
        return setup.ruleSet();
    QJsonObject json{
        {"preset", parser.isSet("preset") ? parser.value("preset") : setup.preset->id.c_str()}};
    if (parser.isSet("size"))
        json["size"] = parser.value("size").toInt();
    return {{}, readRules(Field(json))};
}

} // namespace

void addPrintingOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"print-sheets",
         "Write sheets for the players to a PDF, with no display. The rules and the language, if not given below, are as last chosen in the game.",
         "file.pdf"},
        {"preset", "For the sheets: a preset, such as salvo.", "name"},
        {"size", "For the sheets: the preset's size, 10, 15 or 20.", "cells"},
        {"variant", "For the sheets: a ready-made variant, such as bent.", "name"},
        {"rules", "For the sheets: a rule file or a saved game.", "file"},
        {"language", "For the sheets: en, ru, hy or mn.", "code"},
        {"paper", "For the sheets: a4 or letter.", "size"},
        {"players", "For the sheets: how many players; 2 if not given.", "count"},
        {"two-to-a-page", "For the sheets: two players to a page, to cut apart."},
        {"black-and-white", "For the sheets: no colour."},
    });
}

int printSheets(const QCommandLineParser& parser) {
    try {
        const Preferences preferences;
        const Choices& choices = preferences.choices();
        std::array<const char*, languages.size()> codes{};
        std::ranges::transform(languages, codes.begin(), &Language::code);
        const Language& language = parser.isSet("language")
                                       ? languages[optionOf(parser, "language").word<int>(codes)]
                                       : choices.languageInUse();
        installLanguage(language);

        PrintOptions options{.blackAndWhite = parser.isSet("black-and-white"),
                             .twoToAPage = parser.isSet("two-to-a-page")};
        if (parser.isSet("players"))
            options.players = Field(parser.value("players").toInt(), "--players").number(1, 1000);
        if (parser.isSet("paper"))
            options.size = optionOf(parser, "paper").word<int>(std::array{"a4", "letter"}) == 0
                               ? QPageSize::A4
                               : QPageSize::Letter;
        const RuleSet set = rulesToPrint(parser, choices.setup);
        const Labels labels(set.rules, choices.alphabet.value_or(language.alphabet), choices.word);
        Files::write(parser.value("print-sheets"),
                     Sheets(set, labels, choices.lettersAtSide).pdf(options));
        return 0;
    } catch (const Refusal& refusal) {
        tellAside(refusal.message);
        return 1;
    }
}

} // namespace seabattle
