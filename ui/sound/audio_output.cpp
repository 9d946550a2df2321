#include "sound/audio_output.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QtMath>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace seabattle {

using namespace std::chrono_literals;

namespace {

constexpr int samplesPerSecond = 44'100;
/// 12 ms. Most of the delay before a sound is heard is this buffer.
constexpr int samplesPerBuffer = 512;
constexpr std::size_t mostSoundsAtOnce = 12;
/// The device stays open this long after a sound, since the next one often follows.
constexpr auto lingerTime = 2s;
/// A sound that a slow device has kept waiting for longer no longer belongs to its picture.
constexpr auto latestStart = 1s;

} // namespace

struct SoundClip {
    /// Empty if the file is not in the mixer's format.
    static SoundClip read(const QString& path);

    std::shared_ptr<Uint8> samples;
    Uint32 length = 0; ///< In bytes, as is `played`.
    Uint32 played = 0;
    int volume = SDL_MIX_MAXVOLUME;
    QDeadlineTimer due{latestStart};
};

SoundClip SoundClip::read(const QString& path) {
    QFile file(path);
    const QByteArray wav = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    SDL_AudioSpec format{};
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(wav.constData(), static_cast<int>(wav.size())), SDL_TRUE,
                       &format, &samples, &length) == nullptr)
        return {};
    const bool fits =
        format.freq == samplesPerSecond && format.format == AUDIO_S16LSB && format.channels == 1;
    return {{samples, SDL_FreeWAV}, fits ? length : 0};
}

/// Has the device open, on a thread of its own, only while there is something to hear. Any call
/// to a sound server can hang, so that thread shares the mixer and may be left behind.
class AudioOutput::Mixer : public std::enable_shared_from_this<Mixer> {
public:
    void add(SoundClip clip) {
        const std::scoped_lock lock(m_mutex);
        if (!m_retry.hasExpired())
            return;
        if (m_clips.size() >= mostSoundsAtOnce)
            m_clips.erase(m_clips.begin());
        m_clips.push_back(std::move(clip));
        if (!std::exchange(m_running, true))
            std::thread([self = shared_from_this()] { self->run(); }).detach();
    }

    void stop() {
        std::unique_lock lock(m_mutex);
        m_stopping = true;
        m_changed.notify_all();
        m_changed.wait_for(lock, 500ms, [this] { return !m_running; });
    }

private:
    void run() {
        std::unique_lock lock(m_mutex);
        while (!m_clips.empty() && !m_stopping) {
            lock.unlock();
            const bool played = playUntilQuiet();
            lock.lock();
            if (!played) {
                // This spares a computer with no device a try for every sound.
                m_clips.clear();
                m_retry.setRemainingTime(1s);
            }
        }
        m_running = false;
        m_changed.notify_all();
    }

    /// False if there is no device, or if it is lost.
    bool playUntilQuiet() {
        // SDL's state belongs to the whole program.
        static std::mutex library;
        const std::scoped_lock only(library);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Sea Battle");
        SDL_SetMainReady();
        const SDL_AudioSpec format{
            .freq = samplesPerSecond,
            .format = AUDIO_S16LSB,
            .channels = 1,
            .samples = samplesPerBuffer,
            .callback = [](void* self, Uint8* buffer,
                           int length) { static_cast<Mixer*>(self)->fill(buffer, length); },
            .userdata = this};
        // With no name, the device is the default one, and SDL follows it when it changes.
        const SDL_AudioDeviceID device = SDL_Init(SDL_INIT_AUDIO) == 0
                                             ? SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0)
                                             : 0;
        SDL_PauseAudioDevice(device, 0);
        const auto works = [device] {
            return SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING;
        };
        for (QDeadlineTimer quiet(lingerTime); works() && !quiet.hasExpired();) {
            std::unique_lock lock(m_mutex);
            if (m_changed.wait_for(lock, 100ms, [this] { return m_stopping; }))
                break;
            if (!m_clips.empty())
                quiet.setRemainingTime(lingerTime);
        }
        const bool worked = works();
        SDL_Quit();
        return worked;
    }

    void fill(Uint8* buffer, Uint32 length) {
        SDL_memset(buffer, 0, length);
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_clips, [](const SoundClip& clip) {
            return clip.played == clip.length || (clip.played == 0 && clip.due.hasExpired());
        });
        for (SoundClip& clip : m_clips) {
            const Uint32 part = std::min(length, clip.length - clip.played);
            SDL_MixAudioFormat(buffer, clip.samples.get() + clip.played, AUDIO_S16LSB, part,
                               clip.volume);
            clip.played += part;
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<SoundClip> m_clips;
    QDeadlineTimer m_retry;
    bool m_running = false;
    bool m_stopping = false;
};

AudioOutput::AudioOutput() : m_mixer(std::make_shared<Mixer>()) {}

AudioOutput::~AudioOutput() {
    m_mixer->stop();
}

void AudioOutput::play(const QString& wavPath, float volume) {
    SoundClip clip = SoundClip::read(wavPath);
    clip.volume = qCeil(volume * SDL_MIX_MAXVOLUME);
    if (clip.length > 0)
        m_mixer->add(std::move(clip));
}

} // namespace seabattle
