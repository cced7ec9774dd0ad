# shellcheck shell=bash
# What the scripts share: where the checkout is, and installing the packages that a job needs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# The packages of the given groups, from packages.txt.
packages_for() {
    local group package
    while read -r group package; do
        if [[ " $* " == *" $group "* ]]; then echo "$package"; fi
    done <"$root/scripts/packages.txt"
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# In the folders where the game looks for it.
has_font() {
    [[ -n $(find -L /usr/share/fonts /usr/local/share/fonts ~/.local/share/fonts ~/.fonts {~,}/Library/Fonts \
        -name "$1" -print -quit 2>/dev/null) ]]
}

# Without apt we cannot install anything, but we can say what is missing.
name_missing_tools() {
    local missing=() name modules=(sdl2 SDL2_image SDL2_ttf epoxy freetype2 expat sndfile libzstd libutf8proc minizip
        libunibreak)
    if [[ " $* " == *" test "* ]]; then modules+=(cmocka); fi
    for name in cc cmake ninja pkg-config; do
        command -v "$name" >/dev/null || missing+=("$name")
    done
    for name in "${modules[@]}"; do
        pkg-config --exists "$name" 2>/dev/null || missing+=("$name")
    done
    echo '#include <stb_ds.h>' | cc -E -I/usr/include/stb -I/usr/local/include/stb - &>/dev/null || missing+=(stb_ds.h)
    for name in Quicksand-Bold.ttf Quicksand-Medium.ttf Vollkorn-Bold.ttf DejaVuSans-Bold.ttf; do
        has_font "$name" || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    {
        echo "Missing: ${missing[*]}"
        echo "This is not Debian or Ubuntu, so please install them yourself. Debian's names for all that is needed:"
        packages_for "$@" | xargs
    } >&2
    return 1
}

# install_packages GROUP...
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        name_missing_tools "$@"
        return
    fi
    local missing=() package as_root=()
    for package in $(packages_for "$@"); do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then as_root=(sudo); fi
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# private_apt FOLDER ARGUMENT...: apt-get, run in FOLDER and with its state there. It installs nothing, so it needs no
# root and leaves the system's sources and architectures alone.
private_apt() (
    mkdir -p "$1/lists/partial" "$1/cache"
    cd "$1" || exit
    touch status
    apt-get -qq -o "Dir::State=$PWD" -o "Dir::State::status=$PWD/status" -o "Dir::Cache=$PWD/cache" \
        -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none "${@:2}"
)

# build_sim FOLDER COMPILER FLAGS [CMAKE_OPTION...]: brasswood-sim alone, warnings as errors, quiet unless it fails.
build_sim() {
    mkdir -p "$1"
    {
        cmake -S "$root" -B "$1" -G Ninja -DBRASSWOOD_GAME=OFF -DBRASSWOOD_TESTS=OFF -DBRASSWOOD_STRICT=ON \
            -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER="$2" -DCMAKE_C_FLAGS="$3" "${@:4}" &&
            cmake --build "$1" --target brasswood-sim
    } >"$1/log" 2>&1 || {
        cat "$1/log" >&2
        return 1
    }
}
