add_library(seabattle_tasks STATIC fresh_seed.cpp latest_task.cpp workers.cpp)
target_include_directories(seabattle_tasks PUBLIC ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(seabattle_tasks PUBLIC Qt6::Core Threads::Threads)
target_compile_definitions(seabattle_tasks PUBLIC QT_NO_KEYWORDS)
