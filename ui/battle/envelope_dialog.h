#pragma once

#include "session/perspective.h"
#include "widgets/game_dialog.h"

class QPlainTextEdit;

namespace seabattle {

/// The hashes of the computer's secrets, and after the game the texts that they stand for.
class EnvelopeDialog : public GameDialog {
    Q_OBJECT

public:
    EnvelopeDialog(const Perspective& game, QWidget* parent);

private:
    void addListing(const char* name, const QString& text);
};

} // namespace seabattle
