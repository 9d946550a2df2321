#include "placing/placing_tasks.h"

#include "text/names.h"
#include "text/voyage_text.h"

namespace seabattle {

PlacingScreen::Task PlacingTasks::fleet(const Perspective& game, const QString& layoutFolder) {
    const int player = game.decision->player;
    const Seating& seats = game.seats;
    const auto headline = [seats, player, known = game.fleetIsKnown()] {
        if (known)
            return tr("This is practice: you have seen the enemy’s fleet before. Place yours.");
        if (seats.you())
            return tr("Place your fleet.");
        //: %1 is the name of the player who is spoken to.
        return tr("%1, place your fleet.").arg(Names::ofPlayer(seats, player));
    };
    PlacingScreen::Task task{
        .rules = game.rules(),
        .draft = *game.draft,
        .headline = headline,
        .title = game.errand ? VoyageText::titleOf(*game.errand) : game.title,
        .secret = game.terms().curtain,
        .opposition = {seats.level(opponentOf(player)), game.standing.studied}};
    // Where two share the screen, a seat with no name is anybody's.
    if (!seats.id(player).isEmpty() && !(task.secret && seats.name(player).isEmpty())) {
        task.favourites = Favourites::of(layoutFolder, seats.id(player));
        task.lastFleet = game.standing.lastFleet;
    }
    return task;
}

PlacingScreen::Task PlacingTasks::flight(const Perspective& game) {
    const int player = game.decision->player;
    Rules rest = game.rules();
    rest.ships = {game.decision->count};
    BoardPicture shots = pictureOf(game.view, player, game.deduced[player], false);
    shots.figures.front().look = Look::Faint;
    return {.rules = rest,
            .draft = {emptyLayout(rest)},
            .headline = [] { return tr("Where will your ship flee to?"); },
            .shots = shots,
            .secret = game.terms().curtain};
}

} // namespace seabattle
