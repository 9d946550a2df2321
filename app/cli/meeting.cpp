#include "cli/meeting.h"

#include "cli/linked_computer.h"
#include "cli/options.h"
#include "link/network.h"
#include "link/offer_fetcher.h"
#include "record/play_json.h"
#include "record/saved_game.h"
#include "session/new_games.h"
#include "storage/autosaves.h"

#include "console.h"
#include <QCommandLineParser>
#include <QFileInfo>
#include <iostream>

namespace seabattle {

namespace {

Venue relaysIn(const QCommandLineParser& parser) {
    QStringList relays;
    for (const QString& value : parser.values("broker"))
        relays << Endpoint::read(value, Endpoint::usualBrokerPort).text();
    return Venue::atRelays(Endpoint::readRelays(relays.join(',')));
}

/// A program plays one game, and is not there for a rematch.
GameRecord forOneGame(GameRecord record) {
    LinkState link = LinkState::read(record.link);
    link.lasting = false;
    record.link = link.write();
    return record;
}

Venue venueIn(const QCommandLineParser& parser) {
    if (parser.isSet("listen") == parser.isSet("broker"))
        throw Refusal::badRequest("host needs either --listen ADDRESS:PORT or --broker HOST:PORT.");
    if (parser.isSet("broker"))
        return relaysIn(parser);
    return {Venue::Kind::Address, Endpoint::read(parser.value("listen"), Network::port())};
}

/// Waits for the host's offer. Throws a Refusal if there will be none.
GameRecord recordOfGuest(const Invitation& invitation, const Seat& own) {
    Attempt<GameRecord> joined;
    QEventLoop waiting;
    OfferFetcher fetcher(invitation);
    QObject::connect(
        &fetcher, &OfferFetcher::offered, [&](const Invitation& whole, const Offer& offer) {
            joined.value =
                linkedRecord(offer.rules, own, offer.host, LinkState::joining(whole, offer));
            waiting.quit();
        });
    QObject::connect(&fetcher, &OfferFetcher::troubled, [&](Trouble trouble) {
        const bool isNew = std::exchange(joined.problem, trouble.advice()) != trouble.advice();
        if (trouble.isFinal() || trouble.kind == Trouble::Kind::OtherVersion)
            waiting.quit();
        else if (isNew)
            tellAside(trouble.advice() + " Trying again.");
    });
    QTimer::singleShot(0, &fetcher, &OfferFetcher::start);
    waiting.exec();
    if (!joined.value)
        throw Refusal::badFile(joined.problem);
    return *joined.value;
}

/// The saved game, if it is the one that the command means. The command may name a new place.
GameRecord resumedRecord(const QString& path, const std::optional<Venue>& venue,
                         const std::optional<Invitation>& invitation) {
    GameRecord record = SavedGame::load(path);
    if (record.link.isEmpty())
        throw Refusal::badFile("This is not a game between two PCs. Give --save another file.");
    LinkState link = LinkState::read(record.link);
    if (link.side != (venue ? 0 : 1) || (invitation && !invitation->ticket.isEmpty() &&
                                         invitation->ticket != link.invitation.ticket))
        throw Refusal::badFile("This file holds another game. Give --save another file.");
    if (venue)
        link.moveTo(*venue);
    else
        link.follow(*invitation);
    record.link = link.write();
    return record;
}

} // namespace

void addMeetingOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"listen", "For host: wait for the guest here. Port 0 takes a free one.", "address:port"},
        {"broker", "For host: meet through this MQTT broker instead. Give it again for more.",
         "host:port"},
        {"level", "For host and join: the level that plays; captain if none.", "level", "captain"},
        {"save", "For host and join: keep the game in this file, and resume from it.", "file"},
        {"name", "For host and join: the name that the other side sees.", "name"},
        {"pause", "For host and join: how long a shot takes; 0 if not given.", "ms", "0"},
    });
}

int runMeeting(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    const auto venue = words.size() == 1 ? std::optional(venueIn(parser)) : std::nullopt;
    const auto invitation = venue ? std::nullopt : std::optional(Invitation::read(words.back()));
    const Rules rules = rulesOption(parser);
    const QString word = parser.value("level");
    const auto level = Field(word, "--level").word<Level>(levelWords);
    const std::chrono::milliseconds pause(numberOption(parser, "pause").number(0, 60'000));
    const QString name = parser.isSet("name")
                             ? parser.value("name")
                             : word.left(1).toUpper() + word.mid(1).replace('-', ' ');
    const Seat own{.name = shortened(name, longestName), .face = word};
    const QString path = parser.value("save");
    try {
        const auto claim = path.isEmpty() ? nullptr : Autosaves::claim(path);
        // An empty file is what a script gets when it asks for a temporary one.
        const bool resumes = QFileInfo(path).size() > 0;
        GameRecord record = resumes ? resumedRecord(path, venue, invitation)
                            : venue ? linkedRecord({{}, rules}, own, {}, LinkState::hosting(*venue))
                                    : recordOfGuest(*invitation, own);
        if (parser.isSet("seed") && !resumes)
            record.placingSeed = record.aimingSeed = numberOption(parser, "seed").seed();
        return LinkedComputer(forOneGame(record), level, path, pause).run();
    } catch (const Refusal& refusal) {
        tellAside(refusal.message);
        return 1;
    }
}

} // namespace seabattle
