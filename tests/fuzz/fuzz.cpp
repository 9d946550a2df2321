// libFuzzer's way in. SEABATTLE_PARSER names the parser; see ./run fuzz.

#include "fuzz/parsers.h"

#include <algorithm>

using seabattle::testing::parsers;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto* const parser = std::ranges::find_if(
        parsers, [](const auto& any) { return qgetenv("SEABATTLE_PARSER") == any.name; });
    if (parser == parsers.end())
        qFatal("SEABATTLE_PARSER names no parser");
    parser->feed(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
