#pragma once

#include "print/printout.h"
#include "record/labels.h"
#include "record/rule_set.h"

namespace seabattle {

/// The paper for a game: for each player, both grids, the fleets to cross off, the rules
/// in brief and, where the reports need one, a salvo table.
class Sheets : public Printout {
    Q_DECLARE_TR_FUNCTIONS(Sheets)

public:
    Sheets(RuleSet set, Labels labels, bool lettersAtSide)
        : m_set(std::move(set)), m_labels(std::move(labels)), m_lettersAtSide(lettersAtSide) {}

    bool halves() const override { return true; }

protected:
    QString title() const override;
    QPageLayout layoutOf(const PrintOptions& options) const override;
    std::vector<DrawPage> pages(const PrintOptions& options) const override;

private:
    /// A strip of a sheet, which is never split between pages.
    struct Block {
        int height;
        std::function<void(QPainter&)> draw;
    };
    using Page = std::vector<Block>;

    std::vector<Page> pagesOfOneSheet(const PrintOptions& options) const;
    /// With two to a page, both halves are the same.
    void drawPage(QPainter& painter, const Page& page, const PrintOptions& options) const;

    Block heading(int width) const;
    Block grids(int width, int mostHeight) const;
    Block fleets(int width) const;
    Block rulesInBrief(int width, bool halfPage) const;
    std::vector<Block> salvoTable(int width, int rowHeight) const;

    RuleSet m_set;
    Labels m_labels;
    bool m_lettersAtSide;
};

} // namespace seabattle
