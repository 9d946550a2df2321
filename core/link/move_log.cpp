#include "link/move_log.h"

#include "link/hex_field.h"
#include "record/play_json.h"

namespace seabattle {

namespace {

Seal readSeal(const Field& entry, const char* key) {
    return {readHex(entry[key], crypto::keySize),
            entry["locked"].present() ? readHex(entry["locked"]) : QByteArray()};
}

std::vector<Secret> readOpening(const Field& field) {
    std::vector<Secret> secrets;
    for (const Field& item : field.list())
        secrets.push_back({item["text"].text().toUtf8(), readHex(item["salt"], crypto::keySize)});
    return secrets;
}

} // namespace

QByteArray Secret::sealBy(int side) const {
    return crypto::hash(QByteArray::number(side) + text, salt);
}

void MoveLog::append(const QByteArray& lines) {
    if (lines.isEmpty())
        return;
    // A saved game holds the log as a string, which must give back the very bytes that were signed.
    if (!lines.endsWith('\n') || m_text.size() + lines.size() > mostBytes ||
        QString::fromUtf8(lines).toUtf8() != lines)
        Field({}, "log").refuse();
    for (const QByteArray& line : lines.chopped(1).split('\n'))
        read(Field::parse(line));
    m_text += lines;
    m_hash.add(lines);
}

void MoveLog::read(const Field& entry) {
    const auto require = [&](bool inPlace) {
        if (!inPlace)
            Field(entry.value(), "log").refuse();
    };
    require(!done);
    if (seals.empty()) {
        seals.push_back(readSeal(entry, "fleet"));
        coinSeal = readHex(entry["lot"], crypto::keySize);
        if (entry["first"].present())
            first = entry["first"].number(0, 1);
    } else if (coin.isEmpty()) {
        coin = readHex(entry["coin"], crypto::keySize);
    } else if (opening) {
        require(done = entry["done"].flag());
    } else if (entry["open"].present()) {
        opening = readOpening(entry["open"]);
    } else if (entry["stop"].present()) {
        require(!stop);
        stop = Stop{entry["stop"].number(0, 1'000'000)};
        if (entry["impossible"].present())
            stop->impossible = entry["impossible"].number(0, 1'000'000);
    } else if (entry["flight"].present()) {
        require(!stop);
        seals.push_back(readSeal(entry, "flight"));
        moves.push_back({m_side, MoveKind::Relocate});
    } else {
        const Move& move = moves.emplace_back(readMove(entry, m_rules));
        require(!stop && move.player == m_side && move.kind != MoveKind::Relocate &&
                move.kind != MoveKind::Resign);
    }
}

void MoveLog::addFleet(const Seal& seal, const QByteArray& coinsSeal,
                       std::optional<int> firstToFire) {
    QJsonObject json{
        {"fleet", toHex(seal.hash)}, {"locked", toHex(seal.locked)}, {"lot", toHex(coinsSeal)}};
    if (firstToFire)
        json["first"] = *firstToFire;
    append(toLine(json));
}

void MoveLog::addCoin(const QByteArray& revealed) {
    append(toLine({{"coin", toHex(revealed)}}));
}

void MoveLog::addMove(const Move& move) {
    append(toLine(toJson(move)));
}

void MoveLog::addFlight(const Seal& seal) {
    append(toLine({{"flight", toHex(seal.hash)}, {"locked", toHex(seal.locked)}}));
}

void MoveLog::addStop(const Stop& entry) {
    QJsonObject json{{"stop", entry.after}};
    if (entry.impossible)
        json["impossible"] = *entry.impossible;
    append(toLine(json));
}

void MoveLog::addOpening(const std::vector<Secret>& secrets) {
    QJsonArray list;
    for (const Secret& secret : secrets)
        list << QJsonObject{{"text", QString::fromUtf8(secret.text)}, {"salt", toHex(secret.salt)}};
    append(toLine({{"open", list}}));
}

void MoveLog::addDone() {
    append(toLine({{"done", true}}));
}

} // namespace seabattle
