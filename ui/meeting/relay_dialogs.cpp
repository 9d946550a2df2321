#include "meeting/relay_dialogs.h"

#include "text/link_text.h"
#include <QCheckBox>
#include <QFile>

namespace seabattle {

std::vector<Endpoint> relaysInUse(const Choices& choices) {
    if (auto own = Endpoint::readRelays(choices.broker); !own.empty())
        return own;
    QFile list(":/relays.txt");
    return Endpoint::readRelays(list.open(QIODevice::ReadOnly) ? QString::fromUtf8(list.readAll())
                                                               : QString());
}

RelayNotice::RelayNotice(const std::vector<Endpoint>& relays, QWidget* parent)
    : GameDialog(tr("Over the internet"), parent) {
    addHeading(artOf("globe"), windowTitle());
    addText(LinkText::aboutRelays(), 16, theme::Role::Text);
    QStringList hosts;
    for (const Endpoint& relay : relays)
        hosts << relay.host;
    addText(hosts.join(", "), 14, theme::Role::Pencil)->setObjectName("relays");
    column().addStretch(1);
    setAccessibleDescription(LinkText::aboutRelays());
    Button* make = addCommand(
        "makeInvitation", tr("Make the link"), [this] { accept(); }, Button::Kind::Primary);
    make->ignoreKeysBriefly();
    make->setFocus();
    openAt({680, 280}, tr("Not now"));
}

RelayOptions::RelayOptions(Preferences& preferences, QWidget* parent)
    : GameDialog(tr("Over the internet"), parent) {
    auto* collect = new QCheckBox(tr("Collect my friends’ moves while Sea Battle is open"), this);
    collect->setObjectName("collectLetters");
    collect->setChecked(preferences.choices().collectsLetters);
    column().addWidget(collect, 0, Qt::AlignLeft);
    column().addSpacing(12);
    auto* own = new QLineEdit(preferences.choices().broker, this);
    own->setObjectName("ownRelay");
    own->setAccessibleName(addText(tr("A relay of your own"), 17, theme::Role::Ink, true)->text());
    addText(
        tr("If a grown-up has set one up, type its address. New games then use it in place of the free public relays."),
        15, theme::Role::Text);
    column().addWidget(own);
    QLabel* problem = addText({}, 14, theme::Role::RedPen);
    problem->setObjectName("problem");
    connect(own, &QLineEdit::textChanged, problem, &QLabel::clear);
    column().addStretch(1);
    addCommand(
        "keepOptions", tr("Save"),
        [this, &preferences, collect, own, problem] {
            problem->setText(problemOf([own] { Endpoint::readRelays(own->text()); }));
            if (!problem->text().isEmpty())
                return;
            preferences.change([&](Choices& choices) {
                choices.collectsLetters = collect->isChecked();
                choices.broker = own->text().trimmed();
            });
            accept();
        },
        Button::Kind::Primary);
    openAt({700, 320}, tr("Cancel"));
}

} // namespace seabattle
