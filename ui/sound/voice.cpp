#include "sound/voice.h"

#ifdef SEABATTLE_SPEECH
#include <atomic>
#include <libspeechd.h>
#endif

namespace seabattle {

#ifdef SEABATTLE_SPEECH

struct Voice::Server {
    explicit Server(Voice& voice)
        : connection(spd_open("Sea Battle", "calls", nullptr, SPD_MODE_THREADED)) {
        if (connection == nullptr)
            return;
        listener = &voice;
        connection->callback_end =
            connection->callback_cancel = [](size_t, size_t, SPDNotificationType) {
                if (Voice* waiting = listener)
                    QMetaObject::invokeMethod(waiting, [waiting] {
                        waiting->m_speaking = false;
                        waiting->sayNext();
                    });
            };
        spd_set_notification_on(connection, SPD_END);
        spd_set_notification_on(connection, SPD_CANCEL);
    }

    ~Server() {
        if (connection != nullptr) {
            listener = nullptr;
            spd_close(connection);
        }
    }

    /// Tries the synthesiser in use, and then the others.
    bool speak(const QLocale& wanted) const {
        if (connection == nullptr)
            return false;
        bool found = speakWithThisOne(wanted);
        if (char** names = found ? nullptr : spd_list_modules(connection)) {
            for (char** name = names; *name != nullptr && !found; ++name)
                found = spd_set_output_module(connection, *name) == 0 && speakWithThisOne(wanted);
            free_spd_modules(names);
        }
        return found;
    }

    bool speakWithThisOne(const QLocale& wanted) const {
        QStringList tags; // Such as "en-US" and "ru".
        if (SPDVoice** voices = spd_list_synthesis_voices(connection)) {
            for (SPDVoice** voice = voices; *voice != nullptr; ++voice)
                tags << (*voice)->language;
            free_spd_voices(voices);
        }
        const QString language = QLocale::languageToCode(wanted.language());
        tags.removeIf([&](const QString& tag) { return tag.section('-', 0, 0) != language; });
        for (const QLocale& place : {QLocale::system(), wanted}) {
            if (const QString tag = language + '-' + QLocale::territoryToCode(place.territory());
                place.language() == wanted.language() && tags.contains(tag, Qt::CaseInsensitive))
                return spd_set_language(connection, qPrintable(tag)) == 0;
        }
        return !tags.isEmpty() && spd_set_language(connection, qPrintable(language)) == 0;
    }

    bool say(const QString& words) const {
        return spd_say(connection, SPD_MESSAGE, qUtf8Printable(words)) != -1;
    }

    /// The library's callbacks carry no pointer of ours.
    static inline std::atomic<Voice*> listener;
    SPDConnection* connection;
};

#else

struct Voice::Server {
    explicit Server(Voice& /*voice*/) {}
    static bool speak(const QLocale& /*wanted*/) { return false; }
    static bool say(const QString& /*words*/) { return false; }
};

#endif

void Voice::choose(const QLocale& wanted) {
    hush();
    // A server that was missing, or has been restarted, is found by connecting anew.
    m_server.reset();
    m_server = std::make_shared<Server>(*this);
    m_speaking = false;
    m_found = m_server->speak(wanted);
    Q_EMIT chosen(m_found);
}

void Voice::say(const QString& words) {
    constexpr int mostWaiting = 4;
    if (!m_found)
        return;
    m_queue = m_queue.mid(m_queue.size() >= mostWaiting ? 1 : 0) << words;
    sayNext();
}

void Voice::sayNext() {
    if (!m_queue.isEmpty() && !m_speaking)
        m_speaking = m_server->say(std::exchange(m_queue, {}).join(' '));
}

} // namespace seabattle
