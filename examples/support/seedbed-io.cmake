# seedbed::io, for both the source tree and the installed package. Its libraries are needed only by what links it.

function(seedbed_set_up_io target)
    target_link_libraries(${target} INTERFACE seedbed::seedbed fmt::fmt nlohmann_json::nlohmann_json)
    # The table of generators has more sections than a plain object file holds on Windows.
    target_compile_options(${target} INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/bigobj>
                           $<$<AND:$<PLATFORM_ID:Windows>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:-Wa,-mbig-obj>)
endfunction()

# The game's own copies come first.
function(seedbed_find_io_libraries)
    if(NOT TARGET fmt::fmt)
        find_package(fmt 9 CONFIG QUIET)
    endif()
    if(NOT TARGET nlohmann_json::nlohmann_json)
        find_package(nlohmann_json 3.11 CONFIG QUIET)
    endif()
endfunction()
