# One libFuzzer program per file: tests/fuzz/study.cpp becomes fuzz_study.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_include_directories(fuzz_${name} PRIVATE ../core)
  target_link_libraries(fuzz_${name} PRIVATE mircause_study)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
