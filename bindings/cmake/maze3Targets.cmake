# Defines maze3's imported targets, for a build tree and an installed tree alike.

# Sets the libraries' file names, and what the static one needs from the system.
macro(maze3_file_names abi_version)
  set(maze3_static libmaze3.a)
  set(maze3_import "")
  if(WIN32)
    set(maze3_unversioned maze3.dll)
    set(maze3_shared maze3.dll)
    set(maze3_import libmaze3.dll.a)
    if(MSVC)
      set(maze3_static maze3.lib)
      set(maze3_import maze3.dll.lib)
    endif()
    set(maze3_system_libraries kernel32 ntdll userenv ws2_32 dbghelp)
  elseif(APPLE)
    set(maze3_unversioned libmaze3.dylib)
    set(maze3_shared libmaze3.${abi_version}.dylib)
    set(maze3_system_libraries m)
  else()
    set(maze3_unversioned libmaze3.so)
    set(maze3_shared libmaze3.so.${abi_version})
    set(maze3_system_libraries pthread dl m)
  endif()
endmacro()

# Further arguments go to add_library.
function(maze3_add_targets include_dir lib_dir dll_dir)
  add_library(maze3::maze3 SHARED IMPORTED ${ARGN})
  add_library(maze3::static STATIC IMPORTED ${ARGN})
  set_target_properties(maze3::maze3 maze3::static PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  set_target_properties(maze3::static PROPERTIES
    IMPORTED_LOCATION "${lib_dir}/${maze3_static}"
    INTERFACE_LINK_LIBRARIES "${maze3_system_libraries}")
  if(WIN32)
    set_target_properties(maze3::maze3 PROPERTIES
      IMPORTED_LOCATION "${dll_dir}/${maze3_shared}" IMPORTED_IMPLIB "${lib_dir}/${maze3_import}")
  else()
    set_target_properties(maze3::maze3 PROPERTIES
      IMPORTED_LOCATION "${lib_dir}/${maze3_shared}" IMPORTED_SONAME "${maze3_shared}")
  endif()
endfunction()
