#include "ending/tries_table.h"

#include "engine/coach/debrief.h"
#include "record/refusal.h"

namespace seabattle {

TriesTable::TriesTable(QWidget* parent) : FiguresTable("tries", 5, parent) {
    hide();
}

TriesTable::Try TriesTable::Try::of(const GameRecord& record, int player,
                                    const std::stop_token& stop) {
    const PlayerView view = replay(record).view({});
    return {view.outcome && view.outcome->victor() == player, summarise(view, player),
            debriefOf(view.rules, view.turns, player, stop).skill};
}

void TriesTable::compare(const std::shared_ptr<const GameRecord>& finished, int player) {
    hide();
    m_worker.cancel();
    if (!finished || finished->lastTry.empty())
        return;
    m_worker.run(
        [finished, player](const std::stop_token& stop) {
            const GameRecord last{.rules = finished->rules,
                                  .first = finished->first,
                                  .fleets = finished->fleets,
                                  .moves = finished->lastTry,
                                  .onPaper = finished->onPaper};
            return Attempt<Tries>::of([&] {
                       return Tries{Try::of(last, player, stop), Try::of(*finished, player, stop)};
                   })
                .value;
        },
        [this](const std::optional<Tries>& tries) {
            m_tries = tries.value_or(Tries());
            retranslate();
            setVisible(tries.has_value());
        });
}

void TriesTable::retranslate() {
    const auto columnOf = [](const QString& head, const Try& own) {
        return QStringList{head, own.won ? tr("Yes") : tr("No"), QString::number(own.summary.shots),
                           QString::number(own.summary.hits),
                           own.skill ? QString::number(qRound(*own.skill)) : "—"};
    };
    setAccessibleName(tr("This try, beside the last one"));
    showFigures({{},
                 //: A noun. Heads a yes or a no.
                 tr("Victory"),
                 tr("Shots"),
                 //: A noun: shots that hit.
                 tr("Hits"),
                 //: How well the shots were chosen.
                 tr("Skill")},
                //: Heads the figures of the game that was tried again. Keep it short.
                {columnOf(tr("Before"), m_tries[0]),
                 //: Heads the figures of the second try. Keep it short.
                 columnOf(tr("Now"), m_tries[1])},
                1);
}

} // namespace seabattle
