#include "record/game_terms.h"

namespace seabattle {

namespace {

GameTerms termsAgainst(const Seat& opponent) {
    if (opponent.level)
        return {.help = true, .reviewInPlay = true, .studied = true, .trophies = true};
    switch (opponent.where) {
    case Whereabouts::ByVoice:
        return {.sharedInput = true, .calledAloud = true, .foulPlay = true, .mending = true};
    case Whereabouts::AtAnotherPc: return {.overLink = true};
    case Whereabouts::Here: break;
    }
    return {.curtain = true, .sharedInput = true, .reviewInPlay = true, .foulPlay = true};
}

} // namespace

GameTerms GameTerms::of(const std::array<Seat, 2>& seats, std::array<bool, 2> onPaper,
                        bool practice) {
    GameTerms terms = termsAgainst(seats[seats[0].isPersonHere() ? 1 : 0]);
    terms.mending = terms.mending || (!terms.overLink && contains(onPaper, true));
    terms.foulPlay = terms.foulPlay && terms.mending;
    if (practice)
        terms.studied = terms.trophies = terms.counts = false;
    return terms;
}

GameTerms GameTerms::of(const GameRecord& record) {
    GameTerms terms = of(record.seats, record.onPaper, record.practice);
    if (record.errand)
        terms.help = terms.reviewInPlay = false;
    if (record.isHunt()) {
        terms.studied = terms.trophies = terms.review = false;
        terms.history = record.isDaily();
        terms.givingUp = !record.isDaily();
    }
    return terms;
}

} // namespace seabattle
