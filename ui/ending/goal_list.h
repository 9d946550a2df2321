#pragma once

#include "voyage/missions.h"
#include "widgets/caption.h"

namespace seabattle {

/// A mission's three stars, each beside its terms.
class GoalList : public QWidget {
    Q_OBJECT

public:
    explicit GoalList(QWidget* parent);

    void showGoals(const Goals& goals, Mission::Kind kind, Stars earned);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {100, 111}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::array<Caption*, 3> m_terms{};
    Stars m_earned;
};

} // namespace seabattle
