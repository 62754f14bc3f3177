seedbed_need(Catch2)

function(add_test_program name)
    add_executable(test_${name} ${ARGN})
    target_include_directories(test_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(test_${name} PRIVATE seedbed::io seedbed_warnings)
    add_test(NAME ${name} COMMAND test_${name})
endfunction()

# The folders here mirror those of include/seedbed/. Compiling takes far longer than running, so they are built as a
# few large units, which read each header once, and with little optimisation. The seed catalogs test optimised code.
function(add_test_unit name)
    list(TRANSFORM ARGN APPEND /*_test.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_test_program(${name} ${sources})
    set_target_properties(test_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(test_${name} PRIVATE Catch2::Catch2WithMain)
    target_compile_options(test_${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Og -UNDEBUG>)
endfunction()

set(parts core random pipeline grammar noise geometry level verify loot rooms spawn io quest terrain voronoi layers waves)
file(GLOB generators CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM generators REPLACE "/.*" "")
list(REMOVE_DUPLICATES generators)
list(REMOVE_ITEM generators ${parts} cli)
add_test_unit(parts ${parts})
add_test_unit(generators ${generators})
if(TARGET seedbed_cli)
    add_test_unit(cli cli)

    # The manual's commands run first, since its C++ may read the files that they make.
    file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
    add_custom_command(OUTPUT snippets.cpp DEPENDS docs/snippets.cmake ${pages}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=snippets.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/docs/snippets.cmake)
    add_custom_target(snippets DEPENDS snippets.cpp)
    add_dependencies(test_generators snippets)
    target_compile_definitions(test_generators PRIVATE SEEDBED_SNIPPETS="${CMAKE_CURRENT_BINARY_DIR}/snippets.cpp")
    add_test(NAME docs_commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/commands $<TARGET_FILE:seedbed_cli> pages)
    set_tests_properties(docs_commands PROPERTIES FIXTURES_SETUP pages)
    set_tests_properties(generators PROPERTIES FIXTURES_REQUIRED pages)
endif()

if(TARGET test_cli)
    add_dependencies(test_cli seedbed_cli)
    target_link_libraries(test_cli PRIVATE seedbed_generators)
    target_compile_definitions(test_cli PRIVATE SEEDBED_COMMAND="$<TARGET_FILE:seedbed_cli>")
    target_compile_options(test_cli PRIVATE -O0)
    include(cli/outside.cmake)
endif()

add_test(NAME docs_text COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/text)

if(TARGET seedbed_c)
    add_subdirectory(c_interface)
    find_program(path_of_mcs mcs)
    add_test(NAME docs_bindings COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/bindings $<TARGET_FILE_DIR:seedbed_c>)
    set_tests_properties(docs_bindings PROPERTIES LABELS package DISABLED $<NOT:$<BOOL:${path_of_mcs}>>)
endif()

# Only tests/fuzz/run builds this.
if(TARGET seedbed_generators)
    add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE seedbed_generators seedbed_warnings)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# In Release this is the test of optimised code, with the command line's own objects. Other builds run a few seeds.
if(TARGET seedbed_generators)
    add_executable(test_seeds seeds/main.cpp seeds/parts.cpp seeds/variations.cpp)
    set_target_properties(test_seeds PROPERTIES UNITY_BUILD ON)
    target_link_libraries(test_seeds PRIVATE seedbed_generators seedbed_warnings)
    add_test(NAME seeds COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/seeds/compare ${CMAKE_CURRENT_BINARY_DIR}/catalogs
                                $<TARGET_FILE:test_seeds> $<$<NOT:$<CONFIG:Release>>:--few> COMMAND_EXPAND_LISTS)
endif()

add_test(NAME include_layers COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/headers/layers.cmake)
foreach(name IN ITEMS engine io_without_exceptions)
    add_test_program(${name} headers/${name}.cpp)
    target_compile_options(test_${name} PRIVATE -O0 -fno-exceptions -fno-rtti -Werror)
endforeach()
find_path(x11_headers X11/Xlib.h)
if(x11_headers)
    target_include_directories(test_engine SYSTEM PRIVATE ${x11_headers})
    target_compile_definitions(test_engine PRIVATE WITH_X11)
else()
    message(NOTICE "X11's headers are not installed, so the engine test goes without them")
endif()

if(SEEDBED_INSTALL AND TARGET seedbed_cli)
    foreach(way IN ITEMS install cpack fetch subdirectory copy)
        add_test(NAME package_${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check ${PROJECT_BINARY_DIR} ${way})
        set_tests_properties(package_${way} PROPERTIES LABELS package ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
    endforeach()
endif()
