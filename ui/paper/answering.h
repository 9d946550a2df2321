#pragma once

#include "board/board_picture.h"
#include "record/labels.h"
#include "session/session.h"

namespace seabattle {

/// Hands a paper player's answers and disclosures to the session, and says why one is refused.
class Answering : public QObject {
    Q_OBJECT

public:
    explicit Answering(Session& session) : m_session(session) {}

    void setLabels(const Labels& labels) { m_labels = labels; }
    /// Forgets a half-marked ship.
    void reset() { m_sinking.reset(); }

    void answer(const Event& event);
    void disclose(Cell cell);

    /// Where ships may touch, the answers may not show which hits belong to a sunk one.
    bool needsOutline() const { return m_sinking.has_value(); }
    void toggleDeck(Cell cell);
    void drawOutline(BoardPicture& picture) const;

Q_SIGNALS:
    void warned(const QString& sentence);
    void outlineChanged();

private:
    Events seenOn(int board) const { return m_session.view().eventsOn(board); }
    void sink(Shot shot);
    void send(const Move& move, const Event& event);

    Session& m_session;
    Labels m_labels;
    std::optional<Shot> m_sinking; ///< With the decks marked so far.
    CellSet m_wounds;              ///< The hits that it may have.
};

} // namespace seabattle
