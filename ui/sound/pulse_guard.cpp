// SDL 2 crashes if PulseAudio has no default device, as when the last one is unplugged: it copies
// the missing name. This stands between the two libraries, and gives SDL an empty name instead.

#include <atomic>
#include <dlfcn.h>
#include <initializer_list>
#include <pulse/introspect.h>

// NOLINTNEXTLINE(readability-identifier-naming): It takes the place of PulseAudio's function.
pa_operation* pa_context_get_server_info(pa_context* c, pa_server_info_cb_t cb, void* userdata) {
    // SDL is the only caller, and has one callback.
    static std::atomic<pa_server_info_cb_t> asker;
    asker = cb;
    const auto answer = [](pa_context* context, const pa_server_info* given, void* data) {
        if (given == nullptr)
            return;
        pa_server_info info = *given;
        for (const char** name : {&info.default_sink_name, &info.default_source_name})
            *name = *name != nullptr ? *name : "";
        asker.load()(context, &info, data);
    };
    const auto original = reinterpret_cast<decltype(&pa_context_get_server_info)>(
        dlsym(RTLD_NEXT, "pa_context_get_server_info"));
    return original(c, answer, userdata);
}
