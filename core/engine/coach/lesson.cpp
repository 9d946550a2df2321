#include "engine/coach/lesson.h"

#include "engine/coach/debrief.h"

namespace seabattle {

std::optional<Lesson> lessonOf(const Rules& rules, const std::vector<Turn>& turns, int player,
                               const std::stop_token& stop) {
    const auto tip = debriefOf(rules, turns, player, stop).tip;
    if (!tip)
        return {};
    Lesson lesson{.cell = tip->cell, .turns = tip->turns};
    switch (tip->kind) {
    case Tip::Kind::LeftWounded: lesson.kind = Lesson::Kind::LeftWounded; break;
    case Tip::Kind::TooClose: lesson.kind = Lesson::Kind::TooClose; break;
    case Tip::Kind::NoRoom: lesson.kind = Lesson::Kind::NoRoom; break;
    case Tip::Kind::WrongSide:
    case Tip::Kind::Cramped:
    case Tip::Kind::Unheeded:
    case Tip::Kind::Placement: break;
    }
    return lesson;
}

int starsFor(double skill) {
    // Halfway between the skills of Cadet, Mate and Captain.
    return 1 + (skill >= 82 ? 1 : 0) + (skill >= 96 ? 1 : 0);
}

} // namespace seabattle
