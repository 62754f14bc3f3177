# A game that uses the installed package.
cmake_minimum_required(VERSION 3.24)
project(game LANGUAGES CXX)

find_package(seedbed 0.1 REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE seedbed::seedbed)
