# A project in C alone, which has nothing but the installed package.
cmake_minimum_required(VERSION 3.24)
project(game LANGUAGES C)

find_package(seedbed REQUIRED COMPONENTS c)
find_package(Threads REQUIRED)
add_executable(game ../interface_test.c)
target_link_libraries(game PRIVATE seedbed::c)
target_link_libraries(game PRIVATE Threads::Threads)
