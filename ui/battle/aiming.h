#pragma once

#include "engine/chart.h"
#include "record/labels.h"
#include "session/session.h"

namespace seabattle {

/// Turns the cells that a person chooses on the enemy's board into shots, salvos and sweeps.
class Aiming : public QObject {
    Q_OBJECT

public:
    explicit Aiming(Session& session) : m_session(session) {}

    /// `chart` is the enemy's board. A salvo's picks last until clear().
    void begin(const Decision& decision, const Chart& chart, const Labels& labels, bool markBorder);
    void clear() { m_picks.clear(); }

    const Cells& picks() const { return m_picks; }
    int picksNeeded() const { return std::min(m_decision.count, m_open.size()); }

    void choose(Cell cell);
    void fireSalvo();
    void sweep(Cells cells);

Q_SIGNALS:
    void warned(const QString& sentence);
    void picksChanged();

private:
    void togglePick(Cell cell);

    Session& m_session;
    Decision m_decision;
    Labels m_labels;
    CellSet m_marked;
    CellSet m_open;
    Cells m_picks;
};

} // namespace seabattle
