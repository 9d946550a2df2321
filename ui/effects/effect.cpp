#include "effects/effect.h"
#include <ranges>

namespace seabattle {

namespace {

constexpr int mostLossesShown = 3;
constexpr int longestRipple = 420; ///< From a salvo's first shell to its last.

Effect::Kind kindOf(Result result) {
    using enum Effect::Kind;
    return std::array{Miss, Hit, Sinking, Mine, Mine, Dive}[static_cast<int>(result)];
}

void addWreck(Effect& effect, const DeducedBoard& before, const DeducedBoard& after) {
    for (const Figure& figure :
         pictureOf({.rules = after.evidence.rules}, effect.board, after, false).figures) {
        if (contains(figure.cells, effect.cell))
            effect.wreck = figure;
    }
    if (effect.wreck)
        effect.border =
            (after.border - before.border) & CellSet(effect.wreck->cells).keepOut(Touching::None);
}

constexpr int planeFlight = 750;

/// Of the weapon that `events` begin with.
Effect effectOfWeapon(const Events& events) {
    const Cells aim = cellsOf(events.front());
    Effect effect{.kind = Effect::Kind::Plane,
                  .board = boardOf(events.front()),
                  .cell = aim.front(),
                  .flight = planeFlight,
                  .to = aim.back()};
    if (const auto* echo = std::get_if<Echo>(&events.front())) {
        effect.kind = Effect::Kind::Ping;
        effect.steps = echo->distance;
        effect.flight = 330 + 45 * std::min(effect.steps, 8);
    } else if (weaponOf(events.front()) == Weapon::Torpedo) {
        effect.kind = Effect::Kind::Wake;
        for (const Event& event : events) {
            if (isFire(event) && !isDyingShot(event))
                effect.steps = stepsBetween(effect.cell, cellsOf(event).front());
        }
        effect.flight = 300 + 40 * std::min(effect.steps, 12);
    }
    return effect;
}

/// The shots land as their torpedo passes, or in a ripple once the bomb has fallen.
void carry(std::vector<Effect>& shots, const Effect& weapon) {
    for (Effect& shot : shots) {
        const int steps = stepsBetween(weapon.cell, shot.cell);
        shot.carried = !shot.dying;
        shot.start = shot.dying ? weapon.flight + shot.flight : 0;
        if (shot.carried)
            shot.flight = weapon.kind == Effect::Kind::Wake
                              ? weapon.flight * (steps + 1) / (weapon.steps + 1)
                              : weapon.flight + 90 * steps;
    }
    shots.insert(shots.begin(), weapon);
}

} // namespace

std::chrono::milliseconds timeToStrike(const Events& events) {
    return std::chrono::milliseconds(effectOfWeapon(events).flight);
}

int Effect::end() const {
    return landing() +
           std::array{420, 600, 1250, 800, 800, 420, 1500, 450, 450, 300}[static_cast<int>(kind)];
}

void Effect::withhold(BoardPicture& picture, int now) const {
    if (lost)
        return;
    const bool flying = now < landing();
    if (isWeapon())
        return;
    if (flying) {
        for (const Mark mark :
             {Mark::Maybe, Mark::Miss, Mark::Hit, Mark::LastShot, Mark::DyingShot})
            picture.marks[mark].erase(cell);
        picture.salvoNumbers.erase(cell);
        picture.tags.erase(cell);
    }
    if (flying || wreck) {
        std::erase_if(picture.figures, [&](const Figure& figure) {
            return figure.look == Look::Sunk && contains(figure.cells, cell) &&
                   (!flying || !picture.showsFleet);
        });
        for (Figure& figure : picture.figures) {
            if (figure.look == Look::Sunk && contains(figure.cells, cell))
                figure.look = Look::Afloat;
        }
    }
    if (wreck && !flying) {
        for (const Mark mark : {Mark::Hit, Mark::LastShot})
            picture.marks[mark] -= CellSet(wreck->cells);
    }
    for (const Mark mark : {Mark::Border, Mark::SubmarineBorder})
        picture.marks[mark] -= border;
}

std::vector<Effect> effectsOf(const Events& events, bool calledBefore,
                              const std::vector<DeducedBoard>& before,
                              const std::vector<DeducedBoard>& after) {
    std::vector<Effect> effects;
    std::vector<Effect> losses;
    for (const Event& event : events) {
        const int board = boardOf(event);
        match(
            event,
            [&](const Shot& shot) {
                effects.push_back({kindOf(shot.result), board, shot.cell, shot.dying});
                if (shot.result == Result::Sunk)
                    addWreck(effects.back(), before[board], after[board]);
                else if (effects.back().kind == Effect::Kind::Mine)
                    effects.back().border = after[board].hatched() - before[board].hatched();
            },
            [&](const Salvo& salvo) {
                for (const Cell cell : inReadingOrder(salvo.cells))
                    effects.push_back({Effect::Kind::Untold, board, cell});
                const Rules& rules = after[board].evidence.rules;
                for (const int ship : salvo.sunk)
                    losses.push_back({.kind = Effect::Kind::Loss,
                                      .board = board,
                                      .lost = sideView(PieceKind::Ship, rules.ships[ship],
                                                       Look::Sunk, classOfPiece(rules, ship)),
                                      .slot = countOf(losses)});
            },
            [](const Disclosure&) {}, [](const Echo&) {}, [](const Launch&) {});
    }
    if (weaponOf(events.front())) {
        carry(effects, effectOfWeapon(events));
        return effects;
    }
    const auto flight = static_cast<int>(flightTime.count());
    for (int index = 0; index < countOf(effects); ++index) {
        Effect& effect = effects[index];
        effect.start = effect.dying ? index * 2 * flight
                                    : index * std::min(70, longestRipple / countOf(effects));
        effect.start -= calledBefore ? flight : 0;
    }
    const int lastShell = effects.empty() ? 0 : effects.back().start;
    for (Effect& loss : losses | std::views::take(mostLossesShown)) {
        loss.start = lastShell;
        effects.push_back(loss);
    }
    return effects;
}

} // namespace seabattle
