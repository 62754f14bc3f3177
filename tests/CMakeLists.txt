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
endif()

# Only tests/fuzz/run builds this. Here it joins the units that are linted.
if(TARGET seedbed_generators)
    add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE seedbed_generators seedbed_warnings)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

add_test(NAME include_layers COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/headers/layers.cmake)
foreach(name IN ITEMS engine io_without_exceptions)
    add_test_program(${name} headers/${name}.cpp)
    target_compile_options(test_${name} PRIVATE -O0 -fno-exceptions -fno-rtti -Werror)
endforeach()

if(SEEDBED_INSTALL AND TARGET seedbed_cli)
    set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
    add_test(NAME install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
    add_test(NAME installed_command COMMAND ${prefix}/${CMAKE_INSTALL_BINDIR}/seedbed)
    add_test(NAME installed_package
             COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/package package
                     --build-generator ${CMAKE_GENERATOR} --build-options -DCMAKE_PREFIX_PATH=${prefix}
                     -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} --test-command game)
    set_tests_properties(install PROPERTIES FIXTURES_SETUP installed LABELS package)
    set_tests_properties(installed_command installed_package PROPERTIES FIXTURES_REQUIRED installed LABELS package)

    # Never built here. It puts the game among the units that are linted.
    add_library(package_game OBJECT EXCLUDE_FROM_ALL package/game.cpp)
    target_link_libraries(package_game PRIVATE seedbed::seedbed seedbed_warnings)
endif()
