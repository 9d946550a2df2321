add_subdirectory(rules)
add_subdirectory(record)
add_subdirectory(engine)
add_subdirectory(puzzle)
add_subdirectory(voyage)
add_subdirectory(tasks)
add_subdirectory(storage)
add_subdirectory(link)
add_subdirectory(session)
add_subdirectory(compat)

# Reading these takes longer than compiling much of the code that uses them.
target_precompile_headers(seabattle_record PRIVATE
    <algorithm> <chrono> <functional> <map> <ranges> <thread> <variant> <QCoreApplication> <QDateTime>
    <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QTimer>)
foreach(library link session storage voyage)
    target_precompile_headers(seabattle_${library} REUSE_FROM seabattle_record)
endforeach()

# These spend their time in Qt and on the disk, and build sooner when barely optimised.
if(NOT MSVC)
    foreach(library link record session storage tasks voyage)
        target_compile_options(seabattle_${library} PRIVATE $<IF:$<CONFIG:Debug>,-O0,-O1>)
    endforeach()
endif()
