#include "start/preset_card.h"

#include "start/preset_art.h"
#include "text/names.h"
#include "theme/art.h"

#include "theme/theme.h"

namespace seabattle {

PresetCard::PresetCard(const Preset& preset, QWidget* parent)
    : Card(preset.id.c_str(), 1, parent), m_preset(preset) {}

void PresetCard::retranslate() {
    setText(Names::of(m_preset));
    setAccessibleDescription(Names::about(m_preset));
    setToolTip(tr("Win a medal by beating an opponent with no help."));
}

void PresetCard::showMedals(const Trophies& trophies) {
    for (int i = 0; i < countOf(levelsByStrength); ++i)
        m_medals[i] = trophies.medals.contains({objectName(), levelsByStrength[i]});
    update();
}

void PresetCard::draw(QPainter& painter) const {
    const int medal = std::min({theme::zoomed(30), height() / 7, width() / 6});
    for (int i = 0; i < countOf(m_medals); ++i)
        drawMedal(painter, levelsByStrength[i], m_medals[i],
                  {width() / 2.0 + medal * (i - 2), height() - 7 - medal / 2.0}, medal);
    const int wordsTop = height() - 5 - medal - heightOfWords();
    drawWords(painter, {6, wordsTop}, Qt::AlignHCenter);

    drawEmblemOf(painter, m_preset.rules.front(), QRect(12, 10, width() - 24, wordsTop - 12));
}

} // namespace seabattle
