# Run with `cmake -P`. Fails if a header includes against the layers, if any but the adapters include what an engine
# may lack, or if <seedbed/seedbed.hpp> misses one.
cmake_minimum_required(VERSION 3.24)

# A folder includes only from itself and from the rows above its own.
set(layers
    "core"
    "random"
    "pipeline grammar noise geometry level"
    "verify loot sweep"
    "rooms spawn"
    "dungeon platformer terrain voronoi layers quest waves"
    "campaign world"
    "place"
    "history"
    "draw"
    "seedbed"
    "io"
    "registry")
set(adapters "^seedbed/(io|registry)")
set(for_adapters_only "^(fmt/|nlohmann/|iostream|fstream|sstream|filesystem|thread|cstdio|stdexcept|typeinfo)")

set(rank 0)
foreach(layer IN LISTS layers)
    math(EXPR rank "${rank} + 1")
    separate_arguments(layer)
    foreach(folder IN LISTS layer)
        set(rank_of_${folder} ${rank})
    endforeach()
endforeach()

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../include)
file(GLOB_RECURSE headers RELATIVE ${root} ${root}/*.hpp)
foreach(header IN LISTS headers)
    string(REGEX REPLACE "^seedbed/([a-z]+).*" "\\1" own ${header})
    if(NOT rank_of_${own})
        message(SEND_ERROR "${header}: the folder ${own} is in no layer; add it to ${CMAKE_CURRENT_LIST_FILE}")
    endif()
    file(STRINGS ${root}/${header} includes REGEX "^#include")
    list(TRANSFORM includes REPLACE "^#include .([^>\"]+).*" "\\1")
    set(includes_of_${header} ${includes})
    foreach(included IN LISTS includes)
        if(included MATCHES "^seedbed/([a-z]+)")
            if(NOT CMAKE_MATCH_1 STREQUAL own AND NOT rank_of_${CMAKE_MATCH_1} LESS rank_of_${own})
                message(SEND_ERROR "${header} includes ${included}, which is not in a layer below its own")
            endif()
        elseif(included MATCHES ${for_adapters_only} AND NOT header MATCHES ${adapters})
            message(SEND_ERROR "${header} includes ${included}, which only the adapters may use")
        endif()
    endforeach()
endforeach()

function(expect_reached umbrella)
    set(waiting ${umbrella})
    set(missed ${ARGN})
    while(waiting)
        list(POP_FRONT waiting header)
        if(NOT seen_${header})
            set(seen_${header} TRUE)
            list(REMOVE_ITEM missed ${header})
            list(APPEND waiting ${includes_of_${header}})
        endif()
    endwhile()
    if(missed)
        message(SEND_ERROR "${umbrella} does not include: ${missed}")
    endif()
endfunction()

foreach(header IN LISTS headers)
    set(members ${headers})
    if(header STREQUAL "seedbed/seedbed.hpp")
        list(FILTER members EXCLUDE REGEX ${adapters})
        expect_reached(${header} ${members})
    elseif(header MATCHES "^(seedbed/[a-z]+)\\.hpp$")
        list(FILTER members INCLUDE REGEX "^${CMAKE_MATCH_1}/")
        expect_reached(${header} ${members})
    endif()
endforeach()
