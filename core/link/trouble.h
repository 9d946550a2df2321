#pragma once

#include <QCoreApplication>

namespace seabattle {

/// Why two PCs are not in touch.
struct Trouble {
    Q_DECLARE_TR_FUNCTIONS(Trouble)

public:
    enum class Kind {
        CannotListen,
        UnknownName,
        NobodyThere,
        NoAnswer,
        BrokerSilent,
        BrokerRefuses,
        NoSuchGame,
        OtherVersion,
        Taken,
        TurnedAway,
        BadMessages,
        KeptOffline,   ///< By an administrator.
        RelayForgets,  ///< It passes messages on, but keeps none.
        RelayTooSmall, ///< It limits the size of a message.
    };

    /// The cause, and what to try.
    QString advice() const;
    /// Whether waiting cannot help.
    bool isFinal() const { return kind == Kind::Taken || kind == Kind::TurnedAway; }

    Kind kind = Kind::NoAnswer;
    int version = 0; ///< Of the other side's messages, if that differs.

    friend bool operator==(const Trouble&, const Trouble&) = default;
};

} // namespace seabattle
