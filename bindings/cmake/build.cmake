# Adds maze3_cargo, which builds the libraries into ${lib}, and sets maze3_system_libraries.

# --target is always given, so no setting of cargo's can move the output. The consumer's build type
# does not reach it.
set(cargo "${CMAKE_COMMAND}" -E env ${cargo_environment}
  "${MAZE3_CARGO}" rustc --lib --release --target-dir "${MAZE3_CARGO_TARGET_DIR}")

# What a static library needs from the system varies with the target and with Rust's version, so
# rustc is asked about an empty one. That also shows at once whether the target is installed.
set(probe "${PROJECT_BINARY_DIR}/probe")
file(WRITE "${probe}/src/lib.rs" "")
file(WRITE "${probe}/Cargo.toml" "[package]\nname = 'maze3_probe'\nedition = '2021'\n[workspace]\n")
foreach(target IN LISTS rust_targets)
  execute_process(
    COMMAND ${cargo} --target ${target} --crate-type staticlib --manifest-path "${probe}/Cargo.toml"
      --color never -- --print native-static-libs
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE notes)
  if(failed)
    message(FATAL_ERROR "Rust cannot build for ${target}. Try `rustup target add ${target}`.\n${notes}")
  endif()
endforeach()
string(REGEX MATCH "native-static-libs:[^\r\n]*" notes "${notes}")
string(REGEX MATCHALL " -l[^ ]+| [^ /]+\\.lib" maze3_system_libraries "${notes}")
list(TRANSFORM maze3_system_libraries REPLACE "^ (-l)?|\\.lib$" "")
list(REMOVE_DUPLICATES maze3_system_libraries)
# The game's compiler chooses its own C library and unwinder.
list(REMOVE_ITEM maze3_system_libraries c System msvcrt libcmt gcc_s gcc_eh gcc unwind)

# For another platform, rustc links through CMake's C compiler. It finds Microsoft's linker itself.
set(rustc_arguments "")
if((CMAKE_CROSSCOMPILING OR NOT rust_target STREQUAL rust_host) AND NOT rust_target MATCHES "-msvc$")
  set(rustc_arguments "-Clinker=${CMAKE_C_COMPILER}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
    list(APPEND link_arguments --target=${CMAKE_C_COMPILER_TARGET})
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND link_arguments "--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()
list(TRANSFORM link_arguments PREPEND -Clink-arg=)
list(APPEND rustc_arguments ${link_arguments})

set(crate_types staticlib)
if(maze3_shared)
  string(APPEND crate_types ,cdylib)
endif()
set(commands "")
foreach(target IN LISTS rust_targets)
  list(APPEND commands
    COMMAND ${cargo} --target ${target} --crate-type ${crate_types} --locked
      --no-default-features --features capi -- ${rustc_arguments})
endforeach()

# A copy is made only if it differs, so that an unchanged library does not relink the game.
set(cargo_names ${maze3_static} ${maze3_import} ${cargo_shared})
set(libraries ${maze3_static} ${maze3_import} ${maze3_shared})
list(TRANSFORM libraries PREPEND "${lib}/")
foreach(name library IN ZIP_LISTS cargo_names libraries)
  list(TRANSFORM rust_targets PREPEND "${MAZE3_CARGO_TARGET_DIR}/" OUTPUT_VARIABLE built)
  list(TRANSFORM built APPEND "/release/${name}")
  if(NOT rust_targets STREQUAL rust_target)
    find_program(MAZE3_LIPO NAMES lipo llvm-lipo REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    list(APPEND commands COMMAND "${MAZE3_LIPO}" -create ${built} -output "${library}.universal")
    set(built "${library}.universal")
  endif()
  list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}" "${library}")
endforeach()

# Cargo knows when there is nothing to do.
file(MAKE_DIRECTORY "${lib}")
add_custom_target(maze3_cargo ALL ${commands} BYPRODUCTS ${libraries}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
