# shellcheck shell=bash disable=SC2034
# What every test script sources. The script is given the build folder, and runs in a scratch folder with no display.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export XDG_DATA_HOME=$scratch/data
unset DISPLAY WAYLAND_DISPLAY

fail() {
    echo "$1" >&2
    exit 1
}

# expect_status STATUS COMMAND...: its standard output goes to the file "out", and its standard error to "said".
expect_status() {
    local status=0
    "${@:2}" >out 2>said || status=$?
    ((status == $1)) || fail "${*:2}: exited with $status, not $1: $(head -c 2000 said)"
}

expect_said() {
    grep -qF -- "$1" said || fail "expected '$1' in: $(head -c 2000 said)"
}
