# What follows from the Rust target, which need not have the C compiler's ABI: the file names that
# maze3Targets.cmake lists, cargo_shared as cargo names it, cargo_environment and link_arguments.

list(GET rust_targets 0 rust_target)
string(MAKE_C_IDENTIFIER "CARGO_TARGET_${rust_target}_RUSTFLAGS" rustflags)
string(TOUPPER ${rustflags} rustflags)

set(maze3_static libmaze3.a)
foreach(name maze3_shared maze3_import maze3_soname cargo_shared cargo_environment link_arguments)
  set(${name} "")
endforeach()

if(rust_target MATCHES "-windows-")
  set(cargo_shared maze3.dll)
  set(maze3_shared maze3.dll)
  set(maze3_import libmaze3.dll.a)
  if(rust_target MATCHES "-msvc$")
    set(maze3_static maze3.lib)
    set(maze3_import maze3.dll.lib)
  endif()
elseif(rust_target MATCHES "-apple-darwin$")
  set(cargo_shared libmaze3.dylib)
  set(maze3_shared libmaze3.${PROJECT_VERSION_MAJOR}.dylib)
  # CMake gives a program an rpath only if the imported soname starts with @rpath.
  set(maze3_soname @rpath/${maze3_shared})
  set(link_arguments -Wl,-install_name,${maze3_soname})
  if(CMAKE_OSX_DEPLOYMENT_TARGET)
    list(APPEND cargo_environment MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
  endif()
  if(IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
    list(APPEND cargo_environment "SDKROOT=${CMAKE_OSX_SYSROOT}")
  endif()
elseif(rust_target MATCHES "-apple-")
  # Static only: an app may hold frameworks, but no bare dylib.
  if(CMAKE_OSX_DEPLOYMENT_TARGET AND rust_target MATCHES "-ios")
    list(APPEND cargo_environment IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
  endif()
elseif(rust_target MATCHES "^wasm")
  # Static only. WebAssembly cannot choose its vector instructions at run time.
  list(APPEND cargo_environment ${rustflags}=-Ctarget-feature=+simd128)
  # Unwinding code, even the standard library's, links only if the game uses the same kind of
  # exceptions. This leaves none, so a panic traps.
  list(APPEND cargo_environment CARGO_PROFILE_RELEASE_PANIC=abort CARGO_PROFILE_RELEASE_LTO=fat)
else()
  set(cargo_shared libmaze3.so)
  set(maze3_shared libmaze3.so.${PROJECT_VERSION_MAJOR})
  if(rust_target MATCHES "-android")
    # An app packs only files named lib*.so, and newer devices have pages of 16 KB.
    set(maze3_shared libmaze3.so)
    set(link_arguments -Wl,-z,max-page-size=16384)
  elseif(rust_target MATCHES "-musl")
    # Otherwise rustc drops the shared library.
    list(APPEND cargo_environment ${rustflags}=-Ctarget-feature=-crt-static)
  endif()
  set(maze3_soname ${maze3_shared})
  list(APPEND link_arguments -Wl,-soname,${maze3_soname})
endif()
