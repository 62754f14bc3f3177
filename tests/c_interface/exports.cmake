# Run with `cmake -DNM=... -DLIBRARY=... -P`. Fails unless the library exports exactly what its header declares.

file(READ ${CMAKE_CURRENT_LIST_DIR}/../../include/seedbed/seedbed.h header)
string(REGEX MATCHALL "\nSEEDBED_API [^(]+" declared "${header}")
list(TRANSFORM declared REPLACE ".* " "")
list(SORT declared)

execute_process(COMMAND ${NM} --dynamic --defined-only ${LIBRARY} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" exported "${symbols}")
list(TRANSFORM exported REPLACE ".* " "")
list(SORT exported)

if(NOT declared OR NOT exported STREQUAL declared)
    message(FATAL_ERROR "The header declares ${declared}\nThe library exports ${exported}")
endif()
