# seedbed_add_compiled(INCLUDE_FOLDER) adds seedbed::compiled, for the source tree and for the installed package alike.
# It is built with the game's own compiler and flags, and only if something links it.

function(seedbed_add_compiled include_folder)
    add_library(seedbed_compiled STATIC EXCLUDE_FROM_ALL)
    add_library(seedbed::compiled ALIAS seedbed_compiled)
    target_link_libraries(seedbed_compiled PUBLIC seedbed::seedbed)
    target_compile_definitions(seedbed_compiled PUBLIC SEEDBED_SEPARATE)
    # What is hidden cannot be replaced at load time, so it is inlined in a shared library as it is in a program.
    set_target_properties(seedbed_compiled PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                      VISIBILITY_INLINES_HIDDEN ON)

    # One unit for each detail/ and builtin/, so that an edit rebuilds little, and a game links only what it calls.
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${include_folder} ${include_folder}/seedbed/*_impl.hpp)
    list(TRANSFORM files REPLACE "^seedbed/([a-z]+/[a-z]+)/.*" "\\1" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        set(lines ${files})
        list(FILTER lines INCLUDE REGEX "^seedbed/${folder}/")
        list(TRANSFORM lines REPLACE ".+" "#include <\\0>\n")
        list(JOIN lines "" text)
        string(REPLACE "/" "_" name ${folder})
        set(unit ${CMAKE_CURRENT_BINARY_DIR}/seedbed_units/${name}.cpp)
        file(CONFIGURE OUTPUT ${unit} CONTENT "${text}")
        target_sources(seedbed_compiled PRIVATE ${unit})
    endforeach()
endfunction()
