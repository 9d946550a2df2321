#include "battle/battle_story.h"

#include "battle/fire_control.h"
#include "paper/paper_text.h"
#include "start/challenge_dialog.h"
#include "text/names.h"

namespace seabattle {

namespace {

/// Whether the latest turn has brought a fleet down to one ship.
bool leavesLastShip(const Perspective& game) {
    if (game.view.turns.empty() || game.over() || game.peeking)
        return false;
    return std::ranges::any_of(game.view.turns.back().events, [&](const Event& event) {
        return sinksShip(event) && shipsLeftIn(game.deduced[boardOf(event)].evidence.tally) == 1;
    });
}

} // namespace

BattleStory::BattleStory(const Perspective& game, const Labels& labels, const QString& hint) {
    const PlayerView& view = game.view;
    const Narrator narrator(view, game.seats, labels, game.peeks);
    headline =
        game.peeking ? tr("This is your fleet. Hide it when you are done.") : narrator.headline();
    callsToAct = !view.pending || game.seats.isPerson(view.pending->player);
    news = newsOf(game, narrator, hint);
    if (game.curtain) {
        // The shot is still being shown, and what comes next is for one player alone.
        headline = narrator.lastAccount();
        news.clear();
    } else if (leavesLastShip(game)) {
        headline = tr("Last ship!") + ' ' + headline;
    }
    if (!game.failure.isEmpty()) {
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        headline =
            tr("%1 could not make a move.").arg(Names::asSubject(game.seats, view.pending->player));
        news = game.failure;
        newsIsWarning = true;
    }
    log = PaperText::findings(view, narrator, labels);
    if (log.empty())
        log = narrator.log();
}

QString BattleStory::newsOf(const Perspective& game, const Narrator& narrator,
                            const QString& hint) {
    const PlayerView& view = game.view;
    if (QString verdict = PaperText::verdict(view, game.seats); !verdict.isEmpty())
        return verdict;
    if (game.coached() && !hint.isEmpty())
        return hint;
    if (game.challengersShots && view.player && view.outcome)
        return ChallengeDialog::comparison(*game.challengersShots, view);
    if (!view.turns.empty() || !game.decision)
        return narrator.news();
    return game.seats.onPaper(game.decision->player)
               ? tr("Draw your fleet on a sheet first. The Game menu can print one.")
               : FireControl::advice(view.rules);
}

} // namespace seabattle
