#include "text/spoken_text.h"

#include "text/names.h"
#include "text/narrator.h"

namespace seabattle {

namespace {

QString nameOfLetter(const QString& letter) {
    static const QStringList names =
        QString(
            "Аа Ббэ Ввэ Ггэ Ддэ Ее Ёё Жжэ Ззэ Ии Кка Лэль Мэм Нэн Оо Ппэ Рэр Сэс Ттэ Уу Фэф Хха "
            "Ццэ Чче Шша Щща Ээ "
            "Աայբ Բբեն Գգիմ Դդա Եեչ Զզա Էէ Ըըթ Թթո Ժժե Իինի Լլյուն Խխե Ծծա Կկեն Հհո Ձձա Ղղատ "
            "Ճճե Մմեն Յհի Ննու Շշա Ովո Չչա Պպե")
            .split(' ');
    // A voice spells a foreign word out, and does better with the bare letter.
    const bool armenian = letter.front().script() == QChar::Script_Armenian;
    if (QLocale().script() != (armenian ? QLocale::ArmenianScript : QLocale::CyrillicScript))
        return letter;
    const auto found =
        std::ranges::find_if(names, [&](const QString& name) { return name.startsWith(letter); });
    return found != names.end() ? found->mid(1) : letter;
}

/// Who has won, if the game has just ended and no check is awaited.
QStringList endingIn(const GameEvents& events, const Perspective& game, const Labels& labels) {
    if (!anyOf<GameEnded>(events) || !game.view.outcome || game.sheetDemanded())
        return {};
    return {Narrator(game.view, game.seats, labels).headline()};
}

} // namespace

QString SpokenText::of(Cell cell, const Labels& labels) {
    // The comma keeps "A" from being read as an article, and "в" as a preposition.
    return nameOfLetter(labels.letter(cell.column)) + ", " + QString::number(cell.row + 1) + '.';
}

QString SpokenText::of(const Cells& cells, const Labels& labels) {
    QStringList names;
    for (const Cell cell : cells)
        names << of(cell, labels);
    return names.join(' ');
}

QString SpokenText::of(const Event& event, bool withCells, const Perspective& game,
                       const Labels& labels) {
    const QString cells = of(cellsOf(event), labels);
    const auto said = [&](const QString& answer) {
        return withCells ? cells + ' ' + answer : answer;
    };
    const auto told = [&] { return Narrator(game.view, game.seats, labels).resultOf(event) + '.'; };
    return match(
        event,
        [&](const Shot& shot) { return said(shot.ship ? told() : Names::callFor(shot.result)); },
        [&](const Salvo&) { return said(told()); }, [&](const Echo&) { return said(told()); },
        [&](const Launch& launch) { return Names::of(launch.weapon) + ". " + cells; },
        [&](const Disclosure& shown) {
            //: Said aloud. %1 is a cell.
            return (shown.mine ? tr("I show a mine: %1")
                               : /*: Said aloud. %1 is a cell. */ tr("I show a ship: %1"))
                .arg(cells);
        });
}

QString SpokenText::of(const GameEvents& events, const Perspective& game, const Labels& labels) {
    QStringList parts;
    for (const GameEvent& each : events) {
        const auto* call = std::get_if<ShotsCalled>(&each);
        if (call != nullptr && call->weapon == Weapon::Sonar)
            parts << Names::of(Weapon::Sonar) + '.';
        if (call != nullptr && call->weapon.value_or(Weapon::Sonar) == Weapon::Sonar)
            parts << of(call->cells, labels);
        const auto* report = std::get_if<Reported>(&each);
        for (const Event& event : report != nullptr ? report->events : Events()) {
            const int board = boardOf(event);
            const auto* shot = shotOf(event);
            const bool shown = std::holds_alternative<Disclosure>(event);
            // What a person has just read from a sheet need not be read back.
            if ((game.seats.onPaper(board) && !std::holds_alternative<Launch>(event)) ||
                (shown && game.seats.you() == board && !game.terms().calledAloud))
                continue;
            // A weapon's many misses are spoken as one, and only if nothing was hit.
            if (weaponOf(report->events.front()) && shot != nullptr &&
                shot->result == Result::Miss && !shot->dying) {
                if (event == report->events.back() && std::ranges::none_of(report->events, hitsIn))
                    parts << Names::callFor(Result::Miss);
                continue;
            }
            const bool oneOfSeveral = shot != nullptr && (shot->dying || report->events.size() > 1);
            parts << of(event, oneOfSeveral || !game.seats.enteredHere(opponentOf(board)), game,
                        labels);
        }
    }
    return (parts + endingIn(events, game, labels)).join(' ');
}

} // namespace seabattle
