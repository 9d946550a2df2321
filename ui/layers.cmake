# Fails the build if a folder of UI includes one that stands after it here, so there is no cycle.
cmake_minimum_required(VERSION 3.21)
set(layers
    theme text settings widgets board effects sound
    menus ending paper placing guide history house_rules meeting print puzzles chart review battle
    game start shell)

file(GLOB sources RELATIVE ${UI} ${UI}/*/*)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    list(FIND layers ${folder} own)
    if(own EQUAL -1)
        message(SEND_ERROR "Give ui/${folder} its place in ui/layers.cmake.")
    endif()
    file(STRINGS ${UI}/${source} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"([a-z_]+)/.*" "\\1")
    foreach(used IN LISTS includes)
        list(FIND layers ${used} other)
        if(other GREATER own)
            message(SEND_ERROR "ui/${source} includes ui/${used}, which stands above it.")
        endif()
    endforeach()
endforeach()
