include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
# Header-only, and needed only to build the library and to use pipeline/ and api/.
find_path(BOOST_HEADERS boost/pfr.hpp REQUIRED)
find_path(FAST_FLOAT_HEADERS fast_float/fast_float.h REQUIRED)
find_path(XXHASH_HEADERS xxhash.h REQUIRED)

add_library(mircause_headers INTERFACE)
target_compile_features(mircause_headers INTERFACE cxx_std_20)
target_link_libraries(mircause_headers INTERFACE Eigen3::Eigen nlohmann_json::nlohmann_json)
target_include_directories(mircause_headers INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/mircause>)
target_include_directories(mircause_headers SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${BOOST_HEADERS};${FAST_FLOAT_HEADERS};${XXHASH_HEADERS}>")

# One library per folder, with the folders that it may call. mircause::core is all of them.
add_library(mircause_core INTERFACE)
add_library(mircause::core ALIAS mircause_core)
set_target_properties(mircause_core PROPERTIES EXPORT_NAME core)
install(TARGETS mircause_headers mircause_core EXPORT mircause)

function(add_job job)
  cmake_parse_arguments(JOB "SMALL" "" "" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${job}/*.cpp)
  if(NOT sources)
    add_library(mircause_${job} INTERFACE)
  else()
    add_library(mircause_${job} STATIC ${sources})
    target_link_libraries(mircause_${job} PRIVATE mircause_headers ${JOB_UNPARSED_ARGUMENTS})
    target_compile_definitions(mircause_${job} PRIVATE MIRCAUSE_VERSION="${PROJECT_VERSION}")
    if(JOB_SMALL)
      # Glue with no hot loop: small in the page, and quick to compile for the tests.
      target_compile_options(mircause_${job} PRIVATE $<IF:$<BOOL:${MIRCAUSE_CHECKS}>,-O0,-Oz>)
    endif()
  endif()
  target_link_libraries(mircause_${job} INTERFACE mircause_headers ${JOB_UNPARSED_ARGUMENTS})
  target_link_libraries(mircause_core INTERFACE mircause_${job})
  install(TARGETS mircause_${job} EXPORT mircause)
endfunction()

add_job(base)
add_job(study mircause_base)
add_job(similarity mircause_base)
add_job(imputation mircause_base)
add_job(scoring mircause_similarity)
add_job(evaluation mircause_base)
add_job(drugs mircause_similarity mircause_evaluation mircause_scoring)
add_job(lesson mircause_imputation mircause_drugs)
add_job(results mircause_base)
add_job(pipeline mircause_study mircause_imputation mircause_drugs mircause_results)
add_job(api mircause_pipeline mircause_lesson SMALL)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mircause)
write_basic_package_version_file(mircauseConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mircause FILES_MATCHING PATTERN "*.hpp")
install(EXPORT mircause NAMESPACE mircause:: FILE mircauseTargets.cmake DESTINATION ${package_folder})
install(FILES mircauseConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/mircauseConfigVersion.cmake DESTINATION ${package_folder})
