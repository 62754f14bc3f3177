# Finds what seedbed::io links, for both the source tree and the installed package. The game's own copies come first.
# Only a target that links seedbed::io fails without them.
function(seedbed_find_io_libraries)
    if(NOT TARGET fmt::fmt)
        find_package(fmt 9 CONFIG QUIET)
    endif()
    if(NOT TARGET nlohmann_json::nlohmann_json)
        find_package(nlohmann_json 3.11 CONFIG QUIET)
    endif()
endfunction()
