include(CMakeFindDependencyMacro)
find_dependency(Eigen3 NO_MODULE)
find_dependency(nlohmann_json)
include("${CMAKE_CURRENT_LIST_DIR}/mircauseTargets.cmake")
