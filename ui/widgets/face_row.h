#pragma once

#include "widgets/controls.h"

namespace seabattle {

/// The faces that a person may have, of which one is chosen.
class FaceRow : public QWidget {
    Q_OBJECT

public:
    FaceRow(int pixels, QWidget* parent);

    const QString& face() const { return m_face; }
    void choose(const QString& face);
    /// In a second row, for which the first shrinks.
    void addFaceOf(int island);

private:
    void add(const char* face, const QString& look, int row, int column);

    int m_pixels;
    QString m_face;
    std::vector<Button*> m_buttons;
};

} // namespace seabattle
