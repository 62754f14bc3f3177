seedbed_need(Catch2)

# Each folder here mirrors one of include/seedbed/, and builds as one unit into one program, test_FOLDER.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(test_${folder} ${sources})
    set_target_properties(test_${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(test_${folder} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(test_${folder} PRIVATE seedbed::io seedbed_warnings Catch2::Catch2WithMain)
    add_test(NAME ${folder} COMMAND test_${folder})
endforeach()
