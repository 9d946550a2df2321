#include "print/printout.h"

#include "theme/colours.h"
#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace seabattle {

QPageSize::PageSizeId PrintOptions::usualSize() {
    static const QStringList usersOfLetter{"BZ", "CA", "CL", "CO", "CR", "GT", "MX",
                                           "NI", "PA", "PH", "PR", "SV", "US", "VE"};
    const QString forPaper = qEnvironmentVariable("LC_ALL", qEnvironmentVariable("LC_PAPER"));
    const QLocale locale = forPaper.isEmpty() ? QLocale::system() : QLocale(forPaper);
    return usersOfLetter.contains(QLocale::territoryToCode(locale.territory())) ? QPageSize::Letter
                                                                                : QPageSize::A4;
}

QSize Printout::paperSize(const PrintOptions& options) const {
    return layoutOf(options).fullRectPixels(static_cast<int>(unitsPerInch)).size();
}

void Printout::draw(QPainter& painter, const DrawPage& page, const PrintOptions& options,
                    double pixelsPerInch) {
    const theme::OnWhitePage inkColours(options.blackAndWhite);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelsPerInch / unitsPerInch, pixelsPerInch / unitsPerInch);
    page(painter);
    painter.restore();
}

bool Printout::print(QPagedPaintDevice& device, const PrintOptions& options) const {
    // One by one: a printer that refuses the margins would refuse a whole layout with them.
    device.setPageSize(QPageSize(options.size));
    device.setPageOrientation(layoutOf(options).orientation());
    device.setPageMargins({});
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    bool first = true;
    for (const DrawPage& page : pages(options)) {
        if (!std::exchange(first, false))
            device.newPage();
        draw(painter, page, options, device.logicalDpiX());
    }
    return painter.end();
}

QByteArray Printout::pdf(const PrintOptions& options) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title());
    writer.setCreator("Sea Battle");
    print(writer, options);
    return buffer.data();
}

QImage Printout::preview(const PrintOptions& options, int longSide) const {
    const QSizeF inches = layoutOf(options).fullRect(QPageLayout::Inch).size();
    const double pixelsPerInch = longSide / std::max(inches.width(), inches.height());
    QImage image((inches * pixelsPerInch).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    draw(painter, pages(options).front(), options, pixelsPerInch);
    return image;
}

} // namespace seabattle
