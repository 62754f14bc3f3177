# The installed package. seedbed::seedbed needs nothing else. seedbed::io is there if fmt and nlohmann_json are found;
# to insist on it, write find_package(seedbed REQUIRED COMPONENTS io).

include(${CMAKE_CURRENT_LIST_DIR}/seedbed-targets.cmake)

find_package(fmt 9 CONFIG QUIET)
find_package(nlohmann_json 3.11 CONFIG QUIET)
if(fmt_FOUND AND nlohmann_json_FOUND AND NOT TARGET seedbed::io)
    add_library(seedbed::io INTERFACE IMPORTED)
    target_link_libraries(seedbed::io INTERFACE seedbed::seedbed fmt::fmt nlohmann_json::nlohmann_json)
endif()

foreach(seedbed_component IN LISTS seedbed_FIND_COMPONENTS)
    if(seedbed_FIND_REQUIRED_${seedbed_component} AND NOT TARGET seedbed::${seedbed_component})
        set(seedbed_FOUND FALSE)
        set(seedbed_NOT_FOUND_MESSAGE
            "seedbed::${seedbed_component} is missing. The one component is io, which needs fmt 9 and nlohmann_json 3.11.")
    endif()
endforeach()
