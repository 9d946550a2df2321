#include "link/letter.h"

#include "link/hex_field.h"
#include "link/packet.h"

namespace seabattle {

namespace {

constexpr qsizetype mostHeadBytes = qsizetype{128} * 1024;

std::array<SignedLog, 2> readSignedLogs(const Field& field, QByteArray rest) {
    const std::vector<Field> entries = field.list();
    if (entries.size() != 2)
        field.refuse();
    std::array<SignedLog, 2> logs;
    for (const int side : {0, 1}) {
        const int size = entries[side]["bytes"].number(0, static_cast<int>(rest.size()));
        logs[side] = {rest.left(size),
                      readOptionalHex(entries[side]["signature"], crypto::signatureSize)};
        rest.remove(0, size);
    }
    return logs;
}

} // namespace

ChatLine ChatLine::read(const Field& field) {
    ChatLine line{field["player"].number(0, 1), static_cast<qint64>(field["id"].seed())};
    if (line.id < 0 || line.id > largestId)
        field["id"].refuse();
    if (field["phrase"].present())
        line.phrase = field["phrase"].word<Phrase>(phraseWords);
    else
        line.text = shortened(printable(field["text"].text()), longest);
    return line;
}

QJsonObject toJson(const ChatLine& line) {
    QJsonObject json{{"player", line.player}, {"id", line.id}};
    if (line.phrase)
        json["phrase"] = wordFor(*line.phrase, phraseWords);
    else
        json["text"] = line.text;
    return json;
}

Letter Letter::read(const QByteArray& text) {
    const qsizetype headSize = text.left(mostHeadBytes).indexOf('\n') + 1;
    const Field head = Field::parse(text.left(headSize));
    Letter letter{.side = head["side"].number(0, 1),
                  .round = head["round"].number(0, 1'000'000),
                  .run = readHex(head["run"], runSize),
                  .number = head["number"].number(),
                  .echo = readOptionalHex(head["echo"], runSize),
                  .digest = readHex(head["digest"], crypto::keySize),
                  .sender = readFriend(head),
                  .leaving = head["leaving"].optionalFlag()};
    if (head["rematch"].present())
        letter.rematch = head["rematch"].flag();
    for (const auto& [key, most] :
         {std::pair{"earlierChat", mostChatLinesInAll - mostChatLines}, {"chat", mostChatLines}}) {
        const std::vector<Field> lines = head[key].optionalList();
        for (const Field& line : lines) {
            letter.chat.push_back(ChatLine::read(line));
            if (letter.chat.back().player != letter.side || countOf(lines) > most)
                line.refuse();
        }
    }
    letter.chatHeard = readOptionalId(head["heard"]);
    letter.wishId = readOptionalId(head["wish"]);
    if (head["logs"].present())
        letter.logs = readSignedLogs(head["logs"], text.mid(headSize));
    else if (const Field tail = head["tail"]; tail.present())
        letter.tail = {tail["from"].number(0, Packet::mostBytes),
                       {text.mid(headSize), readHex(tail["signature"], crypto::signatureSize)}};
    letter.readsTails = head["tails"].optionalFlag();
    return letter;
}

QByteArray Letter::write() const {
    QJsonObject head{{"side", side},        {"round", round},      {"run", toHex(run)},
                     {"number", number},    {"echo", toHex(echo)}, {"digest", toHex(digest)},
                     {"name", sender.name}, {"face", sender.face}};
    if (leaving)
        head["leaving"] = true;
    if (rematch)
        head["rematch"] = *rematch;
    const auto latest = chat.end() - std::min(countOf(chat), mostChatLines);
    if (!chat.empty())
        head["chat"] = toJson(std::vector(latest, chat.end()));
    if (latest != chat.begin())
        head["earlierChat"] = toJson(std::vector(chat.begin(), latest));
    if (chatHeard)
        head["heard"] = *chatHeard;
    if (wishId)
        head["wish"] = *wishId;
    if (readsTails)
        head["tails"] = true;
    if (tail && !logs)
        head["tail"] =
            QJsonObject{{"from", tail->from}, {"signature", toHex(tail->rest.signature)}};
    if (!logs)
        return toLine(head) + (tail ? tail->rest.text : QByteArray());
    QJsonArray entries;
    for (const SignedLog& log : *logs)
        entries << QJsonObject{{"bytes", log.text.size()}, {"signature", toHex(log.signature)}};
    head["logs"] = entries;
    return toLine(head) + (*logs)[0].text + (*logs)[1].text;
}

} // namespace seabattle
