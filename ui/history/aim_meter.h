#pragma once

#include <QWidget>

#include <optional>

namespace seabattle {

/// A bar under the five opponents' faces, filled as far as a player aims like them.
class AimMeter : public QWidget {
    Q_OBJECT

public:
    explicit AimMeter(QWidget* parent);

    /// As a debrief has it; none before the first game that can be judged.
    void showAim(std::optional<double> aim);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString inWords() const;
    /// From 0 under the first face to 4 under the last.
    double reach() const;

    std::optional<double> m_aim;
};

} // namespace seabattle
