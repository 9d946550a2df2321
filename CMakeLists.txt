cmake_minimum_required(VERSION 3.21)
project(SeaBattle VERSION 1.1.0 LANGUAGES CXX)

option(SEABATTLE_WERROR "Treat compiler warnings as errors" $ENV{SEABATTLE_WERROR})
option(SEABATTLE_FUZZ "Build the libFuzzer program; needs Clang" OFF)
option(SEABATTLE_ENGINE_ONLY "Build only the rules and the engine, which need no Qt" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
# moc reads only headers, so a library need not wait for those that it links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(Threads REQUIRED)

if(MSVC)
    add_compile_options(/W3 /utf-8 $<$<BOOL:${SEABATTLE_WERROR}>:/WX>)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        $<$<BOOL:${SEABATTLE_WERROR}>:-Werror>)
endif()

# For Windows, GCC counts on which registers an inline function uses. The linker may then keep
# another file's copy of it, which uses others.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-fno-ipa-ra)
endif()

# libc++ before version 20 hides stop_token and jthread unless asked.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <thread>\nint main() { std::jthread none; }" SEABATTLE_HAS_JTHREAD)
if(NOT SEABATTLE_HAS_JTHREAD)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()

# Most of a file's compile time goes into headers, so several files are compiled as one. Names in
# anonymous namespaces must therefore differ across a library.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 42 CACHE STRING "")

if(SEABATTLE_ENGINE_ONLY)
    add_subdirectory(core/rules)
    add_subdirectory(core/engine)
    add_subdirectory(core/puzzle)
    enable_testing()
    add_subdirectory(tests/portable)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets PrintSupport Svg)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
find_package(PkgConfig REQUIRED)

add_subdirectory(core)
include(translations/translations.cmake)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
include(packaging/debian/package.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

# The project's own code uses today's headers and names, not the released ones in core/compat.
function(seabattle_use_current_names folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    list(FILTER targets EXCLUDE REGEX "^test_released")
    set_property(TARGET ${targets} PROPERTY SEABATTLE_CURRENT_NAMES ON)
    get_directory_property(inner DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(each IN LISTS inner)
        seabattle_use_current_names(${each})
    endforeach()
endfunction()
seabattle_use_current_names(${PROJECT_SOURCE_DIR})
