#pragma once

#include "rules/fleet.h"
#include "rules/move.h"

#include <QCoreApplication>
#include <QString>

#include <exception>

namespace seabattle {

/// Why a request or a file was refused: a protocol code, and a sentence in the current language.
class Refusal : public std::exception {
    Q_DECLARE_TR_FUNCTIONS(Refusal)

public:
    Refusal(QString errorCode, QString sentence)
        : code(std::move(errorCode)), message(std::move(sentence)) {}

    static Refusal badRequest(const QString& sentence) { return {"bad-request", sentence}; }
    static Refusal badRules(const QString& sentence) { return {"bad-rules", sentence}; }
    static Refusal badFile(const QString& sentence) { return {"bad-file", sentence}; }
    static Refusal of(RulesError error);
    static Refusal of(FleetError error, int player);
    static Refusal of(MoveError error, int index);
    static Refusal ofBentTorpedo(int index);

    const char* what() const noexcept override { return "refused input"; }

    QString code;
    QString message;
    std::optional<int> fleet;
    std::optional<int> move;
};

/// Runs `action`, and returns the sentence of the Refusal that it throws, or nothing.
template <typename Action>
QString problemOf(const Action& action) {
    try {
        action();
        return {};
    } catch (const Refusal& refusal) {
        return refusal.message;
    }
}

/// A value, or the sentence that says why there is none. Unlike a Refusal, it can cross threads.
template <typename Value>
struct Attempt {
    template <typename Make>
    static Attempt of(const Make& make) {
        Attempt attempt;
        attempt.problem = problemOf([&] { attempt.value = make(); });
        return attempt;
    }

    std::optional<Value> value;
    QString problem;
};

} // namespace seabattle
