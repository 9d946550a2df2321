#include "start/player_dialog.h"

#include "record/policy.h"
#include "tasks/workers.h"
#include "widgets/dialogs.h"

#include <QLineEdit>
#include <QListWidget>

namespace seabattle {

PlayerDialog::PlayerDialog(int seat, Preferences& preferences, Household household, QWidget* parent)
    : GameDialog(tr("Who is playing?"), parent),
      m_seat(seat),
      m_preferences(preferences),
      m_household(std::move(household)),
      m_knownTitle(addText(tr("Click your name"), 17, theme::Role::Ink, true)),
      m_known(new QListWidget(this)),
      m_name(new QLineEdit(present().name, this)) {
    m_known->setObjectName("known");
    m_known->setAccessibleName(m_knownTitle->text());
    m_known->setFlow(QListView::LeftToRight);
    m_known->setWrapping(true);
    m_known->setResizeMode(QListView::Adjust);
    m_known->setIconSize(QSize(48, 48) * theme::zoom());
    column().addWidget(m_known, 1);

    m_name->setObjectName("name");
    limitLength(*m_name, longestName);
    m_name->setAccessibleName(addText(tr("Type a name"), 17, theme::Role::Ink, true)->text());
    theme::sizeText(*m_name, 20);
    column().addWidget(m_name);
    m_question = addText({}, 14, theme::Role::RedPen);
    m_question->setObjectName("question");
    addText(tr("Choose a face"), 17, theme::Role::Ink, true);
    m_faces = new FaceRow(72, this);
    m_faces->choose(present().face);
    column().addWidget(m_faces);
    column().addStretch();

    m_rename = addCommand("renamePlayer", tr("Change my name"),
                          [this] { take({typedName(), m_faces->face(), present().id}); });
    m_merge = addCommand("mergePlayers", tr("Both are me…"), [this] { merge(); });
    m_remove = addCommand("removePlayer", tr("Remove this player…"), [this] { remove(); });
    m_take = addCommand("thatIsMe", {}, [this] { takeTyped(); }, Button::Kind::Primary);
    const auto takeKnown = [this](const QListWidgetItem* item) {
        take(m_listed[m_known->row(item)]);
    };
    connect(m_known, &QListWidget::itemClicked, this, takeKnown);
    connect(m_known, &QListWidget::itemActivated, this, takeKnown);
    connect(m_name, &QLineEdit::textChanged, this, [this] {
        if (const Profile* known = namesake(); known != nullptr && !known->face.isEmpty())
            m_faces->choose(known->face);
        showCommands();
    });

    runTask(
        Lane::Disk, *this, [book = m_household.logbookOf(present().id)] { return book.read(); },
        [this](const Progress& progress) {
            for (int island = 0; island < islandCount; ++island) {
                if (progress.hasIsland(island))
                    m_faces->addFaceOf(island);
            }
        });
    // Another running copy may have added someone, or named this player.
    m_take->setEnabled(false);
    runTask(
        Lane::Disk, *this, [home = m_household] { return home.ledger().roster; },
        [this](const Roster& roster) {
            m_roster = roster;
            m_preferences.change([&](Choices& choices) { choices.setup.follow(roster); });
            if (!m_name->isModified()) {
                m_name->setText(present().name);
                m_name->selectAll();
            }
            m_take->setEnabled(true);
            showKnown();
            if (!m_listed.empty())
                resize(width(), std::min(theme::zoomed(480), parentWidget()->window()->height()));
        });
    showKnown();
    m_name->selectAll();
    m_name->setFocus();
    openAt({680, 320});
}

QString PlayerDialog::typedName() const {
    return m_name->text().simplified();
}

const Profile* PlayerDialog::namesake() const {
    const Profile* known = typedName().isEmpty() ? nullptr : m_roster.named(typedName());
    return known != nullptr && known->id != present().id ? known : nullptr;
}

void PlayerDialog::showKnown() {
    m_listed = m_roster.players;
    std::erase_if(m_listed, [this](const Profile& player) {
        return player.name.isEmpty() && player.id == present().id;
    });
    for (Profile& player : m_listed) {
        if (!isFace(player.face))
            player.face = peoplesFaces[m_seat];
        new QListWidgetItem(iconOfFace(player.face), m_preferences.choices().setup.nameOf(player),
                            m_known);
    }
    m_knownTitle->setVisible(!m_listed.empty());
    m_known->setVisible(!m_listed.empty());
    showCommands();
}

void PlayerDialog::showCommands() {
    const bool stored = m_roster.find(present().id) != nullptr;
    const bool same = PlayerId::ofName(typedName()) == PlayerId::ofName(present().name);
    const bool newName =
        !same && !present().name.isEmpty() && !typedName().isEmpty() && namesake() == nullptr;
    m_rename->setVisible(newName);
    m_merge->setVisible(stored && namesake() != nullptr);
    m_remove->setVisible(stored && same && isAllowed(Freedom::Erasing));
    m_take->setText(newName ? tr("I am new here") : tr("That’s me!"));
    m_question->setText(
        newName ? tr("Are you new here? If you only change your name, you keep your medals.")
                : QString());
}

void PlayerDialog::takeTyped() {
    const QString name = typedName();
    const auto& seated = m_preferences.choices().setup.players;
    Profile player{name, m_faces->face(), present().id};
    if (const Profile* known = namesake()) {
        player = {known->name, player.face, known->id};
    } else if (!present().name.isEmpty() &&
               PlayerId::ofName(name) != PlayerId::ofName(present().name)) {
        // Someone new. Whatever is stored under their name alone becomes theirs.
        player.id = PlayerId::ofName(name);
        if (m_roster.heirs.contains(player.id) || m_roster.find(player.id) != nullptr ||
            player.id == seated[opponentOf(m_seat)].id)
            player.id = PlayerId::fresh();
        for (const Profile& nameless : m_roster.players) {
            if (name.isEmpty() && nameless.name.isEmpty() &&
                nameless.id != seated[opponentOf(m_seat)].id)
                player.id = nameless.id;
        }
    }
    take(player);
}

void PlayerDialog::take(const Profile& player) {
    finish([home = m_household, player] { home.players().keep(player); }, player);
}

void PlayerDialog::merge() {
    const Profile into = *namesake();
    Dialogs::confirm(
        this,
        //: %1 and %2 are players' names.
        tr("Are “%1” and “%2” one person? Their games and medals will be put together under the name “%2”, forever.")
            .arg(m_preferences.choices().setup.nameOf(present()), into.name),
        tr("Put together"), [this, into] {
            finish([home = m_household, from = present().id, into] { home.merge(from, into); },
                   into);
        });
}

void PlayerDialog::remove() {
    Dialogs::confirm(
        this,
        //: %1 is a player's name.
        tr("Remove the player “%1” forever, with all their games and medals?")
            .arg(m_preferences.choices().setup.nameOf(present())),
        tr("Remove"),
        [this] { finish([home = m_household, gone = present().id] { home.remove(gone); }, {}); });
}

void PlayerDialog::finish(const std::function<void()>& work, const std::optional<Profile>& player) {
    // The start screen reads the players after this work, since the disk keeps to the order.
    Dialogs::attempt(*parentWidget()->window(), tr("The list of players could not be saved."),
                     work);
    if (player)
        m_preferences.change([&](Choices& choices) { choices.setup.seat(*player, m_seat); });
    accept();
}

} // namespace seabattle
