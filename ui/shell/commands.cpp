#include "shell/commands.h"

#include "guide/guide_dialog.h"
#include "history/history_dialog.h"
#include "house_rules/variants_dialog.h"
#include "paper/foul_dialog.h"
#include "print/print_dialog.h"
#include "session/finished_games.h"
#include "start/challenge_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/file_chooser.h"

#include "print/sheets.h"
#include <QDir>

namespace seabattle {

Commands::Commands(GameHost& host, Preferences& preferences, QWidget& window)
    : m_host(host), m_preferences(preferences), m_window(window) {
    connect(&host, &GameHost::notOpened, this, [this](const QString& path, const QString& why) {
        Dialogs::complain(&m_window,
                          path.isEmpty() ? tr("The game could not be started.")
                                         : /*: %1 is the name of a file or a folder. */ tr(
                                               "“%1” could not be opened.")
                                               .arg(QDir::toNativeSeparators(path)),
                          why);
    });
    connect(&host, &GameHost::notSaved, this, [this](const QString& path, const QString& why) {
        //: %1 is the name of a file or a folder.
        Dialogs::complain(&m_window,
                          tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)), why);
    });
    connect(&host, &GameHost::fleetNotNoted, this, [this](const QString& why) {
        Dialogs::complain(&m_window, tr("Admiral could not make a note of your fleet."), why);
    });
}

void Commands::leaveThen(const std::function<void()>& leave) {
    m_host.flush([this, leave] {
        if (m_host.unsaved())
            Dialogs::confirm(&m_window,
                             tr("This game could not be saved and will be lost. Leave it anyway?"),
                             tr("Leave"), leave);
        else
            leave();
    });
}

void Commands::onceSent(const std::function<void()>& leave, int tenthsLeft) {
    m_waitForSending.stop();
    m_waitForSending.disconnect(this);
    if (!m_host.hasUnsent()) {
        leave();
    } else if (tenthsLeft > 0) {
        m_waitForSending.callOnTimeout(
            this, [this, leave, tenthsLeft] { onceSent(leave, tenthsLeft - 1); });
        m_waitForSending.start(100);
    } else {
        Dialogs::confirm(
            &m_window,
            tr("Your last move has not been sent to your friend yet. It is saved, but can be sent only while Sea Battle is open. Leave now?"),
            tr("Leave"), leave);
    }
}

void Commands::play() {
    const Setup& setup = m_preferences.choices().setup;

    m_host.play(setup.ruleSet(), setup.seats(), setup.first, setup.onPaper);
}

void Commands::newGame() {
    Q_EMIT homeWanted();
    const auto leave = [this] { leaveThen([this] { m_host.leave(); }); };
    if (m_preferences.choices().collectsLetters)
        leave();
    else
        onceSent(leave);
}

void Commands::rematch() {
    leaveThen([this] { m_host.rematch(); });
}

void Commands::rematchAgainst(Level level) {
    leaveThen([this, level] {
        m_preferences.change([level](Choices& choices) { choices.setup.level = level; });
        m_host.rematchAgainst(level);
    });
}

void Commands::playTodaysFleet() {
    m_host.undertake({.day = QDate::currentDate()}, m_preferences.choices().ownSeat());
}

void Commands::practise(int turn) {
    leaveThen([this, turn] { m_host.practise(turn); });
}

void Commands::open() {
    leaveThen([this] {
        FileChooser(&m_window, m_preferences,
                    {tr("Open a game"), tr("Sea Battle games"), "seabattle"})
            .open([this](const QString& path) { m_host.openFile(path); });
    });
}

void Commands::openDropped(const QString& path) {
    if (path.endsWith(".seabattle-rules", Qt::CaseInsensitive))
        (new VariantsDialog(m_preferences, m_host.household().rulesFolder(), &m_window))
            ->importFrom(path);
    else
        leaveThen([this, path] { m_host.openFile(path); });
}

void Commands::save() {
    FileChooser(&m_window, m_preferences,
                {tr("Save the game"), tr("Sea Battle games"), "seabattle"})
        .saveAs(QDateTime::currentDateTime().toString("yyyy-MM-dd HH-mm"),
                [this](const QString& path) { m_host.saveAs(path); });
}

