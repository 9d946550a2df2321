#include "record/errand.h"

#include "record/play_json.h"

namespace seabattle {

namespace {

constexpr std::array goalWords{"finish",   "sink",      "win",   "moves", "aim",
                               "no-waste", "sure-shot", "lasts", "hints"};

} // namespace

Errand Errand::read(const Field& field) {
    constexpr int most = 10'000;
    Errand errand{.mission = field["mission"].optionalText(),
                  .day = QDate::fromString(field["day"].optionalText(), Qt::ISODate),
                  .hunt = field["hunt"].flag(),
                  .given = field["given"].number(0, most)};
    const std::vector<Field> goals = field["goals"].list();
    if (goals.size() != errand.goals.size() || errand.mission.isEmpty() != errand.day.isValid())
        field.refuse();
    std::ranges::transform(goals, errand.goals.begin(), [](const Field& goal) {
        return Goal{goal["kind"].word<Goal::Kind>(goalWords), goal["level"].word<Level>(levelWords),
                    goal["number"].number(0, most)};
    });
    return errand;
}

QJsonObject toJson(const Errand& errand) {
    QJsonArray goals;
    for (const Goal& goal : errand.goals)
        goals << QJsonObject{{"kind", wordFor(goal.kind, goalWords)},
                             {"level", wordFor(goal.level, levelWords)},
                             {"number", goal.number}};
    QJsonObject json{{"goals", goals}, {"hunt", errand.hunt}, {"given", errand.given}};
    if (errand.day.isValid())
        json["day"] = errand.day.toString(Qt::ISODate);
    else
        json["mission"] = errand.mission;
    return json;
}

} // namespace seabattle
