#!/usr/bin/env bash
# Installs under an awkward path, moves the tree, and plays from there without the
# checkout, the build folder or the system's fonts.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"
forbidden=("$build" "$checkout" /usr/share/fonts)

# Runs a command with the forbidden folders covered by empty ones, in a mount namespace of its own.
with_folders_hidden() {
    # shellcheck disable=SC2016
    unshare --map-root-user --mount bash -ec 'for f in "${@:1:3}"; do mount -t tmpfs none "$f"; done; exec "${@:4}"' \
        - "${forbidden[@]}" "$@"
}

# Where the system allows no namespace: runs a command, and fails if it so much as names a forbidden folder.
with_folders_watched() {
    strace --follow-forks --trace=%file --output="$scratch/trace" "$@" || return
    if grep -F "${forbidden[@]/#/--regexp=\"}" "$scratch/trace" >&2; then return 1; fi
}

# A component has a manifest of its own, so that of a real installation is left alone.
cmake --install "$build" --component Unspecified --prefix "$scratch/première place" >/dev/null
tree="$scratch/forêt de 熊"
mv "$scratch/première place" "$tree"

for file in applications/brasswood.desktop icons/hicolor/scalable/apps/brasswood.svg man/man6/brasswood{,-sim}.6 \
    metainfo/invalid.brasswood.Brasswood.metainfo.xml doc/brasswood/third-party/fonts-vollkorn.txt \
    brasswood/shaders/quad.frag brasswood/audio/music/title.ogg; do
    [[ -s $tree/share/$file ]] || fail "share/$file was not installed"
done
[[ -z $(find "$tree" -type l) ]] || fail "the tree holds links"

mkdir "$scratch/home é"
cd "$scratch/home é"
export HOME=$PWD XDG_DATA_HOME=$PWD/data
export ASAN_OPTIONS=detect_leaks=0 # the leak checker does not work under strace
unset LSAN_OPTIONS
isolated=with_folders_hidden
with_folders_hidden true 2>/dev/null || isolated=with_folders_watched
echo "Playing $isolated"

# A missing sprite, sound or font is only a warning, so any word on standard error is a failure.
quietly() {
    if ! "$isolated" "$@" 2>complaints || [[ -s complaints ]]; then fail "$*: $(cat complaints)"; fi
}

quietly "$tree/bin/brasswood-sim" check --mod "$tree/share/brasswood/assets/mods/cuckoo"
quietly "$tree/bin/brasswood" --seed 1 --renderer software --size 640x360 --screenshot installed.png
"$build/brasswood" --seed 1 --renderer software --size 640x360 --screenshot built.png
cmp installed.png built.png

"$isolated" "$tree/bin/brasswood-sim" bot --seed 1 --policy camp --record "partie d'été.bwreplay" >played
quietly "$tree/bin/brasswood-sim" verify "partie d'été.bwreplay" >verified
hash=$(grep -oE '"[0-9a-f]{16}"' played)
grep -qF "$hash" verified || fail "the replay ends in another state than the run did"
