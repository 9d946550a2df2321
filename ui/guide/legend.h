#pragma once

#include <QWidget>

namespace seabattle {

/// Every mark that can be on a board, beside what it means.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent);
};

} // namespace seabattle
