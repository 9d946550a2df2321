#include "settings/choices.h"

#include "theme/theme.h"

namespace seabattle {

Rules Setup::rulesAt(int boardSize) const {
    Rules rules = preset->at(boardSize);
    if (contains(preset->deckChoices, decks))
        rules.ships = {decks};
    return rules;
}

std::array<Seat, 2> Setup::seats() const {
    return {Seat{names[0]}, level ? Seat{.level = level} : Seat{names[1]}};
}

const Language& Choices::languageInUse() const {
    return bestLanguage(QStringList{language} + QLocale::system().uiLanguages());
}

Labels Choices::labelsFor(const Rules& rules) const {
    return {rules, alphabet.value_or(languageInUse().alphabet), word};
}

std::chrono::milliseconds Choices::pause() const {
    return std::chrono::milliseconds(std::array{0, 450, 900, 1600}[static_cast<int>(pace)]);
}

void applyLook(const Choices& choices) {
    installLanguage(choices.languageInUse());
    theme::choose(choices.theme.value_or(theme::systemTheme()));
    Names::useStarships(theme::current() == theme::Theme::Starships
                            ? std::optional(choices.shipNames)
                            : std::nullopt);
}

} // namespace seabattle
