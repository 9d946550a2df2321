#include "support/loopback.h"
#include "support/tour.h"

namespace seabattle::testing {

void tourOfFarAway(WindowDriver& driver, const Visit& take) {
    Broker broker;
    broker.kill();
    driver.key(Qt::Key_F2);
    driver.click("classic");
    driver.click("friends");
    waitFor([&] { return driver.find("chooseSalvo") != nullptr; });
    take("no-friends");
    driver.click("relayOptions");
    driver.fill("ownRelay", broker.place().text());
    take("relay-options");
    driver.click("keepOptions");
    driver.meet("joinFar");
    take("join-far");
    driver.click("close");
    driver.meet("inviteFar");
    take("relay-notice");
    driver.click("makeInvitation");
    waitFor([&] { return !driver.text("trouble").isEmpty(); });
    take("no-relay");
    broker.start();
    waitFor([&] { return driver.find("code") != nullptr; });
    take("invitation");
    driver.click("close");
    driver.click("ready");
    Pc granny("Տատիկ");
    if (granny.join(Invitation::read(driver.game().link->invitation)))
        qFatal("the guest got no offer");
    granny.host().link()->say(Phrase::YourTurn, {});
    driver.key(Qt::Key_F2);
    waitFor([&] {
        granny.decide();
        return driver.find("friendsGame0Play") != nullptr && driver.find("chooseSalvo") != nullptr;
    });
    take("friends");
    granny.restart();
    driver.click("friendsGame0");
    waitFor([&] { return driver.game().decision.has_value(); });
    driver.clickOn(1, "E5");
    waitFor([&] { return !driver.game().link->unsent; });
    take("move-sent");
    driver.click("endWithFriend");
    take("put-away");
    driver.key(Qt::Key_Escape);
    granny.host().resume(granny.unfinished().front().path);
    waitFor([&] { return granny.link().presence == Presence::Here && driver.game().mayResign(); });
    granny.host().commands()->resign(1);
    waitFor([&] { return driver.game().over() && granny.game().over(); });
    granny.restart();
    driver.key(Qt::Key_F2);
    waitFor([&] { return driver.find("friendsGame0Again") != nullptr; });
    take("friend-remembered");
    driver.click("friendsGame0");
    take("far-away-end");
    driver.click("endWithFriend");
    driver.click("agree");
}

void tourOfMeetings(WindowDriver& driver, const Visit& take) {
    const auto meet = [&](const char* way) {
        driver.key(Qt::Key_F2);
        driver.meet(way);
    };
    const auto link = [&] { return *driver.game().link; };
    meet("byVoice");
    take("voice");
    driver.click("first1");
    driver.click("startByVoice");
    driver.click("ready");
    take("voice-called");
    driver.clickOn(0, "C3");
    take("voice-say");

    Pc granny("Տատիկ");
    granny.invite({}, {});
    meet("joinNearby");
    waitFor([&] { return driver.text("progress").isEmpty(); });
    take("join");
    driver.click("join");
    waitFor([&] { return driver.find("acceptOffer") != nullptr; });
    take("offer");
    driver.click("acceptOffer");
    take("knocking");
    driver.click("close");
    granny.close();
    meet("inviteNearby");
    take("waiting");
    if (granny.join(Invitation::read(link().invitation)))
        qFatal("the guest got no offer");
    waitFor([&] { return driver.find("yes") != nullptr; });
    take("knock");
    driver.click("yes");
    driver.click("ready");
    waitFor([&] {
        granny.decide();
        if (driver.game().decision && driver.view().turns.size() < 30)
            driver.host().commands()->play(decide(driver.view(), Level::Mate, 1));
        return driver.game().decision.has_value();
    });
    granny.host().link()->say(Phrase::GoodShot, {});
    waitFor([&] { return driver.find("said") != nullptr; });
    take("two-pcs");
    driver.click("chat");
    take("chat");
    driver.click("close");
    const QByteArray saved = granny.close();
    waitFor([&] { return link().presence == Presence::Left; });
    take("friend-left");
    driver.key(Qt::Key_F9);
    driver.click("agree");
    take("unopened");
    granny.open(saved);
    waitFor([&] { return granny.game().over() && driver.game().mayRematch(); });
    take("verified");
    granny.host().rematch();
    waitFor([&] { return driver.find("yes") != nullptr; });
    take("rematch");
    driver.click("close");
    driver.key(Qt::Key_F2);
    driver.click("battle");
    driver.click("opponent3");
}

} // namespace seabattle::testing
