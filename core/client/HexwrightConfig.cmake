include("${CMAKE_CURRENT_LIST_DIR}/HexwrightTargets.cmake")
