#pragma once

#include "rules/presets.h"

#include <QAbstractButton>

namespace seabattle {

/// A preset on the start screen: a picture, its name and two lines of its rules.
class PresetCard : public QAbstractButton {
    Q_OBJECT

public:
    PresetCard(const Preset& preset, QWidget* parent);

    void retranslate();
    /// False if its words are cut even in the smallest print.
    bool fits() const;
    QSize sizeHint() const override { return {230, 266}; }
    QSize minimumSizeHint() const override { return {150, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Lettering {
        QFont name;
        QFont about;
        int nameHeight = 0;
        bool fits = false;
    };

    int textHeight() const { return height() < 220 ? 78 : 104; }
    Lettering lettering() const;

    const Preset& m_preset;
};

} // namespace seabattle
