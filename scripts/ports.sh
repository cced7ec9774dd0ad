# shellcheck shell=bash
# What scripts/package and scripts/check-ports share: the libraries' sources, the toolchains, and building a port.
# Downloads are kept in BRASSWOOD_CACHE, and builds in build/ports/.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cache=${BRASSWOOD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/brasswood}
pins=$root/third_party/from_source/sources.txt
sources=$cache/sources-$(sha256sum <"$pins" | cut -c 1-12)

# quietly LOG COMMAND...: shows the output only if it fails.
quietly() {
    mkdir -p "$(dirname "$1")"
    "${@:2}" >"$1" 2>&1 || {
        tail -n 100 "$1" >&2
        return 1
    }
}

# source_apt ARGUMENT...: apt-get on Debian 12's and 13's source packages, from the mirror that this system uses.
source_apt() {
    private_apt "$cache/apt" -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=none "$@"
}

start_source_apt() {
    local mirror
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
        awk '$2 ~ /^(bookworm|trixie|stable)$/ && !found { print $1; found = 1 }')
    if [[ -z $mirror ]]; then
        echo "The ports are built from Debian's source packages, and apt knows no Debian mirror here." >&2
        return 1
    fi
    mkdir -p "$cache/apt"
    printf 'deb-src %s %s main\n' "$mirror" bookworm "$mirror" trixie >"$cache/apt/sources.list"
    source_apt update
}

# unpack_source PACKAGE VERSION PATCHED SHA256
unpack_source() {
    local folder=$sources.new/$1 archive release
    echo "Fetching the source of $1 $2" >&2
    # A mirror may lack Debian's part of a package. If that or the upstream part is needed, the next steps say so.
    for release in bookworm trixie; do
        source_apt source --download-only "$1/$release" 2>"$cache/apt/log" || true
        archive=$(find "$cache/apt" -maxdepth 1 -name "$1_$2.orig.tar.*" -not -name '*.asc')
        [[ -z $archive ]] || break
    done
    if ! sha256sum --check --quiet <<<"$4  $archive"; then
        cat "$cache/apt/log" >&2
        echo "Debian's source of $1 is not the one that $pins names." >&2
        return 1
    fi
    mkdir -p "$folder"
    tar -xf "$archive" -C "$folder" --strip-components 1 --exclude '*/test/*' --exclude '*/perf/*'
    [[ $3 == patched ]] || return 0
    tar -xf "$cache/apt/$1_$2"-*.debian.tar.xz -C "$folder"
    while read -r patch; do
        # Some are for its demos and manual, which are in other archives.
        GIT_CEILING_DIRECTORIES=$sources.new git -C "$folder" apply --exclude 'ft2*' --whitespace nowarn \
            "debian/patches/$patch"
    done <"$folder/debian/patches/series"
}

fetch_sources() {
    local package version patched sum
    [[ -d $sources ]] && return
    rm -rf "$sources.new" "$cache/apt"
    start_source_apt
    while read -r package version patched sum _; do
        unpack_source "$package" "$version" "$patched" "$sum"
    done < <(grep -v '^#' "$pins")
    mv "$sources.new" "$sources"
    rm -r "$cache/apt"
}

# toolchain NAME PACKAGE...: installs from conda-forge what Debian 12 lacks, into $cache/toolchains/NAME.
toolchain() {
    local folder=$cache/toolchains/$1
    [[ -f $folder/wanted && $(<"$folder/wanted") == "${*:2}" ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba on the PATH, to install from conda-forge: ${*:2}" >&2
        return 1
    fi
    echo "Installing with micromamba into $folder: ${*:2}" >&2
    rm -rf "$folder"
    MAMBA_ROOT_PREFIX=$cache/conda micromamba create --quiet --yes --prefix "$folder" --override-channels \
        --channel conda-forge "${@:2}" >&2
    echo "${*:2}" >"$folder/wanted"
}

# The binaryen that this emscripten asks for cannot read what its clang writes.
use_emscripten() {
    toolchain emscripten emscripten=4.0.9
    toolchain binaryen binaryen=121
    emscripten=$cache/toolchains/emscripten
    export EM_BINARYEN_ROOT=$cache/toolchains/binaryen
}

# build_port linux|windows|web TARGET...: into build/ports/PORT. BRASSWOOD_STRICT=ON makes warnings errors.
build_port() (
    local folder=$root/build/ports/$1 options=() flags=(-ffunction-sections -fdata-sections) prefix link
    install_packages play ports "$1"
    fetch_sources
    case $1 in
    linux)
        toolchain old-glibc gcc_linux-64=12 gxx_linux-64=12 sysroot_linux-64=2.28
        prefix=$cache/toolchains/old-glibc/bin/x86_64-conda-linux-gnu
        # The headers of SDL and X11 are this system's, and come after the old C library's.
        flags+=(-idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu)
        # The system's Mesa and PulseAudio must keep their own Expat and libsndfile, and not find ours.
        link=--gc-sections,--as-needed,--allow-shlib-undefined,--exclude-libs,ALL
        options=("-DCMAKE_C_COMPILER=$prefix-gcc" "-DCMAKE_CXX_COMPILER=$prefix-g++"
            -DCMAKE_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu -DCMAKE_SKIP_RPATH=ON
            "-DCMAKE_EXE_LINKER_FLAGS=-s -static-libgcc -Wl,$link")
        ;;
    windows)
        prefix=x86_64-w64-mingw32
        options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 "-DCMAKE_C_COMPILER=$prefix-gcc-win32"
            "-DCMAKE_CXX_COMPILER=$prefix-g++-win32" "-DCMAKE_RC_COMPILER=$prefix-windres"
            "-DCMAKE_EXE_LINKER_FLAGS=-s -static -Wl,--gc-sections")
        ;;
    web)
        use_emscripten
        PATH=$emscripten/bin:$PATH
        flags=(-msimd128)
        options=("-DCMAKE_TOOLCHAIN_FILE=$emscripten/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake")
        ;;
    esac
    echo "Building for $1. With its libraries, this takes some minutes the first time." >&2
    quietly "$folder/configure.log" cmake -S "$root" -B "$folder" -G Ninja "${options[@]}" \
        "-DCMAKE_C_FLAGS=${flags[*]}" "-DCMAKE_CXX_FLAGS=${flags[*]}" "-DBRASSWOOD_SOURCES=$sources" \
        -DSTB_INCLUDE_DIR=/usr/include/stb -DBRASSWOOD_TESTS=OFF \
        "-DBRASSWOOD_STRICT=${BRASSWOOD_STRICT:-OFF}" -DCMAKE_OPTIMIZE_DEPENDENCIES=ON
    quietly "$folder/build.log" cmake --build "$folder" --parallel "$(nproc)" --target "${@:2}"
)
