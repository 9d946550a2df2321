#include "settings/choices.h"

#include "rules/weapons.h"
#include "theme/theme.h"

namespace seabattle {

Rules Setup::rulesAt(int boardSize) const {
    Rules rules = preset->at(boardSize);
    if (contains(preset->deckChoices, decks))
        rules.ships = {decks};
    return rules;
}

RuleSet Setup::ruleSet() const {
    RuleSet set = variant.value_or(RuleSet{{}, rulesAt(size())});
    if (weapons && !set.rules.hasWeapons())
        set.rules = withWeapons(set.rules);
    return set;
}

std::array<Seat, 2> Setup::seats() const {
    return {players[0].seat(), level ? Seat{.level = level} : players[1].seat()};
}

void Setup::seat(const Profile& player, int place) {
    if (players[opponentOf(place)].id == player.id)
        std::swap(players[0], players[1]);
    players[place] = {player.name, player.face.isEmpty() ? players[place].face : player.face,
                      player.id};
}

void Setup::follow(const Roster& roster) {
    for (const int place : {0, 1}) {
        const PlayerId heir = roster.heirOf(players[place].id);
        if (!heir.isPlayer() || heir == players[opponentOf(place)].id)
            players[place] = {{}, peoplesFaces[place], PlayerId::fresh()};
        else if (const Profile* known = roster.find(heir))
            seat(*known, place);
    }
}

QString Setup::faceOf(const Profile& player) const {
    const auto* const seated = std::ranges::find(players, player.id, &Profile::id);
    const QString face = seated != players.end() ? seated->face : player.face;
    return isFace(face) ? face : peoplesFaces[0];
}

std::vector<Profile> Setup::everyoneIn(const Roster& roster) const {
    std::vector<Profile> all{players[0]};
    std::ranges::copy_if(roster.players, std::back_inserter(all),
                         [this](const Profile& player) { return player.id != players[0].id; });
    return all;
}

QString Setup::nameOf(const Profile& player) const {
    if (!player.name.isEmpty())
        return player.name;
    if (player.id == players[0].id)
        return Names::ofPlayer(Seating(seats()), 0);
    return player.id == players[1].id ? Names::ofUnnamed(1) : Names::ofNameless();
}

const Language& Choices::languageInUse() const {
    return bestLanguage(QStringList{language} + QLocale::system().uiLanguages());
}

Labels Choices::labelsFor(const Rules& rules) const {
    return Labels(rules, alphabet.value_or(gameAlphabet.value_or(languageInUse().alphabet)), word)
        .hyphenated();
}

ShipNames Choices::* Choices::namesInUse() {
    return theme::design().starNames ? &Choices::shipNames : &Choices::seaShipNames;
}

double Choices::zoomFor(QSize window) const {
    const auto timesOver = [window](double width, double height) {
        return std::min(window.width() / width, window.height() / height);
    };
    const double wanted =
        std::max(1.0, timesOver(1360, 780)) * std::array{1.0, 1.2, 1.4}[static_cast<int>(textSize)];
    // Every page is laid out to fit this room at a zoom of 1. Steps keep a resize smooth.
    const double largest = timesOver(960, 564);
    return std::floor(20 * std::max(0.85, std::min(wanted, largest)) + 1e-6) / 20;
}

std::chrono::milliseconds Choices::pause() const {
    return std::chrono::milliseconds(std::array{0, 450, 900, 1600}[static_cast<int>(pace)]);
}

void applyLook(const Choices& choices) {
    installLanguage(choices.languageInUse());
    theme::choose(choices.theme.value_or(theme::systemTheme()));
    Names::useShips(theme::design().starNames, choices.*Choices::namesInUse());
}

} // namespace seabattle
