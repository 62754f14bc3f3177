# seedbed_generators is the table of generators. It takes long to compile, so the command line, the C library and their
# tests all link this one object. It holds its own copy of fmt, so that the C library needs no other.

include_guard(GLOBAL)

add_library(seedbed_generators OBJECT ${CMAKE_CURRENT_LIST_DIR}/generators.cpp)
target_include_directories(seedbed_generators PUBLIC ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(seedbed_generators INTERFACE seedbed::io
                      PRIVATE seedbed::seedbed nlohmann_json::nlohmann_json fmt::fmt-header-only seedbed_warnings)
# What is hidden cannot be replaced at load time, so it is inlined as it would be in a program.
set_target_properties(seedbed_generators PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                    VISIBILITY_INLINES_HIDDEN ON)
