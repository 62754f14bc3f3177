# seedbed_need(NAME) uses the system's package, or else downloads the release that is pinned here.

include_guard(GLOBAL)
include(FetchContent)

function(seedbed_pin name repository commit)
    FetchContent_Declare(${name} URL https://github.com/${repository}/archive/${commit}.tar.gz
                         DOWNLOAD_EXTRACT_TIMESTAMP OFF)
endfunction()

# By commit, since a tag can be moved.
seedbed_pin(fmt fmtlib/fmt e69e5f977d458f2650bb346dadf2ad30c5320281) # 10.2.1
seedbed_pin(nlohmann_json nlohmann/json 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03) # 3.11.3
seedbed_pin(CLI11 CLIUtils/CLI11 6c7b07a878ad834957b98d0f9ce1dbe0cb204fc9) # 2.4.2
seedbed_pin(Catch2 catchorg/Catch2 fa43b77429ba76c462b1898d6cd2f2d7a9416b14) # 3.7.1
seedbed_pin(benchmark google/benchmark a6ad7fbbdc2e14fab82bb8a6d27760d700198cbf) # 1.8.5

function(seedbed_need name)
    if(TARGET ${name}::${name}) # the game's own copy
        return()
    endif()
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
