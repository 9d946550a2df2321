cmake_minimum_required(VERSION 3.21)
project(SeaBattle VERSION 1.0.0 LANGUAGES CXX)

option(SEABATTLE_WERROR "Treat compiler warnings as errors" $ENV{SEABATTLE_WERROR})
option(SEABATTLE_FUZZ "Build the libFuzzer program; needs Clang" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Multimedia PrintSupport LinguistTools)

if(MSVC)
    add_compile_options(/W3 /utf-8 $<$<BOOL:${SEABATTLE_WERROR}>:/WX>)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        $<$<BOOL:${SEABATTLE_WERROR}>:-Werror>)
endif()

add_subdirectory(core)
include(translations/translations.cmake)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
include(resources/package.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
