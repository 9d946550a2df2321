#pragma once

#include "placing/fleet_editor.h"
#include "record/labels.h"

#include <QCoreApplication>

namespace seabattle {

/// Says, for someone who cannot see the board, what each edit has done to a ship.
class PlacingWords {
    Q_DECLARE_TR_FUNCTIONS(PlacingWords)

public:
    explicit PlacingWords(const FleetEditor& editor)
        : m_editor(editor), m_layout(editor.draft().layout) {}

    /// What has changed since the last call. Empty if no single ship has moved or turned.
    QString follow(const Labels& labels);

private:
    static QString placeOf(const Cells& cells, const Labels& labels);

    const FleetEditor& m_editor;
    Layout m_layout;
    Cells m_carriedShape;
};

} // namespace seabattle
