find_package(Catch2 3 REQUIRED)

# One program per folder of core/: tests/core/scoring/*.cpp becomes test_scoring.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH job)
  if(NOT TARGET test_${job})
    add_executable(test_${job})
    target_compile_options(test_${job} PRIVATE -O0)
    target_include_directories(test_${job} PRIVATE .)
    target_link_libraries(test_${job} PRIVATE mircause_${job} Catch2::Catch2WithMain)
  endif()
  target_sources(test_${job} PRIVATE ${source})
endforeach()
