# seedbed_need(NAME) uses the system's package, or else downloads the release that is pinned here.

include_guard(GLOBAL)
include(FetchContent)

function(seedbed_pin name repository tag)
    FetchContent_Declare(${name} URL https://github.com/${repository}/archive/refs/tags/${tag}.tar.gz
                         DOWNLOAD_EXTRACT_TIMESTAMP OFF)
endfunction()

seedbed_pin(fmt fmtlib/fmt 10.2.1)
seedbed_pin(nlohmann_json nlohmann/json v3.11.3)
seedbed_pin(CLI11 CLIUtils/CLI11 v2.4.2)
seedbed_pin(Catch2 catchorg/Catch2 v3.7.1)
seedbed_pin(benchmark google/benchmark v1.8.5)

function(seedbed_need name)
    find_package(${name} ${ARGN} CONFIG QUIET GLOBAL)
    if(${name}_FOUND)
        return()
    endif()
    message(NOTICE "${name} is not installed, so its pinned release is fetched")
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that these variables override their options
    set(FMT_INSTALL ${SEEDBED_INSTALL})
    set(JSON_Install ${SEEDBED_INSTALL})
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_INSTALL OFF)
    FetchContent_MakeAvailable(${name})
    # Our warnings are for our code.
    foreach(target IN ITEMS ${name} Catch2WithMain)
        if(TARGET ${target})
            get_target_property(headers ${target} INTERFACE_INCLUDE_DIRECTORIES)
            if(headers)
                set_property(TARGET ${target} PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES ${headers})
            endif()
        endif()
    endforeach()
endfunction()
