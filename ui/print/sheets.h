#pragma once

#include "record/labels.h"
#include "record/rule_set.h"
#include <QPageLayout>

class QPagedPaintDevice;
class QPainter;

namespace seabattle {

/// The paper for a game of two: for each player, both grids, the fleets to cross off, the rules
/// in brief and, where the reports need one, a salvo table.
class Sheets {
    Q_DECLARE_TR_FUNCTIONS(Sheets)

public:
    Sheets(RuleSet set, Labels labels, bool lettersAtSide)
        : m_set(std::move(set)), m_labels(std::move(labels)), m_lettersAtSide(lettersAtSide) {}

    QByteArray pdf(QPageSize::PageSizeId size) const;
    /// False if the device could not be painted on.
    bool print(QPagedPaintDevice& device, QPageSize::PageSizeId size) const;
    /// The first page.
    QImage preview(QPageSize::PageSizeId size, int longSide) const;

    /// Letter where the system measures in US units, and otherwise A4.
    static QPageSize::PageSizeId usualSize();

private:
    /// A strip of a sheet, which is never split between pages. Units are tenths of a millimetre.
    struct Block {
        int height;
        std::function<void(QPainter&)> draw;
    };
    using Page = std::vector<Block>;

    QPageLayout layoutOf(QPageSize::PageSizeId size) const;
    std::vector<Page> pagesOfOneSheet(const QPageLayout& layout) const;
    static void drawPage(QPainter& painter, const Page& page, double pixelsPerInch);

    Block heading(int width) const;
    Block grids(int width, int mostHeight) const;
    Block fleets(int width) const;
    Block rulesInBrief(int width) const;
    std::vector<Block> salvoTable(int width) const;

    RuleSet m_set;
    Labels m_labels;
    bool m_lettersAtSide;
};

} // namespace seabattle
