#pragma once

#include "widgets/announcer.h"
#include "widgets/caption.h"

#include <QTimer>

namespace seabattle {

/// The top of a page: what to do now, and under it what just happened or what went wrong.
/// Screen readers are told whenever it changes.
class Banner : public QWidget {
    Q_OBJECT

public:
    /// Stands between the items of the news. Where room is short, the first ones give way.
    static constexpr auto newsBreak = "    ";

    static int usualHeight() { return theme::zoomed(44) + std::max(32, theme::zoomed(32)); }

    explicit Banner(QWidget* parent);

    /// A call to act is highlighted; a wait is not. Screen readers get `spoken` in its place.
    void setHeadline(const QString& text, bool callToAct = true, const QString& spoken = {});
    /// News that is `loud` is highlighted.
    void setNews(const QString& text, bool loud = false);
    void setWarning(const QString& text);
    /// For screen readers alone: what the eye finds elsewhere on the page.
    void tell(const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showNews();
    void announce();

    Caption* m_headline;
    Caption* m_news;
    QString m_spokenHeadline;
    QStringList m_items;
    theme::Role m_newsColour = theme::Role::Text;
    QStringList m_asides; ///< Yet to be told.
    Announcer m_voice{*this};
    QStringList m_told; ///< The sentences that they have last been told of.
    QTimer m_announcer;
};

} // namespace seabattle
