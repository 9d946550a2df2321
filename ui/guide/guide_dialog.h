#pragma once

#include "guide/page_view.h"
#include "guide/trial_runner.h"
#include "widgets/game_dialog.h"

#include <QStackedWidget>

namespace seabattle {

/// How to play: a list of topics, and the page of the chosen one.
class GuideDialog : public GameDialog {
    Q_OBJECT

public:
    GuideDialog(Topic first, Choices choices, QWidget* parent);

private:
    void showTopic(Topic topic);

    Choices m_choices;
    QStackedWidget* m_pages;
    PageView* m_page;
    QWidget* m_table = nullptr;
    TrialRunner m_runner;
};

} // namespace seabattle
