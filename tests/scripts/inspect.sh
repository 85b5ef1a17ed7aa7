# Sourced by tests/scripts/dist: reads a shared library, for what cannot be seen by running it here.

# none WHAT COMMAND...: the command must succeed and print nothing.
none() {
    local printed
    printed=$("${@:2}")
    [ -z "$printed" ] || { printf '%s:\n%s\n' "$1" "$printed" >&2; exit 1; }
}

# has TEXT COMMAND...: the command must print that, among other things.
has() {
    local printed
    printed=$("${@:2}")
    [[ $printed = *"$1"* ]] || { echo "${*:2}: did not print '$1'" >&2; exit 1; }
}

# only PATTERN WHAT LINES: there are lines, and all match the extended regular expression.
only() {
    [ -n "$3" ] || { echo "found no $2" >&2; exit 1; }
    ! grep -Evix -- "$1" <<< "$3" >&2 || { echo "those $2 are not allowed" >&2; exit 1; }
}

# exports WANTED FOUND: two lists of names, in any order.
exports() { diff -u --label wanted --label exported <(xargs -n 1 <<< "$1" | sort) <(sort <<< "$2"); }

inspect_linux() {
    local cpu=$1 file=$2
    has "Arch: $cpu" llvm-readobj "$file"
    exports "$3" "$(llvm-nm --dynamic --defined-only --just-symbol-name "$file")"
    only "lib(c|m|dl|pthread)\.so\.[0-9]|ld-linux-.*${4:+|$4}" libraries "$(llvm-objdump -p "$file" | sed -n 's/^ *NEEDED *//p')"
    only 'GLIBC_2\.([0-9]|1[0-7])(\.[0-9]+)?' "symbol versions" "$(llvm-objdump -p "$file" | grep -o 'GLIBC_.*')"
}

inspect_windows() {
    local file=$2
    has "Arch: $1" llvm-readobj "$file"
    exports "$3" "$(llvm-readobj --coff-exports "$file" | sed -n 's/^ *Name: //p')"
    only "(kernel32|ntdll|msvcrt|userenv|ws2_32|bcryptprimitives|api-ms-win-core-.*${4:+|$4})\.dll" libraries \
        "$(llvm-objdump -p "$file" | sed -n 's/^ *DLL Name: //p')"
}

inspect_macos() {
    local slice=$work/slice cpu name
    for cpu in x86_64:10.12 arm64:11.0; do
        llvm-lipo "$2" -thin "${cpu%:*}" -output "$slice"
        exports "$3" "$(llvm-objdump --macho --exports-trie "$slice" | sed -n 's/^0x[0-9A-F]* *_//p')"
        name=$(llvm-otool -D "$slice" | tail -n 1)
        only '@rpath/[^/]*' "install names" "$name"
        only "$name|/usr/lib/libSystem.B.dylib" libraries "$(llvm-otool -L "$slice" | awk 'NR > 1 { print $1 }')"
        only "${cpu#*:}" "least versions" "$(llvm-otool -l "$slice" | awk '/LC_VERSION_MIN/ { key = "version" }
            /LC_BUILD_VERSION/ { key = "minos" } $1 == key { print $2; exit }')"
    done
    # Apple's own CPUs run only signed code.
    has LC_CODE_SIGNATURE llvm-otool -l "$slice"
}

# inspect SYSTEM FILE EXPORTS [LIBRARIES]: it is for that CPU, exports just those names, holds no path of
# this machine's, and needs only the system's libraries, or those that match the pattern.
inspect() {
    "inspect_${1%-*}" "${1#*-}" "${@:2}"
    none "paths in $2" awk -v root="$root/" -v home="$HOME/" 'index($0, root) || index($0, home)' <(llvm-strings "$2")
}
