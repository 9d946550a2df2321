#pragma once

#include <QWidget>

namespace seabattle {

/// What can be done, with the mouse and with the keys.
class KeyTable : public QWidget {
    Q_OBJECT

public:
    explicit KeyTable(QWidget* parent);
};

} // namespace seabattle
