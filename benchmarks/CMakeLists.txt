set(CMAKE_POSITION_INDEPENDENT_CODE ON) # the peers link Google Benchmark, even one that is fetched
seedbed_need(benchmark)
unset(CMAKE_POSITION_INDEPENDENT_CODE)
find_package(Boost REQUIRED)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
find_package(CGAL REQUIRED)
find_path(SEEDBED_STB_DIR stb_perlin.h PATH_SUFFIXES stb REQUIRED)

# seedbed is built as a game would build it: -O2, and no -march.
add_library(benchmark_harness STATIC harness/heap.cpp harness/main.cpp harness/measure.cpp)
target_include_directories(benchmark_harness PUBLIC .)
target_compile_options(benchmark_harness PUBLIC -O2)
target_compile_definitions(benchmark_harness PUBLIC
    SEEDBED_SOURCE_DIR="${seedbed_SOURCE_DIR}" SEEDBED_COMPILER="${CMAKE_CXX_COMPILER}"
    SEEDBED_COMMAND="${seedbed_BINARY_DIR}/seedbed")
target_link_libraries(benchmark_harness PUBLIC seedbed::io seedbed::compiled seedbed_warnings benchmark::benchmark)

# The peers are built at their best. In one program the linker would keep one copy of each inline function, such as
# those of std::vector, for both sets of flags. So each peer is a shared library that is bound to its own copies.
file(GLOB peers CONFIGURE_DEPENDS peers/*.cpp)
foreach(source IN LISTS peers)
    cmake_path(GET source STEM name)
    add_library(peer_${name} SHARED ${source})
    target_include_directories(peer_${name} PRIVATE .)
    target_include_directories(peer_${name} SYSTEM PRIVATE ${SEEDBED_STB_DIR})
    target_compile_options(peer_${name} PRIVATE -O3 -march=native -fno-semantic-interposition)
    target_link_options(peer_${name} PRIVATE LINKER:-Bsymbolic-functions)
    target_link_libraries(peer_${name} PRIVATE seedbed::seedbed benchmark::benchmark Boost::headers)
    # CGAL brings -frounding-math, which would slow the other peers.
    file(STRINGS ${source} uses_cgal REGEX "^#include <CGAL/")
    if(uses_cgal)
        target_link_libraries(peer_${name} PRIVATE CGAL::CGAL)
    endif()
endforeach()

# seedbed_benchmarks holds every file. benchmark_NAME holds NAME.cpp alone, with the peers whose headers it includes.
add_executable(seedbed_benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(STRINGS ${source} its_peers REGEX "^#include \"peers/")
    list(TRANSFORM its_peers REPLACE ".*peers/(.*)\\.hpp.*" "peer_\\1")
    add_library(timings_${name} OBJECT ${source})
    target_link_libraries(timings_${name} PUBLIC benchmark_harness ${its_peers})
    target_link_libraries(seedbed_benchmarks PRIVATE timings_${name})
    add_executable(benchmark_${name} EXCLUDE_FROM_ALL)
    target_link_libraries(benchmark_${name} PRIVATE timings_${name})
endforeach()

target_link_libraries(timings_exports PUBLIC seedbed_png)
target_link_libraries(timings_interfaces PUBLIC seedbed::c $<TARGET_OBJECTS:seedbed_generators>)
add_dependencies(timings_interfaces seedbed_cli)

add_executable(random_bytes tools/random_bytes.cpp)
target_link_libraries(random_bytes PRIVATE seedbed::seedbed seedbed_warnings)
