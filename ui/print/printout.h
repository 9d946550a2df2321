#pragma once

#include <QImage>
#include <QPageLayout>
#include <functional>

class QPagedPaintDevice;
class QPainter;

namespace seabattle {

struct PrintOptions {
    /// Letter in the countries that use it, and otherwise A4.
    static QPageSize::PageSizeId usualSize();

    QPageSize::PageSizeId size = usualSize();
    int players = 2;
    bool blackAndWhite = false;
    bool twoToAPage = false; ///< To be cut apart.
};

/// Pages for a printer or a PDF. Their units are tenths of a millimetre.
class Printout {
public:
    virtual ~Printout() = default;

    QByteArray pdf(const PrintOptions& options) const;
    /// False if the device could not be painted on.
    bool print(QPagedPaintDevice& device, const PrintOptions& options) const;
    /// The first page.
    QImage preview(const PrintOptions& options, int longSide) const;
    /// Whether it can be printed two to a page.
    virtual bool halves() const = 0;

protected:
    using DrawPage = std::function<void(QPainter&)>;

    static constexpr double unitsPerInch = 254;

    QSize paperSize(const PrintOptions& options) const;
    virtual QString title() const = 0;
    virtual QPageLayout layoutOf(const PrintOptions& options) const = 0;
    virtual std::vector<DrawPage> pages(const PrintOptions& options) const = 0;

private:
    static void draw(QPainter& painter, const DrawPage& page, const PrintOptions& options,
                     double pixelsPerInch);
};

} // namespace seabattle
