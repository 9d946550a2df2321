add_library(seabattle_protocol STATIC cli/protocol.cpp cli/reviewing.cpp)
target_include_directories(seabattle_protocol PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(seabattle_protocol PUBLIC seabattle_engine seabattle_record)

add_executable(seabattle-cli
    cli/linked_computer.cpp cli/main.cpp cli/measuring.cpp cli/meeting.cpp cli/options.cpp
    cli/voyaging.cpp console.cpp)
target_link_libraries(seabattle-cli PRIVATE seabattle_protocol seabattle_session)

add_executable(seabattle WIN32 console.cpp desktop/main.cpp desktop/printing.cpp)
target_include_directories(seabattle PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(seabattle PRIVATE seabattle_ui)
if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    target_sources(seabattle PRIVATE desktop/desktop_portal.cpp)
    target_link_libraries(seabattle PRIVATE Qt6::DBus)
    target_compile_definitions(seabattle PRIVATE SEABATTLE_PORTAL)
    set_target_properties(seabattle PROPERTIES AUTOMOC ON)
endif()

# The work is done in the core, and these build sooner when barely optimised.
if(NOT MSVC)
    foreach(target seabattle seabattle-cli seabattle_protocol)
        target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Debug>,-O0,-O1>)
    endforeach()
endif()

if(WIN32)
    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in program.rc)
    foreach(program seabattle seabattle-cli)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
    endforeach()
endif()

include(GNUInstallDirs)
install(TARGETS seabattle seabattle-cli)

