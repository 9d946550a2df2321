#pragma once

#include "board/board_picture.h"
#include "record/labels.h"
#include "session/game_commands.h"
#include "session/perspective.h"
#include "tasks/latest_task.h"

namespace seabattle {

/// Hands a paper player's answers and disclosures to the session, and says why one is refused.
class Answering : public QObject {
    Q_OBJECT

public:
    /// `game` is kept up to date by the caller.
    Answering(const Perspective& game, GameCommands& commands)
        : m_game(game), m_commands(commands) {}

    void setLabels(const Labels& labels) { m_labels = labels; }
    /// Forgets a half-marked ship.
    void reset();

    void answer(const Event& event);
    /// Answers all that is called at once.
    void missAll();
    void disclose(Cell cell);
    void explainRefusal(const Objection& objection);

    /// Where ships may touch, the answers may not show which hits belong to a sunk one.
    bool needsOutline() const { return m_sinking.has_value(); }
    void toggleDeck(Cell cell);
    void drawOutline(BoardPicture& picture) const;

Q_SIGNALS:
    void warned(const QString& sentence);
    void outlineChanged();

private:
    void sink(Shot shot, const std::vector<Cells>& outlines);
    void send(const Event& answer);

    const Perspective& m_game;
    GameCommands& m_commands;
    LatestTask m_outliner{Lane::Brief};
    Labels m_labels;
    std::optional<Shot> m_sinking; ///< With the decks marked so far.
    CellSet m_wounds;              ///< The hits that it may have.
};

} // namespace seabattle
