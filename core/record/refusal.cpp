#include "record/refusal.h"

namespace seabattle {

Refusal Refusal::of(RulesError error) {
    switch (error) {
    case RulesError::BoardSize:
        return badRules(tr("Each side of the board must be from 4 to 26 cells."));
    case RulesError::ShipCount: return badRules(tr("A fleet must have from 1 to 60 ships."));
    case RulesError::ShipLength: return badRules(tr("A ship must have from 1 to 8 cells."));
    case RulesError::ShotCount: return badRules(tr("A turn must have from 1 to 30 shots."));
    case RulesError::SmallPieceCount:
        return badRules(
            tr("There may be from 0 to 10 each of mines, minesweepers and submarines."));
    case RulesError::SalvoWithExtraShot:
        return badRules(tr("With salvos, a hit cannot earn another shot."));
    case RulesError::SalvoWithSmallPieces:
        return badRules(tr("Salvos cannot be used with mines, minesweepers or submarines."));
    case RulesError::SalvoWithRelocation:
        return badRules(tr("Salvos cannot be used with a ship that flees."));
    case RulesError::SubmarinesNeedOutline:
        return badRules(tr("To play with submarines, choose “A sunk ship’s cells”."));
    case RulesError::MinesweepersNeedMines: return badRules(tr("Minesweepers need mines."));
    case RulesError::RelocationNeedsLoneShip:
        return badRules(tr(
            "A ship can flee only if it is alone on the board, and “A sunk ship’s cells” is chosen."));
    case RulesError::LastTurnWithSurprises:
        return badRules(
            tr("A last turn cannot be used with mines, submarines or a ship that flees."));
    case RulesError::WeaponCount:
        return badRules(tr("There can be up to 30 each of sonars, bombs and torpedoes."));
    case RulesError::SalvoWithWeapons: return badRules(tr("Salvos cannot be used with weapons."));
    case RulesError::RelocationWithBombs:
        return badRules(tr("Bombs and torpedoes cannot be used against a ship that flees."));
    case RulesError::CannotFit: return badRules(tr("The fleet cannot fit on the board."));
    case RulesError::TooTight: break;
    }
    return badRules(tr("The fleet is too tight to place on the board."));
}

Refusal Refusal::of(FleetError error, int player) {
    Refusal refusal = [error]() -> Refusal {
        switch (error) {
        case FleetError::WrongFleet:
            //: %1 is 1 or 2.
            return {"wrong-fleet", tr("Fleet %1 does not have the pieces that the rules ask for.")};
            //: %1 is 1 or 2.
        case FleetError::OffBoard:
            return {"off-board", tr("Fleet %1 has a cell off the board.")};
            //: %1 is 1 or 2.
        case FleetError::Overlap: return {"overlap", tr("Fleet %1 uses a cell twice.")};
        case FleetError::BadShape:
            //: %1 is 1 or 2.
            return {"bad-shape", tr("Fleet %1 has a ship of a shape that the rules forbid.")};
        case FleetError::Touching: break;
        }
        //: %1 is 1 or 2.
        return {"touching", tr("Fleet %1 has pieces that touch where the rules forbid it.")};
    }();
    refusal.message = refusal.message.arg(player + 1);
    refusal.fleet = player;
    return refusal;
}

Refusal Refusal::ofBentTorpedo(int index) {
    Refusal refusal = of(MoveError::BadShape, index);
    //: %1 is the number of a move.
    refusal.message =
        tr("Move %1 does not send the torpedo from one end of a row or column to the other.")
            .arg(index + 1);
    return refusal;
}

Refusal Refusal::of(MoveError error, int index) {
    Refusal refusal = [error]() -> Refusal {
        switch (error) {
            //: %1 is the number of a move.
        case MoveError::GameOver:
            return {"game-over", tr("Move %1 comes after the game is over.")};
            //: %1 is the number of a move.
        case MoveError::OutOfTurn:
            return {"out-of-turn", tr("Move %1 is out of turn.")};
            //: %1 is the number of a move.
        case MoveError::OffBoard: return {"off-board", tr("Move %1 names a cell off the board.")};
        case MoveError::WrongCount:
            //: %1 is the number of a move.
            return {"wrong-count", tr("Move %1 has the wrong number of cells.")};
        case MoveError::AlreadyFired:
            //: %1 is the number of a move.
            return {"already-fired", tr("Move %1 names a cell that was already fired at.")};
        case MoveError::BadShape:
            //: %1 is the number of a move.
            return {"bad-shape", tr("Move %1 gives the ship a shape that the rules forbid.")};
        case MoveError::BadAnswer:
            //: %1 is the number of a move.
            return {"bad-answer",
                    tr("Move %1 is not a possible answer to the shots that were called.")};
        case MoveError::NoWeapon:
            //: %1 is the number of a move.
            return {"no-weapon", tr("Move %1 uses a weapon that the player does not have.")};
        case MoveError::BadDisclosure: break;
        }
        //: %1 is the number of a move.
        return {"bad-disclosure", tr("Move %1 shows a cell that may not be shown.")};
    }();
    refusal.message = refusal.message.arg(index + 1);
    refusal.move = index;
    return refusal;
}

} // namespace seabattle
