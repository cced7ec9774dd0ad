#!/usr/bin/env bash
# `brasswood --check` names every file that the game could not use, and the game shows what it said.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"
faulty=$checkout/tests/app/faulty

expect_status 0 "$build/brasswood" --check --mod "$checkout/assets/mods/cuckoo" --mod "$faulty/svg-gradient"
[[ ! -s said ]] || fail "sound files were complained of: $(cat said)"
grep -qF '"enemies"' out || fail "it printed no counts"
[[ ! -e $XDG_DATA_HOME ]] || fail "it made a player's folder"

# No content names any of these.
mkdir -p spare/{sprites,audio/music,fonts}
touch spare/mod.conf spare/screenshot.png
echo words | tee spare/audio/music/march.mp3 spare/fonts/runes.ttf >spare/sprites/photo.png
echo '<svg viewBox="0 0 8 8"><text opacity="0" data-hurt-opacity="1">Ow</text></svg>' >spare/sprites/posed.svg
(cd spare && cmake -E tar cf ../spare.zip --format=zip .)

expect_status 1 "$build/brasswood" --check --mod "$faulty/check-skips-assets" --mod "$faulty/svg-use-clip-text" --mod spare.zip
expect_said "blot.svg:1:1: can't draw this sprite: it is not a whole SVG picture"
expect_said 'hum.wav: cannot be played'
expect_said "text.svg:2:1: can't draw this sprite: the game cannot draw <text>"
expect_said 'spare.zip/audio/music/march.mp3: cannot be played'
expect_said "spare.zip/fonts/runes.ttf: can't use this font"
expect_said "spare.zip/sprites/photo.png: can't draw this sprite: it is not a PNG"
expect_said "spare.zip/sprites/posed.svg:1:24: can't draw this sprite"
! grep -E 'control|use\.svg|clip\.svg|screenshot' said || fail "sound files were complained of"

expect_status 0 "$build/brasswood" --mod "$faulty/svg-use-clip-text" --scenario "$faulty/svg-use-clip-text/try.conf" \
    --size 320x200 --screenshot shot.png
expect_said "text.svg:2:1: warning: can't draw the sprite \"enemies/text\": the game cannot draw <text>"
expect_status 2 "$build/brasswood" --check --seed 1
