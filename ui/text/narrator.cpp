#include "text/narrator.h"

#include "rules/answers.h"
#include "text/names.h"
#include <ranges>

namespace seabattle {

Narrator::Narrator(const PlayerView& view, const Seating& seats, const Labels& labels,
                   const std::vector<Peek>& peeks)
    : m_view(view), m_seats(seats), m_labels(labels) {
    for (int ship = 0; ship < countOf(view.rules.ships); ++ship)
        m_shipNames << Names::ofPiece(view.rules, ship);
    for (int turn = 0; turn <= countOf(view.turns); ++turn) {
        for (const Peek& peek : peeks) {
            if (peek.turn == turn)
                m_log.push_back(
                    {.player = peek.player, .what = tr("a peek at their own fleet"), .turn = turn});
        }
        if (turn < countOf(view.turns))
            narrate(turn);
    }
}

QStringList Narrator::longestResults() {
    //: %1 names one or more ships. It must suit a player of any gender.
    return {tr("hit: %1"),
            //: %1 names one or more ships. It must suit a player of any gender.
            tr("sunk: %1"), tr("a minesweeper!")};
}

QString Narrator::nameOf(int player) const {
    return Names::ofPlayer(m_seats, player);
}

QString Narrator::subjectOf(int player) const {
    return Names::asSubject(m_seats, player);
}

bool Narrator::onLastTurn(int player) const {
    if (!m_view.rules.lastTurn)
        return false;
    Tally tally(m_view.rules);
    for (const Event& event : m_view.eventsOn(player))
        tally.record(m_view.rules, event);
    return tally.defeated();
}

void Narrator::narrate(int turn) {
    const Turn& played = m_view.turns[turn];
    ++m_salvos[played.player];
    for (const Event& event : played.events) {
        LogLine line = std::visit([this](const auto& told) { return lineFor(told); }, event);
        line.board = boardOf(event);
        line.cells = cellsOf(event);
        line.turn = turn;
        line.sinks = sinksShip(event);
        if (const auto* shot = shotOf(event);
            shot != nullptr && !shot->dying && !shot->ship && shot->result <= Result::Hit)
            line.sign = shot->result == Result::Hit ? "✕" : "•";
        line.minor = weaponOf(played.events.front()) && line.sign == "•";
        const bool awaited = turn + 1 == countOf(m_view.turns) && m_view.pending &&
                             m_view.pending->must == Must::Answer;
        if (std::holds_alternative<Launch>(event) && !awaited &&
            std::ranges::all_of(played.events | std::views::drop(1), [](const Event& any) {
                return shotOf(any)->result == Result::Miss;
            }))
            //: %1 is "a bomb" or "a torpedo".
            line.brief = tr("%1 that hit nothing").arg(line.what);
        m_log.push_back(line);
    }
    for (const int player : played.skipped)
        m_log.push_back({.player = player, .what = tr("turn lost to a mine"), .turn = turn});
}

QString Narrator::shipOf(const Shot& shot) const {
    return m_shipNames.value(
        shot.ship.value_or(Tally(m_view.rules).shipSunkBy(m_view.rules, shot).value_or(0)));
}

LogLine Narrator::lineFor(const Shot& shot) const {
    QString what;
    switch (shot.result) {
        //: The result of a shot, beside a name of any gender.
    case Result::Miss: what = tr("miss"); break;
    case Result::Hit:
        //: The result of a shot, beside a name of any gender.
        what = tr("hit");
        if (shot.ship)
            what = tr("hit: %1").arg(shipOf(shot));
        break;
    case Result::Sunk: what = tr("sunk: %1").arg(shipOf(shot)); break;
    case Result::Mine: what = tr("a mine!"); break;
    case Result::Minesweeper: what = tr("a minesweeper!"); break;
    case Result::Submarine: what = tr("sunk: a submarine"); break;
    }
    //: %1 is the result of a shot, such as "miss".
    return {opponentOf(shot.board), m_labels.name(shot.cell),
            shot.dying ? tr("%1 (the submarine’s last shot)").arg(what) : what,
            shot.result != Result::Miss};
}

LogLine Narrator::lineFor(const Salvo& salvo) const {
    QStringList hit;
    QStringList sunk;
    for (int ship = 0; ship < m_shipNames.size(); ++ship) {
        const auto count = std::ranges::count(salvo.hits, ship);
        if (contains(salvo.sunk, ship))
            sunk << m_shipNames[ship];
        else if (count > 0)
            hit << (count == 1 ? m_shipNames[ship]
                               : /*: %1 is a ship that one salvo hit more than once. */ tr(
                                     "%1 (%n time(s))", nullptr, static_cast<int>(count))
                                     .arg(m_shipNames[ship]));
    }
    const auto both = [&](const QString& hits) {
        const QString sinkings = sunk.isEmpty() ? QString() : tr("sunk: %1").arg(sunk.join(", "));
        //: %1 tells what a salvo sank, and %2 its other hits.
        return hits.isEmpty() || sunk.isEmpty() ? hits + sinkings
                                                : tr("%1; %2").arg(sinkings, hits);
    };
    const QString what = both(hit.isEmpty() ? QString() : tr("hit: %1").arg(hit.join(", ")));
    const QString brief =
        hit.size() > 2 ? both(tr("%n ship(s) hit", nullptr, countOf(hit))) : QString();
    const int player = opponentOf(salvo.board);
    //: %1 is the number of a salvo: the first, the second, and so on.
    const QString number = tr("#%1").arg(m_salvos[player]);
    return {.player = player,
            .where = number,
            .what = salvo.hits.empty() ? tr("all missed") : what,
            .loud = !salvo.hits.empty(),
            .brief = brief,
            //: %1 is the number of a salvo: the first, the second, and so on.
            .title = tr("salvo %1").arg(m_salvos[player])};
}

//: In the log, beside a name of any gender.
LogLine Narrator::lineFor(const Disclosure& disclosure) const {
    return {disclosure.board, m_labels.name(disclosure.cell),
            disclosure.mine ? tr("showed a mine")
                            : /*: In the log, beside a name of any gender. */ tr("showed a ship")};
}

LogLine Narrator::lineFor(const Echo& echo) const {
    return {opponentOf(echo.board), m_labels.name(echo.cell), Names::ofEcho(echo.distance)};
}

LogLine Narrator::lineFor(const Launch& launch) const {
    return {.player = opponentOf(launch.board),
            .where = m_labels.name(launch.cells.front()),
            .what = launch.weapon == Weapon::Bomb ? tr("a bomb") : tr("a torpedo"),
            .title = Names::ofAim(launch.cells, m_labels)};
}

QString Narrator::resultOf(const Event& event) const {
    return std::visit([this](const auto& told) { return lineFor(told).what; }, event).remove(u'!');
}

const Shot* Narrator::lastShot() const {
    return m_view.turns.empty() ? nullptr : shotOf(m_view.turns.back().events.front());
}

QString Narrator::ending(const Outcome& outcome) const {
    if (!outcome.counts())
        return tr("Both sheets have mistakes, so this game does not count.");
    if (outcome.drawn)
        return tr("A draw! Both fleets are sunk.");
    if (outcome.forfeited)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("The check found a mistake on the sheet, so %1 wins.")
            .arg(subjectOf(outcome.winner));
    if (isYou(outcome.winner))
        return tr("You win! Well played.");
    if (isYou(opponentOf(outcome.winner)))
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 wins this time. Good game!").arg(subjectOf(outcome.winner));
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    return tr("%1 wins! Well played, both of you.").arg(subjectOf(outcome.winner));
}

QString Narrator::callToFire(const Decision& decision) const {
    const int player = decision.player;
    const auto say = [&](const QString& toYou, const QString& byName) {
        return isYou(player) ? toYou : byName.arg(nameOf(player));
    };
    if (onLastTurn(player))
        return say(tr("Your last turn! Sink every ship for a draw."),
                   //: %1 is the name of the player who is spoken to.
                   tr("%1, your last turn! Sink every ship for a draw."));
    if (m_view.rules.firesSalvos())
        return say(tr("Choose %n cell(s).", nullptr, decision.count),
                   //: %1 is the name of the player who is spoken to.
                   tr("%1, choose %n cell(s).", nullptr, decision.count));
    const Shot* shot = lastShot();
    if (shot == nullptr || shot->board == player || !shot->scored())
        return say(tr("Your turn. Fire!"),
                   //: %1 is the name of the player who is spoken to.
                   tr("%1, your turn. Fire!"));
    if (shot->result == Result::Hit)
        return say(tr("Hit! Fire again."),
                   //: %1 is the name of the player who is spoken to.
                   tr("Hit! %1, fire again."));
    return say(tr("Sunk! Fire again."),
               //: %1 is the name of the player who is spoken to.
               tr("Sunk! %1, fire again."));
}

QString Narrator::callToAnswer(const Decision& decision) const {
    const QString cell = m_labels.name(decision.called.front());
    const QString shooter = subjectOf(opponentOf(decision.player));
    if (decision.dying)
        //: %1 is a cell, such as B7.
        return tr("The sinking submarine fires back at %1. What is there?").arg(cell);
    if (decision.weapon == Weapon::Sonar)
        //: %1 is a cell, such as B7.
        return tr("A sonar listens at %1. How many steps is it to your nearest ship?").arg(cell);
    if (decision.weapon == Weapon::Bomb)
        //: %1 is a cell, such as B7.
        return tr("A bomb strikes %1. What is there?").arg(cell);
    if (decision.weapon == Weapon::Torpedo)
        //: %1 is a cell, such as B7.
        return tr("A torpedo reaches %1. What is there?").arg(cell);
    if (m_view.rules.report == Report::Summary)
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return tr("%1 fires a salvo. Which ships are hit?").arg(shooter);
    //: %1 is a player's name, as the subject. In Armenian it has its article.
    //: %2 is a cell.
    return tr("%1 fires at %2. What is there?").arg(shooter, cell);
}

QString Narrator::headline() const {
    if (m_view.outcome)
        return ending(*m_view.outcome);
    const Decision& decision = *m_view.pending;
    if (!m_seats.isPerson(decision.player)) {
        const QString name = subjectOf(decision.player);
        if (onLastTurn(decision.player))
            //: %1 is a player's name, as the subject. In Armenian it has its article.
            return tr("%1 has one last turn…").arg(name);
        if (decision.must == Must::Fire)
            //: %1 is a player's name, as the subject. In Armenian it has its article.
            return tr("%1 is aiming…").arg(name);
        //: %1 is a player's name, as the subject. In Armenian it has its article.
        return (decision.must == Must::Place
                    ? tr("%1 is placing ships…")
                    : /*: %1 is a name, as the subject. */ tr("%1 is deciding…"))
            .arg(name);
    }
    // With no curtain to say so, two people must be told which of them is meant.
    const bool needsName = m_view.onPaper[decision.player] && !isYou(decision.player) &&
                           (decision.dying || decision.weapon || decision.discloses());
    //: %1 is a player's name. %2 tells them what to do.
    return needsName ? tr("%1: %2").arg(nameOf(decision.player), callToAct(decision))
                     : callToAct(decision);
}

QString Narrator::headlineWithoutResult() const {
    const Shot* shot = lastShot();
    const auto& next = m_view.pending;
    const bool again = shot != nullptr && shot->scored() && next && next->must == Must::Fire &&
                       next->player != shot->board && m_seats.isPerson(next->player) &&
                       !m_view.rules.firesSalvos();
    if (!again || onLastTurn(next->player))
        return headline();
    if (isYou(next->player))
        return tr("Fire again.");
    //: %1 is the name of the player who is spoken to.
    return tr("%1, fire again.").arg(nameOf(next->player));
}

QString Narrator::callToAct(const Decision& decision) const {
    switch (decision.must) {
    case Must::Place: return {};
    case Must::DiscloseShip: return tr("A mine! Show one cell of one of your ships.");
    case Must::DiscloseMine: return tr("A minesweeper! Show one of your mines.");
    case Must::Relocate: return tr("Your ship is hit! Stay or flee?");
    case Must::Answer: return callToAnswer(decision);
    case Must::Fire: break;
    }
    return callToFire(decision);
}

QString Narrator::account(int turn) const {
    QStringList parts;
    for (const LogLine& line : m_log) {
        if (line.turn == turn && !line.cells.empty() && !line.minor)
            parts << line.told();
    }
    //: %1 is a player's name. %2 is a list of shots and their results.
    return tr("%1: %2.").arg(nameOf(m_view.turns[turn].player), parts.join(", ").remove(u'!'));
}

QString Narrator::accountOfRun() const {
    const int player = m_view.turns.back().player;
    int first = countOf(m_view.turns) - 1;
    while (first > 0 && m_view.turns[first - 1].player == player && !m_view.rules.firesSalvos())
        --first;
    const bool crowded = countOf(m_view.turns) - first > 3;
    QStringList parts;
    bool sinksLater = false;
    for (auto line = m_log.rbegin(); line != m_log.rend() && line->turn >= first; ++line) {
        if (!line->cells.empty() && !line->minor && (line->sinks || !sinksLater || !crowded))
            parts.prepend(line->told());
        sinksLater = sinksLater || line->sinks;
    }
    if (constexpr int most = 5; parts.size() > most && crowded)
        parts = QStringList{"…"} + parts.last(most);
    return tr("%1: %2.").arg(nameOf(player), parts.join(", ").remove(u'!'));
}

QString Narrator::lastAccount() const {
    return m_view.turns.empty() ? QString() : account(countOf(m_view.turns) - 1);
}

QString Narrator::explanation(int index) const {
    const Turn& turn = m_view.turns[index];
    if (!turn.skipped.empty())
        return isYou(turn.skipped.back())
                   ? tr("You lose a turn to the mine.")
                   : /*: %1 is a name, as the subject. */ tr("%1 loses a turn to the mine.")
                         .arg(subjectOf(turn.skipped.back()));
    return match(
        turn.events.front(),
        [this](const Shot& shot) {
            if (!letsShipFlee(m_view.rules, shot))
                return QString();
            if (m_seats.onPaper(shot.board) && m_seats.isPerson(shot.board))
                return tr("The ship may now be moved on paper, to cells not yet fired at.");
            return m_view.player != shot.board ? tr("The ship may have moved.") : QString();
        },
        [](const Salvo&) { return QString(); }, [](const Launch&) { return QString(); },
        [](const Echo& echo) {
            return echo.distance == 0 ? tr("A ship is right under the sonar!")
                                      : tr("A ship is somewhere on the green ring.");
        },
        [](const Disclosure& shown) {
            return shown.mine ? tr("There is a mine under the flag.")
                              : tr("There is a ship under the flag.");
        });
}

QString Narrator::news() const {
    if (m_view.outcome && m_view.outcome->resigned) {
        const int loser = opponentOf(m_view.outcome->winner);
        return isYou(loser)
                   ? tr("You gave up.")
                   : /*: %1 is a name, as the subject. */ tr("%1 gave up.").arg(subjectOf(loser));
    }
    if (m_view.turns.empty())
        return {};
    const int last = countOf(m_view.turns) - 1;
    QStringList parts{isYou(m_view.turns[last].player) ? account(last) : accountOfRun()};
    // What the other side has heard is no news to a lone player.
    if (!isYou(opponentOf(m_view.turns[last].player)) ||
        !weaponOf(m_view.turns[last].events.front()) || !m_view.turns[last].skipped.empty())
        parts << explanation(last);
    // The computer may answer at once, so the person's own result stays in sight too.
    for (int turn = last - 1; turn >= 0 && !m_seats.isPerson(m_view.turns[last].player); --turn) {
        if (m_seats.isPerson(m_view.turns[turn].player)) {
            const bool heard = weaponOf(m_view.turns[turn].events.front()) == Weapon::Sonar;
            parts.prepend(heard ? account(turn) + ' ' + explanation(turn) : account(turn));
            break;
        }
    }
    return parts.join("    ").trimmed();
}

} // namespace seabattle
