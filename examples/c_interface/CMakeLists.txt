# The shared library behind <seedbed/seedbed.h>. It needs neither Cairo nor CLI11.

include(../cli/generators.cmake)

add_library(seedbed_c SHARED interface.cpp $<TARGET_OBJECTS:seedbed_generators>)
add_library(seedbed::c ALIAS seedbed_c)
target_include_directories(seedbed_c PRIVATE ../cli INTERFACE $<BUILD_INTERFACE:${seedbed_SOURCE_DIR}/include>
                                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(seedbed_c PRIVATE seedbed::compiled nlohmann_json::nlohmann_json fmt::fmt-header-only seedbed_warnings)
set_target_properties(seedbed_c PROPERTIES EXPORT_NAME c DEFINE_SYMBOL SEEDBED_C_EXPORTS CXX_VISIBILITY_PRESET hidden
                                           VISIBILITY_INLINES_HIDDEN ON LIBRARY_OUTPUT_DIRECTORY ${seedbed_BINARY_DIR})

# The standard library's templates stay visible whatever the preset, and would be shared with the engine's own.
if(APPLE)
    target_link_options(seedbed_c PRIVATE LINKER:-exported_symbol,_seedbed_*)
elseif(UNIX)
    target_link_options(seedbed_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

if(SEEDBED_INSTALL)
    # Optional, so that a build of the command line alone can be installed.
    install(TARGETS seedbed_c EXPORT seedbed-c-targets OPTIONAL)
    install(EXPORT seedbed-c-targets NAMESPACE seedbed:: DESTINATION ${CMAKE_INSTALL_DATADIR}/cmake/seedbed)
    install(FILES Seedbed.cs DESTINATION ${CMAKE_INSTALL_DATADIR}/seedbed)
endif()