void Commands::review() {
    if (m_host.perspective()->over() || m_host.perspective()->assisted)
        Q_EMIT reviewWanted();
    else
        Dialogs::confirm(
            &m_window,
            tr("The game is not over. If you review it now, that counts as help, and the game earns no medal."),
            //: Going through a game move by move.
            tr("Review"), [this] { Q_EMIT reviewWanted(); });
}

void Commands::resign() {
    const Perspective& game = *m_host.perspective();
    const int player = game.seats.you().value_or(game.view.pending->player);
    const auto giveUp = [this, asked = m_host.commands()](int loser) {
        return [this, asked, loser] {
            if (m_host.commands() == asked)
                asked->resign(loser);
        };
    };
    if (game.terms().calledAloud) {
        Dialogs::ask(&m_window, tr("Who gives up this game?"),
                     {{"agree", tr("I do"), giveUp(player)},
                      {"friendGivesUp", tr("My friend does"), giveUp(opponentOf(player))}});
        return;
    }
    //: %1 is the name of the player who is spoken to.
    Dialogs::confirm(
        &m_window,
        !game.seats.you()
            ? tr("%1, do you give up this game?").arg(Names::ofPlayer(game.seats, player))
            : tr("Do you give up this game?"),
        tr("Give up"), giveUp(player));
}

void Commands::callFoul() {
    connect(new FoulDialog(*m_host.perspective(), &m_window), &FoulDialog::called, this,
            [this, asked = m_host.commands()](int player, Concession why) {
                if (m_host.commands() == asked)
                    asked->concede(player, why);
            });
}

void Commands::stopWaiting() {
    Dialogs::confirm(
        &m_window,
        tr("Your friend’s envelope opens when they next open the game. If you end the game now, it is not checked, and your friend cannot win it."),
        tr("End the game"), [this] {
            if (LinkCommands* link = m_host.link())
                link->stopWaiting();
        });
}

void Commands::quit() {
    m_window.close();
}

void Commands::chooseVariant() {
    new VariantsDialog(m_preferences, m_host.household().rulesFolder(), &m_window);
}

void Commands::showHistory() {
    showGamesOf(m_preferences.choices().ownSeat().id);
}

void Commands::showGamesOf(const PlayerId& player) {
    auto* dialog = new HistoryDialog(m_host.household(), m_preferences, player, &m_window);
    connect(dialog, &QDialog::finished, this, &Commands::historyClosed);
    connect(dialog, &HistoryDialog::reviewWanted, this,
            [this](const QString& id) { leaveThen([this, id] { m_host.openFromHistory(id); }); });
}

void Commands::showChallenge() {
    const Perspective* game = m_host.perspective();
    m_coder.run(
        [finished = game != nullptr ? game->finished : nullptr](const std::stop_token&) {
            const auto challenge = finished ? challengeFrom(*finished) : std::nullopt;
            return challenge ? challenge->code() : QString();
        },
        [this](const QString& code) {
            connect(new ChallengeDialog(code, &m_window), &ChallengeDialog::taken, this,
                    [this](const Challenge& challenge) {
                        leaveThen([this, challenge] {
                            m_host.takeAs(challenge, m_preferences.choices().ownSeat());
                        });
                    });
        });
}

RuleSet Commands::rulesInForce() const {
    const Perspective* game = m_host.perspective();
    return game != nullptr ? RuleSet{game->title, game->rules()}
                           : m_preferences.choices().setup.ruleSet();
}

void Commands::printSheets() {
    const RuleSet set = rulesInForce();
    new PrintDialog(std::make_unique<Sheets>(set, m_preferences.labelsFor(set.rules),
                                             m_preferences.choices().lettersAtSide),
                    m_preferences, &m_window);
}

void Commands::learn() {
    new GuideDialog(Guide::topicOf(rulesInForce().rules), m_preferences.choices(), &m_window);
}

void Commands::showRules() {
    Dialogs::showRules(&m_window, rulesInForce());
}

void Commands::showKeys() {
    new GuideDialog(Topic::Keys, m_preferences.choices(), &m_window);
}

void Commands::showAbout() {
    Dialogs::showAbout(&m_window);
}

} // namespace seabattle
