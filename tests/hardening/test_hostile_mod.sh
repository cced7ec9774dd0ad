#!/usr/bin/env bash
# A mod's text is never a format string, a path or a terminal escape, and its broken files do not stop the game.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"
export BRASSWOOD_LOG=1

# As HOCON writes them: escapes that set the title and the colour, in 7 and 8 bits, and formats that write to memory.
poison='\u001b]0;x\u0007\u009b31m%n%s%s'
raw=$'\e]0;x\a\xc2\x9b31m%n%s%s'

# harmless STATUS PROGRAM ARGUMENT...
harmless() {
    expect_status "$1" "$build/$2" "${@:3}"
    if LC_ALL=C grep -aP '[\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f]' out said | cat -v; then fail "${*:2}: printed that"; fi
}

screenshot() {
    harmless 0 brasswood --renderer software --size 640x360 --screenshot "$@"
}

mod=mod$raw
mkdir -p "$mod"
"$build/brasswood-sim" hocon "$checkout/assets/content/game.conf" |
    sed -E "s/\"(name|plural|description|text|warning|recording)\" ?[:=] ?\"/&${poison//\\/\\\\}/g" >"$mod/mod.conf"
grep -qF "$poison" "$mod/mod.conf" || fail "the mod has no poison in it"
cat >scenario.conf <<SCENARIO
map = ["....", "...."]
knight { at = [0, 0], claws = 1, pack = [potion-of-healing] }
place = [ { enemy = cog-rat, at = [2, 0], name = "$poison", script = [n, w, w] } ]
commands = [wait, wait, e, "drink potion-of-healing"]
SCENARIO

harmless 0 brasswood-sim run scenario.conf --mod "$mod" --record "$raw"
expect_said '31m%n%s%s refused by wall'
harmless 0 brasswood-sim bot --seed 1 --policy idle --mod "$mod" --record bot.bwreplay
for command in verify dump; do harmless 0 brasswood-sim "$command" "$raw"; done
harmless 0 brasswood-sim cut "$raw" --turn 1
harmless 1 brasswood-sim diff "$raw" bot.bwreplay
harmless 0 brasswood-sim hocon "$mod/mod.conf"
screenshot game.png --scenario scenario.conf --mod "$mod" --record "missing$raw/x"
screenshot viewer.png --replay "$raw" --turn 3

for program in brasswood brasswood-sim; do
    harmless 2 "$program" "--$raw"
    expect_said '%n%s%s'
done
harmless 1 brasswood-sim verify "missing$raw"
harmless 1 brasswood --replay "missing$raw" --screenshot none.png

# refused TEXT MESSAGE
refused() {
    echo "$1" >"$mod/mod.conf"
    harmless 1 brasswood-sim check --mod "$mod"
    expect_said "$2"
}
touch outside.conf
refused "$raw" "mod.conf:1:"
refused "enemies.cog-rat { \"$poison\" = 1 }" "%n%s%s"
refused 'gifts { "a\u009b31m" {} }' "cannot be an id"
refused 'include "../outside.conf"' "outside"
refused 'enemies.cog-rat.sprite = "../../outside"' "own folder"
refused 'abilities.leap.sound = "/outside"' "own folder"

# Any broken sprite gives a message, and the same picture as any other.
mkdir -p "$mod/sprites/enemies"
touch "$mod/sprites/enemies/cog-rat.svg"
echo >"$mod/mod.conf"
screenshot whole.png --scenario scenario.conf
screenshot empty.png --scenario scenario.conf --mod "$mod"
expect_said "can't draw the sprite \"enemies/cog-rat\""
cmp -s whole.png empty.png && fail "the broken sprite was not drawn"
head -c 300 "$checkout/assets/sprites/enemies/cog-rat.svg" >"$mod/sprites/enemies/cog-rat.svg"
screenshot cut.png --scenario scenario.conf --mod "$mod"
expect_said "can't draw the sprite \"enemies/cog-rat\""
cmp empty.png cut.png
