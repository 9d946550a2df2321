#include "storage/logbook.h"

#include "record/files.h"
#include "record/refusal.h"

namespace seabattle {

namespace {

constexpr auto deedFormat = "seabattle-deed";
constexpr int deedVersion = 1;

void readDeed(const Field& deed, Progress& progress) {
    deed.expectFormat(deedFormat, deedVersion);
    if (deed["day"].present())
        progress.shots.emplace(QDate::fromString(deed["day"].text(), Qt::ISODate),
                               deed["shots"].number());
    for (const Field& star : deed["stars"].optionalList())
        progress.stars[deed["mission"].text()].set(star.number(0, 2));
}

} // namespace

Stars Progress::starsOf(const Mission& mission) const {
    const auto found = stars.find(mission.id);
    return found == stars.end() ? Stars() : found->second;
}

int Progress::starCount() const {
    int count = 0;
    for (const Mission& mission : missions())
        count += static_cast<int>(starsOf(mission).count());
    return count;
}

bool Progress::isOpen(const Mission& mission) const {
    return starsOf(mission).any() ||
           std::count_if(missions().data(), &mission,
                         [this](const Mission& earlier) { return starsOf(earlier).none(); }) < 2;
}

const Mission& Progress::next() const {
    const auto found = std::ranges::min_element(missions(), {}, [this](const Mission& mission) {
        return std::pair(starsOf(mission).any(), starsOf(mission).all());
    });
    return starsOf(*found).all() ? missions().back() : *found;
}

bool Progress::hasIsland(int island) const {
    return starsOf(missions()[(island + 1) * missionsOnIsland - 1]).any();
}

Progress Logbook::read() const {
    Progress progress;
    for (const QString& path : m_files.paths())
        problemOf([&] { readDeed(Field::parse(Files::read(path)), progress); });
    return progress;
}

void Logbook::note(const QString& mission, Stars stars) const {
    const Stars fresh = stars & ~read().stars[mission];
    QJsonArray numbers;
    for (int star = 0; star < static_cast<int>(fresh.size()); ++star) {
        if (fresh[star])
            numbers << star;
    }
    if (fresh.any())
        add({{"mission", mission}, {"stars", numbers}});
}

void Logbook::note(QDate day, int shots) const {
    if (!read().shots.contains(day))
        add({{"day", day.toString(Qt::ISODate)}, {"shots", shots}});
}

void Logbook::add(QJsonObject deed) const {
    deed["format"] = deedFormat;
    deed["version"] = deedVersion;
    m_files.add(toLine(deed));
}

} // namespace seabattle
