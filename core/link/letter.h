#pragma once

#include "record/game_record.h"

namespace seabattle {

/// What a player can say with one click. Each arrives in the reader's language.
enum class Phrase { Hello, GoodLuck, GoodShot, Oops, YourTurn, OneMoment, Thanks, GoodGame, Bye };
inline constexpr auto phraseWords =
    std::array{"hello",      "good-luck", "good-shot", "oops", "your-turn",
               "one-moment", "thanks",    "good-game", "bye"};

struct ChatLine {
    static constexpr int longest = 200;

    static ChatLine read(const Field& field);

    int player = 0;
    qint64 id = 0; ///< Greater than those of the player's earlier lines.
    std::optional<Phrase> phrase;
    QString text; ///< Plain text, if it is no phrase.

    friend bool operator==(const ChatLine&, const ChatLine&) = default;
};

QJsonObject toJson(const ChatLine& line);

/// A log's text with its author's signature, so that the other player can hand it back unchanged.
struct SignedLog {
    QByteArray text;
    QByteArray signature;

    friend bool operator==(const SignedLog&, const SignedLog&) = default;
};

/// The latest lines of a log, for a reader who has all before them.
struct LogTail {
    int from = 0;   ///< The log's bytes before it.
    SignedLog rest; ///< The signature is on the hash of the whole log.

    friend bool operator==(const LogTail&, const LogTail&) = default;
};

/// What one player tells the other. A full letter holds the whole game so far, so a letter that is
/// lost, late or repeated does no harm.
struct Letter {
    static constexpr int runSize = 16;
    static constexpr int mostChatLines = 10; ///< In the field that every program reads.
    static constexpr int mostChatLinesInAll = 100;

    /// Throws a Refusal.
    static Letter read(const QByteArray& text);
    QByteArray write() const;

    int side = 0;      ///< The sender: 0 for the host.
    int round = 0;     ///< How many rematches came before this game.
    QByteArray run;    ///< Random, and new for each connection.
    int number = 0;    ///< Counts the letters of a run.
    QByteArray echo;   ///< The reader's run, which proves that this letter is new.
    QByteArray digest; ///< Of both logs, as the sender has them.
    Seat sender;
    bool leaving = false;
    std::optional<bool> rematch;
    std::vector<ChatLine> chat;                   ///< The sender's, oldest first.
    std::optional<std::array<SignedLog, 2>> logs; ///< Only in a full letter.
    bool readsTails = false;
    std::optional<LogTail> tail;     ///< Of the sender's log, in a letter that is not full.
    std::optional<qint64> chatHeard; ///< The id of the reader's latest line that has come, or -1.
    /// Given if `rematch` holds while the sender is away. It grows whenever that word changes.
    std::optional<qint64> wishId;

    friend bool operator==(const Letter&, const Letter&) = default;
};

} // namespace seabattle
