# Sourced by the scripts here: strict mode, $root, a temporary folder $work, and helpers.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$root"
strict=(-Wall -Wextra -pedantic -Werror)

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

step() { echo "== $*"; }

# expect WANTED COMMAND...: the command must succeed and print just that.
expect() {
    local printed
    printed=$("${@:2}")
    [ "$printed" = "$1" ] || { echo "${*:2}: printed '$printed', not '$1'" >&2; exit 1; }
}

# block PAGE LANGUAGE [N]: the Nth code block in that language.
block() {
    awk -v fence='```'"$2" -v wanted="${3:-1}" '
        $0 == fence { inside = ++seen == wanted; next }
        $0 == "```" { inside = 0 }
        inside { print; found = 1 }
        END { exit !found }' "$root/$1"
}

# csharp FOLDER: builds the project there into $work/dotnet/bin. It needs no packages.
csharp() {
    dotnet build "$1" -c Release --source "$work" --artifacts-path "$work/dotnet" --disable-build-servers -v quiet > "$work/dotnet.log" ||
        { cat "$work/dotnet.log"; exit 1; }
}

# csharp_program NAME SOURCE: builds one source file, with a copy of the binding, and prints the assembly's path.
csharp_program() {
    mkdir "$work/$1"
    cp "$2" "$root/bindings/csharp/Maze3.cs" "$work/$1"
    grep -v ProjectReference "$root/bindings/csharp/tests/Tests.csproj" > "$work/$1/$1.csproj"
    csharp "$work/$1" >&2
    echo "$work/dotnet/bin/$1/release/$1.dll"
}
