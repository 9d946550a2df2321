#include "text/voice_text.h"

#include "text/names.h"

namespace seabattle {

QString VoiceText::question(const Decision& decision, const Seating& seats, const Labels& labels) {
    const QString name = Names::asSubject(seats, decision.player);
    if (decision.must == Must::DiscloseShip)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 must name one cell of a ship. Click it.").arg(name);
    if (decision.must == Must::DiscloseMine)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 must name one mine. Click it.").arg(name);
    if (decision.must == Must::Fire)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return decision.count == 1
                   ? tr("Where does %1 fire? Click it on your board.").arg(name)
                   : /*: %1 is a name, as the subject. */ tr(
                         "%1 calls %n shot(s). Click them on your board.", nullptr, decision.count)
                         .arg(name);
    if (decision.dying)
        //: %1 is a cell, such as B7.
        return tr("Your submarine fires back at %1. What is there?")
            .arg(labels.name(decision.called.front()));
    if (decision.weapon == Weapon::Sonar)
        //: %1 is a cell, such as B7. %2 is a name, as the subject.
        return tr("Call out “Sonar at %1”. What number does %2 answer?")
            .arg(labels.name(decision.called.front()), name);
    if (decision.weapon)
        //: %1 is a name, as the subject. %2 is a cell, such as B7.
        return tr("What does %1 answer for %2?").arg(name, labels.name(decision.called.front()));
    if (decision.called.size() > 1)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("Call out your shots. What does %1 answer?").arg(name);
    //: %1 is a cell, such as B7. %2 is a name, as the subject.
    return tr("Call out %1. What does %2 answer?").arg(labels.name(decision.called.front()), name);
}

QString VoiceText::wordsFor(const Event& event, bool alone, const Rules& rules,
                            const Narrator& narrator, const Labels& labels) {
    return match(
        event,
        [&](const Shot& shot) -> QString {
            QString words = shot.ship ? narrator.resultOf(event) : Names::callFor(shot.result);
            // Where ships may touch, the hits alone do not show which of them were this ship.
            if (shot.outline.size() > 1 && rules.touching != Touching::None)
                words += " (" + labels.names(shot.outline).join(' ') + ')';
            return alone && !shot.dying ? words : labels.name(shot.cell) + " — " + words;
        },
        [&](const Salvo&) { return narrator.resultOf(event); },
        [&](const Echo& echo) { return tr("%n step(s)", nullptr, echo.distance); },
        [&](const Launch& launch) {
            return Names::of(launch.weapon) + ' ' + Names::ofAim(launch.cells, labels);
        },
        [&](const Disclosure& shown) {
            //: Called out. %1 is a cell, such as B7.
            return (shown.mine ? tr("I have a mine at %1.")
                               : /*: Called out. %1 is a cell. */ tr("I have a ship at %1."))
                .arg(labels.name(shown.cell));
        });
}

QString VoiceText::toSay(const PlayerView& view, const Narrator& narrator, const Labels& labels) {
    const auto& next = view.pending;
    const auto say = [](const QString& words) {
        //: %1 is what the player must call out, such as "Miss!".
        return tr("Say: “%1”").arg(words);
    };
    if (next && next->weapon && next->weapon != Weapon::Sonar &&
        view.turns.back().events.size() == 1)
        return say(wordsFor(view.turns.back().events.front(), true, view.rules, narrator, labels));
    if (view.turns.empty() || (next && next->must == Must::Answer && !next->dying) ||
        (view.outcome && (view.outcome->resigned || view.outcome->forfeited)))
        return {};
    const Events& events = view.turns.back().events;
    QStringList parts;
    for (auto event = events.rbegin(); event != events.rend() && boardOf(*event) == view.player &&
                                       !std::holds_alternative<Launch>(*event);
         ++event)
        parts.prepend(wordsFor(*event, events.size() == 1, view.rules, narrator, labels));
    return parts.isEmpty() ? QString() : say(parts.join("; "));
}

} // namespace seabattle
