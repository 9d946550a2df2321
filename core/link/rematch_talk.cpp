#include "link/rematch_talk.h"

#include "link/hex_field.h"

namespace seabattle::detail {

namespace {

constexpr std::array rematchStageWords{"none", "offered", "declined", "asked", "refusing"};

} // namespace

RematchTalk RematchTalk::read(const Field& field) {
    if (!field.present())
        return {};
    return {field["stage"].word<Stage>(rematchStageWords),
            readOptionalId(field["wish"]).value_or(0),
            readOptionalId(field["friendsWish"]).value_or(-1)};
}

QJsonObject RematchTalk::write() const {
    return {{"stage", wordFor(stage, rematchStageWords)},
            {"wish", wordId},
            {"friendsWish", friendsWordId}};
}

RematchOffer RematchTalk::offer() const {
    return stage == Stage::Refusing ? RematchOffer::None : static_cast<RematchOffer>(stage);
}

std::optional<bool> RematchTalk::word() const {
    if (stage == Stage::Offered || stage == Stage::Refusing)
        return stage == Stage::Offered;
    return {};
}

bool RematchTalk::wish(bool wanted) {
    const bool asked = stage == Stage::Asked || stage == Stage::Refusing;
    if (wanted)
        stage = Stage::Offered;
    else
        stage = asked ? Stage::Refusing : Stage::None;
    return wanted && asked;
}

bool RematchTalk::hear(std::optional<bool> friends) {
    switch (stage) {
    case Stage::Offered:
        if (friends == false)
            stage = Stage::Declined;
        return friends == true;
    // An offer ends when it is declined, and then so does the refusal.
    case Stage::Refusing:
    case Stage::Asked:
        if (friends != true)
            stage = Stage::None;
        break;
    case Stage::None:
    case Stage::Declined:
        if (friends == true)
            stage = Stage::Asked;
    }
    return false;
}

bool RematchTalk::hearLasting(std::optional<bool> friends, qint64 id) {
    if (id <= friendsWordId)
        return false;
    friendsWordId = id;
    // The refusal was of an earlier offer.
    if (stage == Stage::Refusing)
        stage = Stage::None;
    return hear(friends);
}

} // namespace seabattle::detail
