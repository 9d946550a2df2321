#pragma once

#include "rules/presets.h"
#include "storage/statistics.h"
#include "widgets/card.h"

namespace seabattle {

/// A preset: a picture, its name, a few words on its rules, and the medals won in it.
class PresetCard : public Card {
    Q_OBJECT

public:
    PresetCard(const Preset& preset, QWidget* parent);

    void retranslate();
    void showMedals(const Trophies& trophies);

protected:
    void draw(QPainter& painter) const override;

private:
    const Preset& m_preset;
    std::array<bool, levelsByStrength.size()> m_medals{};
};

} // namespace seabattle
