#!/usr/bin/env bash
# Content past each limit in docs/content-reference.md is refused, by a message that names the limit, in 512 MB.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"

# AddressSanitizer reserves terabytes of address space.
grep -q __asan_init "$build/brasswood-sim" || ulimit -v $((512 * 1024))

# numbered COUNT TEXT: the text so many times. Each @ in it is the count from 1, and each ~ one less.
numbered() {
    awk -v count="$1" -v text="$2" 'BEGIN {
        parts = split(text, plain, /[@~]/); marks = text; gsub(/[^@~]/, "", marks)
        for (i = 1; i <= count; i++)
            for (j = 1; j <= parts; j++) printf "%s%s", plain[j], j < parts ? i - (substr(marks, j, 1) == "~") : ""
    }'
}

# refused MESSAGE: the scenario on standard input, which may hold any content, must fail with this message.
refused() {
    { cat && printf '\nknight.at = [0, 0]\n'; } >rest.conf
    printf 'map = [".."]\ninclude "rest.conf"\n' >past.conf
    expect_status 1 "$build/brasswood-sim" check past.conf
    expect_said "$1"
}

head -c $((1 << 20)) /dev/zero | tr '\0' '#' >megabyte.conf
for i in {1..40}; do echo "include \"deep$((i + 1)).conf\"" >"deep$i.conf"; done
touch empty.conf

numbered 33 'include "megabyte.conf"\n' | refused "the limit is 32 MB"
# shellcheck disable=SC2016
{
    numbered 40 'k0 = x\nk@ = ${k~}${k~}\n' | refused "the limit of 32 MB"
    numbered 2000 'k~ = ${k@}\n' | refused "the limit is 1000"
}
numbered 129 'a {' | refused "the limit is 128 levels"
refused "32" <deep1.conf
numbered 10001 'include "empty.conf"\n' | refused "10000"
echo "level-xp = \"$(numbered 257 '1+')1\"" | refused "the limit is 512"
echo "level-xp = \"$(numbered 33 '(')1$(numbered 33 ')')\"" | refused "the limit is 32 levels"
echo 'level-xp = "1001d6"' | refused "too many dice: the limit is 1000"
numbered 64 'stats.s@ {}\n' | refused "too many stats: the limit is 63"
numbered 64 'traits.t@ {}\n' | refused "too many traits: the limit is 63"
numbered 256 'terrain.t@ {}\n' | refused "too many terrain: the limit is 255"
numbered 8 'loot.l~ = [{ loot = l@ }]\nloot.l@ = [dart]\n' | refused "more than 8 tables"
echo "rules = [$(numbered 129 'wall,')]" | refused "too many rules: the limit is 128"
echo "floors = [$(numbered 1001 '{ region = mossy-verge },')]" | refused "too many floors: the limit is 1000"
echo "map = [\"$(numbered 1025 .)\"]" | refused "1024"
numbered 10001 'enemies.cog-rat.k@ = 1\n' | refused "... and 1 more"
echo "templates.a = [$(head -c 20000000 <(yes '[],') | tr -d '\n')]" | refused "the limit of 256 MB"
