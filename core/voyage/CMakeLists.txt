add_library(seabattle_voyage STATIC
    judging.cpp
    missions.cpp
    setting_out.cpp
)
target_link_libraries(seabattle_voyage PUBLIC seabattle_record)
