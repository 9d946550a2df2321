#pragma once

#include "widgets/game_dialog.h"

namespace seabattle {

/// An island's host gives its keepsake and its face. At the last island, all five have come.
class GiftDialog : public GameDialog {
    Q_OBJECT

public:
    GiftDialog(int island, bool animated, QWidget* parent);

Q_SIGNALS:
    void faceTaken(const QString& face);
};

} // namespace seabattle
