#include "text/voyage_text.h"

#include "text/names.h"

namespace seabattle {

QString VoyageText::nameOf(int island) {
    return std::array{tr("Home Harbour"), tr("Mine Bay"), tr("Thunder Rocks"), tr("The Misty Sea"),
                      tr("Admiral’s Fort")}[island];
}

QString VoyageText::farewellOf(int island) {
    return std::array{
        tr("You are a real sailor now! Take my best shell. And the ship’s cat wants to come too."),
        tr("What a battle! My spyglass is yours. And look, a seal is following you!"),
        tr("You braved the thunder. Take the ship’s bell, and take this noisy parrot too."),
        tr("You found your way through the mist. Keep my lantern. This little ghost is a friendly one."),
        tr("You came as a beginner, and you have faced the best. The key of my fort is yours, and so is the royal octopus. The whole sea salutes you!")}
        [island];
}

QString VoyageText::titleOf(const Mission& mission) {
    return QCoreApplication::translate("Missions", mission.title);
}

QString VoyageText::titleOf(const Errand& errand) {
    if (errand.day == QDate::currentDate())
        return tr("Today’s fleet");
    if (errand.day.isValid())
        //: %1 is a date.
        return tr("The fleet of %1").arg(QLocale().toString(errand.day, QLocale::ShortFormat));
    const Mission* mission = findMission(errand.mission);
    return mission != nullptr ? titleOf(*mission) : tr("Voyage");
}

QString VoyageText::briefOf(const Mission& mission) {
    return QCoreApplication::translate("Missions", mission.brief);
}

QString VoyageText::toFinish(Mission::Kind kind) {
    switch (kind) {
    case Mission::Kind::Hunt:
    case Mission::Kind::Position: break;
    case Mission::Kind::Hiding: return tr("Hide your fleet, and watch the search");
    case Mission::Kind::Puzzle: return tr("Solve the puzzle");
    case Mission::Kind::Duel: return tr("Fight to the end");
    }
    return tr("Sink every ship");
}

QString VoyageText::of(const Goal& goal, Mission::Kind kind) {
    const QString level = Names::asSubject(Seating({Seat(), Seat{.level = goal.level}}), 1);
    switch (goal.kind) {
    case Goal::Kind::Finish: break;
    case Goal::Kind::Sink: return tr("Sink at least %n ship(s)", nullptr, goal.number);
    case Goal::Kind::Win: return tr("Win the battle");
    case Goal::Kind::Moves:
        return goal.number > 0
                   ? tr("Take at most %n move(s)", nullptr, goal.number)
                   : /*: %1 is an opponent, as the subject. In Armenian it has its article. */ tr(
                         "Take no more moves than %1 needs")
                         .arg(level);
    //: %1 is an opponent, as the subject. In Armenian it has its article.
    case Goal::Kind::Aim: return tr("Choose your shots as well as %1 does").arg(level);
    case Goal::Kind::NoWaste: return tr("Never fire where no ship can be");
    case Goal::Kind::SureShot: return tr("Fire first where a ship must be");
    case Goal::Kind::Lasts: return tr("Last at least %n shot(s) on average", nullptr, goal.number);
    case Goal::Kind::Hints:
        return goal.number > 0 ? tr("Take at most %n hint(s)", nullptr, goal.number)
                               : tr("Take no hint");
    }
    return toFinish(kind);
}

QString VoyageText::resultOf(const Errand& daily, const PlayerView& view, Stars stars) {
    constexpr int shotsInLine = 12;
    const Events shots = view.eventsOn(1);
    QString text = tr("Sea Battle") + " · " + daily.day.toString(Qt::ISODate) + '\n' +
                   tr("%n shot(s)", nullptr, countOf(shots)) + ' ' +
                   QString("⭐").repeated(static_cast<int>(stars.count()));
    for (int shot = 0; shot < countOf(shots); ++shot) {
        text += shot % shotsInLine == 0 ? "\n" : "";
        text += hitsIn(shots[shot]) > 0 ? "🟥" : "🟦";
    }
    return text;
}

} // namespace seabattle
