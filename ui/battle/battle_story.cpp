#include "battle/battle_story.h"

#include "battle/fire_control.h"
#include "paper/paper_text.h"
#include "text/challenge_text.h"
#include "text/link_text.h"
#include "text/names.h"
#include "text/notices.h"
#include "text/voice_text.h"
#include "widgets/banner.h"

namespace seabattle {

namespace {

/// Whether a person's latest salvo sank a ship. The computer may have answered it already.
bool salvoHasSunk(const Perspective& game) {
    if (!game.rules().firesSalvos() || game.over() || game.peeking)
        return false;
    const std::vector<Turn>& turns = game.view.turns;
    const auto latest = std::find_if(turns.rbegin(), turns.rend(), [&](const Turn& turn) {
        return game.seats.isPerson(turn.player);
    });
    return latest != turns.rend() && std::ranges::any_of(latest->events, sinksShip);
}

/// The player whose fleet the latest turn has brought down to one ship.
std::optional<int> leftWithOneShip(const Perspective& game) {
    if (game.view.turns.empty() || game.over() || game.peeking)
        return {};
    for (const Event& event : game.view.turns.back().events) {
        if (sinksShip(event) && shipsLeftIn(game.deduced[boardOf(event)].evidence.tally) == 1)
            return boardOf(event);
    }
    return {};
}

} // namespace

BattleStory::BattleStory(const Perspective& game, const Labels& labels, const QString& hint) {
    const PlayerView& view = game.view;
    const Narrator narrator(view, game.seats, labels, game.peeks);
    headline =
        game.peeking ? tr("This is your fleet. Hide it when you are done.") : narrator.headline();
    callsToAct = !view.pending || game.seats.isPerson(view.pending->player);
    news = PaperText::verdict(game, labels);
    if (news.isEmpty())
        news = newsOf(game, narrator, hint);
    if (const QStringList notices = Notices::of(view, game.seats, labels);
        !notices.isEmpty() && !game.over() && !game.curtain &&
        (hint.isEmpty() || !game.coached())) {
        const bool choosesCell = game.decision && game.decision->discloses() &&
                                 !game.seats.onPaper(game.decision->player);
        news = (choosesCell
                    ? notices + QStringList{tr("Choose a cell in a green frame on your own board.")}
                    : QStringList{news} + notices)
                   .join(Banner::newsBreak);
        newsIsLoud = true;
    }
    if (game.curtain) {
        // The shot is still being shown, and what comes next is for one player alone.
        headline = narrator.lastAccount();
        news.clear();
    } else {
        if (salvoHasSunk(game))
            //: %1 is a sentence that says what comes next.
            headline = tr("Sunk! %1").arg(headline);
        if (const auto owner = leftWithOneShip(game))
            headline += ' ' + (owner == game.seats.you() ? tr("You have one ship left.")
                                                         : tr("One ship is left."));
    }
    if (game.sheetDemanded())
        headline = tr("The sheet is still to be checked.");
    else if (game.terms().overLink)
        tellOfLink(game, narrator);
    else if (game.terms().calledAloud)
        tellOfVoice(game, narrator, labels);
    if (!game.failure.isEmpty()) {
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        headline =
            tr("%1 could not make a move.").arg(Names::asSubject(game.seats, view.pending->player));
        news = game.failure;
        newsIsWarning = true;
    }
    const QString told = narrator.headline();
    if (headline == told || (salvoHasSunk(game) && headline.endsWith(told)))
        spokenHeadline = narrator.headlineWithoutResult();

    if (game.terms().mending)
        log = PaperText::findings(view, narrator, labels);
    if (log.empty())
        log = narrator.log();
    if (game.hunted)
        tellOfHunt(game);
}

void BattleStory::tellOfHunt(const Perspective& game) {
    const int given = game.errand->given;
    std::erase_if(log, [given](const LogLine& line) { return line.turn < given; });
    if (game.over() && !game.view.outcome->resigned) {
        headline = game.hunted == 0 ? tr("The search is over.") : tr("Every ship is found!");
        news.clear();
    } else if (game.must(Must::Fire) && countOf(game.view.turns) == given) {
        headline = tr("Fire away! Nobody fires back.");
        news = FireControl::advice(game.rules());
    } else {
        return;
    }
    spokenHeadline.clear();
    newsIsLoud = false;
}

void BattleStory::tellOfWeapon(Weapon weapon, const QString& advice) {
    headline = std::array{tr("Listen with the sonar!"), tr("Drop the bomb!"),
                          tr("Send the torpedo!")}[static_cast<int>(weapon)];
    spokenHeadline.clear();
    news = advice;
    newsIsWarning = newsIsLoud = false;
}

void BattleStory::tellOfLink(const Perspective& game, const Narrator& narrator) {
    callsToAct = game.decision || game.over();
    if (const QString instead = LinkText::headline(game); !instead.isEmpty())
        headline = instead;
    if (game.waitsForAbsentFriend() && !game.link->unsent && game.link->hold != Hold::News) {
        const QString calm =
            tr("You can close Sea Battle. The game goes on when your friend next starts it.");
        news = news.isEmpty() ? calm : news + Banner::newsBreak + calm;
    } else if (game.over() && game.finished->foul) {
        news = LinkText::verdict(game, narrator.log());
        newsIsWarning = game.finished->foul->kind != Foul::Kind::SealNotOpened;
    } else if (game.over()) {
        news = (game.view.outcome->resigned ? narrator.news() + ' ' : QString()) +
               LinkText::verdict(game);
    }
}

void BattleStory::tellOfVoice(const Perspective& game, const Narrator& narrator,
                              const Labels& labels) {
    constexpr int longestInHeadline = 32;
    callsToAct = true;
    if (game.decision && game.seats.byVoice(game.decision->player))
        headline = VoiceText::question(*game.decision, game.seats, labels);
    const QString toSay = VoiceText::toSay(game.view, narrator, labels);
    if (toSay.size() > longestInHeadline) {
        news = toSay;
        newsIsWarning = true;
    } else if (!toSay.isEmpty()) {
        headline.prepend(toSay + "   ");
    }
}

QString BattleStory::newsOf(const Perspective& game, const Narrator& narrator,
                            const QString& hint) {
    const PlayerView& view = game.view;

    if (game.coached() && !hint.isEmpty())
        return hint;
    if (game.challengersShots && view.player && view.outcome)
        return ChallengeText::comparison(*game.challengersShots, view);
    if (!view.turns.empty() || !game.decision || game.seats.byVoice(game.decision->player))
        return game.hunted == 0 && !game.over() ? narrator.lastAccount() : narrator.news();
    return game.must(Must::Fire) ? FireControl::advice(view.rules) : QString();
}

} // namespace seabattle
