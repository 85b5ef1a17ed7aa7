# Builds maze3 with cargo, and gives maze3::maze3 (shared) and maze3::static.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(maze3 VERSION ${version} DESCRIPTION "A fast solver for sliding-ball mazes" LANGUAGES C)

option(MAZE3_INSTALL "Add maze3 to `cmake --install`" ${PROJECT_IS_TOP_LEVEL})
set(MAZE3_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds maze3")
set(MAZE3_RUST_TARGET "" CACHE STRING "A Rust target to cross-compile maze3 for")
find_program(MAZE3_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT MAZE3_CARGO)
  message(FATAL_ERROR "maze3 is written in Rust, and cargo was not found: see https://rustup.rs")
elseif(CMAKE_CROSSCOMPILING AND NOT MAZE3_RUST_TARGET)
  message(FATAL_ERROR "To cross-compile maze3, set MAZE3_RUST_TARGET to the Rust target's name")
endif()

include(bindings/cmake/maze3Targets.cmake)
maze3_file_names(${PROJECT_VERSION_MAJOR})

set(lib "${PROJECT_BINARY_DIR}/lib")
set(built "${MAZE3_CARGO_TARGET_DIR}/${MAZE3_RUST_TARGET}/release")
set(cargo_arguments rustc --lib --release --locked --target-dir "${MAZE3_CARGO_TARGET_DIR}")
if(MAZE3_RUST_TARGET)
  list(APPEND cargo_arguments --target ${MAZE3_RUST_TARGET})
endif()
if(APPLE)
  list(APPEND cargo_arguments -- -Clink-arg=-Wl,-install_name,@rpath/${maze3_shared})
elseif(NOT WIN32)
  list(APPEND cargo_arguments -- -Clink-arg=-Wl,-soname,${maze3_shared})
endif()
set(archives ${maze3_static} ${maze3_import})
list(TRANSFORM archives PREPEND "${built}/" OUTPUT_VARIABLE built_archives)
list(TRANSFORM archives PREPEND "${lib}/")

# Cargo knows when there is nothing to do. The consumer's build type does not reach it.
file(MAKE_DIRECTORY "${lib}")
add_custom_target(maze3_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env MAZE3_READ_ONLY_SOURCE=1 "${MAZE3_CARGO}" ${cargo_arguments}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${maze3_unversioned}" "${lib}/${maze3_shared}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${built_archives} "${lib}"
  BYPRODUCTS "${lib}/${maze3_shared}" ${archives}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
maze3_add_targets("${PROJECT_SOURCE_DIR}/include" "${lib}" "${lib}" GLOBAL)
add_dependencies(maze3::maze3 maze3_cargo)
add_dependencies(maze3::static maze3_cargo)

if(MAZE3_INSTALL)
  include(bindings/cmake/install.cmake)
endif()
