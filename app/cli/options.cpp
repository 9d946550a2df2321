#include "cli/options.h"

#include "record/rules_json.h"

#include "rules/weapons.h"
#include <QCommandLineParser>

namespace seabattle {

Field numberOption(const QCommandLineParser& parser, const QString& name) {
    bool whole = false;
    const qint64 value = parser.value(name).toLongLong(&whole);
    bool numeric = false;
    const double rough = parser.value(name).toDouble(&numeric);
    const QJsonValue other = numeric && std::abs(rough) > 0x1p63 ? QJsonValue(rough) : QJsonValue();
    return Field(whole ? QJsonValue(value) : other, "--" + name);
}

Rules rulesOption(const QCommandLineParser& parser) {
    QJsonObject json = Field::parse(parser.value("rules").toUtf8()).object();
    if (parser.isSet("preset"))
        json["preset"] = parser.value("preset");
    if (parser.isSet("size"))
        json["size"] = numberOption(parser, "size").value();
    const Rules rules = readRules(Field(json, "--rules"));
    if (parser.isSet("weapons") && rules.firesSalvos())
        throw Refusal::of(RulesError::SalvoWithWeapons);
    return parser.isSet("weapons") && !rules.hasWeapons() ? withWeapons(rules) : rules;
}

} // namespace seabattle
