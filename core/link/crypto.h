#pragma once

#include <QByteArray>
#include <array>
#include <optional>

/// libsodium's calls, on byte arrays.
namespace seabattle::crypto {

constexpr int keySize = 32;
constexpr int signatureSize = 64;

QByteArray randomBytes(int count);
/// BLAKE2b-256, keyed if there is a key.
QByteArray hash(const QByteArray& message, const QByteArray& key = {});

/// The unkeyed hash of a text that grows, without reading all of it again.
class RunningHash {
public:
    RunningHash();

    void add(const QByteArray& more);
    QByteArray result() const;

private:
    std::array<unsigned char, 384> m_state{}; ///< libsodium's.
};

/// A random nonce, and then the secretbox.
QByteArray lock(const QByteArray& plain, const QByteArray& key);
/// Nothing unless it was locked with this key and has not been changed.
std::optional<QByteArray> unlock(const QByteArray& locked, const QByteArray& key);

bool verify(const QByteArray& signature, const QByteArray& message, const QByteArray& publicKey);

/// One player's keys. All follow from one secret, so any copy of a saved game has them all.
class Identity {
public:
    explicit Identity(QByteArray secret);

    /// Ed25519.
    const QByteArray& publicKey() const { return m_publicKey; }
    QByteArray sign(const QByteArray& message) const;
    /// The key that only these two players can work out. Nothing if theirs is not a valid key.
    std::optional<QByteArray> sharedKey(const QByteArray& theirPublicKey) const;
    /// A key for one purpose, which tells nothing about the others.
    QByteArray derive(const QByteArray& purpose) const { return hash(purpose, m_secret); }

private:
    QByteArray m_secret;
    QByteArray m_publicKey;
    QByteArray m_signingKey;
};

} // namespace seabattle::crypto
