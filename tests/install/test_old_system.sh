#!/usr/bin/env bash
# A system that is too old, or lacks something, hears so before anything is compiled.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"

mkdir old
printf 'Name: sdl2\nDescription: As on Ubuntu 22.04\nVersion: 2.0.20\n' >old/sdl2.pc
PKG_CONFIG_PATH=$PWD/old expect_status 1 cmake -S "$checkout" -B configured -G Ninja
expect_said "sdl2>=2.26, and this system has 2.0.20"

# A system with no apt, whose compiler finds no header and whose folders hold no font.
mkdir bare
for tool in dirname xargs echo pkg-config cmake ninja; do ln -s "$(type -P "$tool")" bare; done
for tool in cc find; do ln -s "$(type -P false)" "bare/$tool"; done
expect_status 1 env PATH="$PWD/bare" "$BASH" "$checkout/scripts/play"
expect_said "Missing: stb_ds.h Quicksand-Bold.ttf"
