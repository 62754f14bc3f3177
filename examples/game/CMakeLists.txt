find_package(SDL2 2.0.12 CONFIG QUIET)
if(NOT TARGET SDL2::SDL2)
    message(STATUS "SDL2 is not installed, so the game is not built")
    return()
endif()

add_executable(seedbed_game main.cpp dungeons.cpp)
set_target_properties(seedbed_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(seedbed_game PRIVATE seedbed::compiled SDL2::SDL2 seedbed_png seedbed_warnings)
