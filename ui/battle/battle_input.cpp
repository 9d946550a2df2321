#include "battle/battle_input.h"

#include "engine/odds/dutchman.h"
#include "tasks/fresh_seed.h"

namespace seabattle {

BattleInput::BattleInput(const Perspective& game, GameCommands& commands)
    : m_game(game),
      m_commands(commands),
      m_aiming(commands),
      m_weapons(commands),
      m_answering(game, commands) {
    connect(&m_aiming, &Aiming::warned, this, &BattleInput::warned);
    connect(&m_aiming, &Aiming::picksChanged, this, &BattleInput::choicesChanged);
    connect(&m_weapons, &WeaponAiming::warned, this, &BattleInput::warned);
    connect(&m_weapons, &WeaponAiming::changed, this, [this] {
        m_aiming.clear();
        Q_EMIT choicesChanged();
    });
    connect(&m_answering, &Answering::warned, this, &BattleInput::warned);
    connect(&m_answering, &Answering::outlineChanged, this, &BattleInput::choicesChanged);
}

void BattleInput::follow(const GameEvents& events, const Choices& choices) {
    if (movesGameOn(events)) {
        m_aiming.clear();
        m_answering.reset();
        m_flight.cancel();
    }
    if (movesGameOn(events) || !m_game.must(Must::Fire))
        m_weapons.clear();
    if (m_game.must(Must::Fire) && m_game.rules().hasWeapons())
        m_weapons.begin(m_game.decision->player, m_game.deduced[*activeBoard()],
                        choices.labelsFor(m_game.rules()),
                        m_game.seats.byVoice(m_game.decision->player));
    m_answering.setLabels(choices.labelsFor(m_game.rules()));
    if (m_game.must(Must::Fire))
        m_aiming.begin(*m_game.decision, m_game.deduced[*activeBoard()], choices,
                       m_game.seats.byVoice(m_game.decision->player));
}

void BattleInput::explain(const ReplyRefused& refusal) {
    if (m_game.seats.onPaper(refusal.player))
        m_answering.explainRefusal(refusal.objection.value_or(Objection{}));
    else if (m_game.decision && m_game.decision->discloses())
        Q_EMIT warned(tr("Choose a cell in a green frame on your own board."));
}

std::optional<int> BattleInput::activeBoard() const {
    const auto& next = m_game.decision;
    if (m_game.must(Must::Fire))
        return opponentOf(next->player);
    return next && (next->discloses() || m_answering.needsOutline()) ? std::optional(next->player)
                                                                     : std::nullopt;
}

BoardWidget::Mode BattleInput::markChoices(BoardPicture& picture, int board) const {
    using enum BoardWidget::Mode;
    if (board != activeBoard())
        return Idle;
    if (m_weapons.weapon()) {
        picture.sight = m_weapons.held();
        return Aim;
    }
    if (m_game.must(Must::Fire)) {
        picture.marks[Mark::Picked] = CellSet(m_aiming.picks());
        return m_game.rules().relocation && !m_game.terms().calledAloud ? Sweep : Aim;
    }
    if (m_answering.needsOutline())
        m_answering.drawOutline(picture);
    else if (const auto& waters = m_game.view.waters[board])
        picture.marks[Mark::Choice] = CellSet(waters->disclosable(m_game.must(Must::DiscloseMine)));
    return Pick;
}

void BattleInput::choose(Cell cell) {
    const auto board = activeBoard();
    if (!board)
        return;
    if (m_weapons.weapon())
        m_weapons.choose(cell);
    else if (m_game.must(Must::Fire))
        m_aiming.choose(cell);
    else if (m_game.must(Must::Answer))
        m_answering.toggleDeck(cell);
    else if (m_game.seats.onPaper(*board))
        m_answering.disclose(cell);
    else
        m_commands.play({*board, MoveKind::Disclose, {cell}});
}

void BattleInput::type(Cell cell) {
    if (m_game.must(Must::Fire) && !m_weapons.weapon())
        m_aiming.chooseSurely(cell);
    else
        choose(cell);
}

void BattleInput::fire(std::optional<Cell> pointed) {
    if (m_weapons.held())
        m_weapons.use();
    else if (m_game.must(Must::Fire) && m_game.rules().firesSalvos())
        m_aiming.fireSalvo();
    else if (m_game.must(Must::Fire) && !m_aiming.picks().empty())
        type(m_aiming.picks().front());
    else if (pointed)
        type(*pointed);
    else if (activeBoard())
        Q_EMIT warned(tr("Click a cell, or type its letter and number."));
}

void BattleInput::pencil(int board, Cell cell) {
    if (m_game.view.waters[board])
        return;
    const Guesses& guesses = m_game.guesses[board];
    std::optional<Guess> next = Guess::Ship;
    if (const auto found = guesses.find(cell); found != guesses.end())
        next = found->second == Guess::Ship ? std::optional(Guess::Water) : std::nullopt;
    m_commands.setGuess(board, cell, next);
}

void BattleInput::stay() {
    m_commands.play({m_game.decision->player, MoveKind::Relocate});
}

void BattleInput::fleeAtRandom() {
    const Decision decision = *m_game.decision;
    m_flight.run(
        [rules = m_game.rules(), fired = m_game.view.waters[decision.player]->fired(),
         decks = decision.count](const std::stop_token&) {
            Random random(freshSeed());
            return randomRelocation(rules, fired, decks, random);
        },
        [this, decision](const Cells& place) {
            m_commands.play({decision.player, MoveKind::Relocate, place});
        });
}

} // namespace seabattle
