#include "record/rule_set.h"

#include "record/game_record.h"
#include "record/rules_json.h"

namespace seabattle {

namespace {

constexpr auto format = "seabattle-rules";

} // namespace

RuleSet RuleSet::read(const QByteArray& text) {
    const Field root = Field::parse(text);
    if (!root["format"].present() && !root["rules"].present())
        return {{}, readRules(root)};
    const bool game = root["format"].value() == "seabattle";
    if (root["format"].present() && !game && root["format"].value() != format)
        throw Refusal::badFile(tr("This is not a file of Sea Battle rules."));
    if (const int found = root["version"].present() ? root["version"].number() : 1; found > version)
        //: %1 and %2 are version numbers.
        throw Refusal::badFile(
            tr("The rules were saved in format version %1 by a newer Sea Battle. This one reads up to version %2.")
                .arg(found)
                .arg(version));
    for (const QString& key : root.object().keys()) {
        if (isRulesOption(key))
            //: %1 is an English name from a file.
            throw Refusal::badRules(
                tr("The option “%1” must be inside “rules”, not beside it.").arg(key));
    }
    const Field name = root[game ? "title" : "name"];
    return {name.present() ? shortened(name.text(), longestTitle) : QString(),
            readRules(root["rules"])};
}

QByteArray RuleSet::write() const {
    return toLine(
        {{"format", format}, {"version", version}, {"name", name}, {"rules", toJson(rules)}});
}

} // namespace seabattle
