#include "link/crypto.h"

#include <QtGlobal>
#include <bit>
#include <sodium.h>

namespace seabattle::crypto {

namespace {

constexpr qsizetype nonceSize = crypto_secretbox_NONCEBYTES;
constexpr qsizetype lockOverhead = nonceSize + crypto_secretbox_MACBYTES;

const unsigned char* in(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

unsigned char* out(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started)
        qFatal("libsodium could not start");
}

/// Room for a result.
QByteArray blank(qsizetype size) {
    startSodium();
    return {size, '\0'};
}

} // namespace

QByteArray randomBytes(int count) {
    QByteArray bytes = blank(count);
    randombytes_buf(bytes.data(), count);
    return bytes;
}

QByteArray hash(const QByteArray& message, const QByteArray& key) {
    QByteArray digest = blank(keySize);
    crypto_generichash(out(digest), keySize, in(message), message.size(), in(key), key.size());
    return digest;
}

RunningHash::RunningHash() {
    startSodium();
    crypto_generichash_state state{};
    crypto_generichash_init(&state, nullptr, 0, keySize);
    m_state = std::bit_cast<decltype(m_state)>(state);
}

void RunningHash::add(const QByteArray& more) {
    auto state = std::bit_cast<crypto_generichash_state>(m_state);
    crypto_generichash_update(&state, in(more), more.size());
    m_state = std::bit_cast<decltype(m_state)>(state);
}

QByteArray RunningHash::result() const {
    auto state = std::bit_cast<crypto_generichash_state>(m_state);
    QByteArray digest = blank(keySize);
    crypto_generichash_final(&state, out(digest), keySize);
    return digest;
}

QByteArray lock(const QByteArray& plain, const QByteArray& key) {
    const QByteArray nonce = randomBytes(nonceSize);
    QByteArray box = blank(plain.size() + crypto_secretbox_MACBYTES);
    crypto_secretbox_easy(out(box), in(plain), plain.size(), in(nonce), in(key));
    return nonce + box;
}

std::optional<QByteArray> unlock(const QByteArray& locked, const QByteArray& key) {
    if (locked.size() < lockOverhead || key.size() != keySize)
        return {};
    QByteArray plain = blank(locked.size() - lockOverhead);
    if (crypto_secretbox_open_easy(out(plain), in(locked) + nonceSize, locked.size() - nonceSize,
                                   in(locked), in(key)) != 0)
        return {};
    return plain;
}

bool verify(const QByteArray& signature, const QByteArray& message, const QByteArray& publicKey) {
    startSodium();
    return signature.size() == signatureSize && publicKey.size() == keySize &&
           crypto_sign_verify_detached(in(signature), in(message), message.size(), in(publicKey)) ==
               0;
}

Identity::Identity(QByteArray secret)
    : m_secret(std::move(secret)),
      m_publicKey(blank(keySize)),
      m_signingKey(blank(crypto_sign_SECRETKEYBYTES)) {
    crypto_sign_seed_keypair(out(m_publicKey), out(m_signingKey), in(derive("identity")));
}

QByteArray Identity::sign(const QByteArray& message) const {
    QByteArray signature = blank(signatureSize);
    crypto_sign_detached(out(signature), nullptr, in(message), message.size(), in(m_signingKey));
    return signature;
}

std::optional<QByteArray> Identity::sharedKey(const QByteArray& theirPublicKey) const {
    QByteArray theirs = blank(keySize);
    QByteArray mine = blank(keySize);
    QByteArray shared = blank(keySize);
    if (theirPublicKey.size() != keySize ||
        crypto_sign_ed25519_pk_to_curve25519(out(theirs), in(theirPublicKey)) != 0 ||
        crypto_sign_ed25519_sk_to_curve25519(out(mine), in(m_signingKey)) != 0 ||
        crypto_box_beforenm(out(shared), in(theirs), in(mine)) != 0)
        return {};
    return shared;
}

} // namespace seabattle::crypto
