#!/usr/bin/env bash
# Runs each command line of our programs that the manual shows, as it is written, in a stand-in for the checkout.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"
# shellcheck source=tests/docs/pages.sh
source "$checkout/tests/docs/pages.sh"

mkdir stand-in
cd stand-in
ln -s "$build" build
ln -s "$checkout/assets" assets
mkdir -p tests/scenarios/rules
cp "$checkout/tests/replays/v1-victory.bwreplay" FILE

# The guide's mod, which is all its examples up to the scenario, and that scenario.
mkdir my-mod
while read -r -d '' example; do
    [[ $example == map* ]] && break
    echo "$example" >>my-mod/mod.conf
done < <(blocks "$checkout/docs/modding.md" hocon)
echo "$example" >my-mod/try.conf
cd ..

count=0
run() {
    local line=${1%%  #*}
    line=${line#gdb --args }
    line=${line/#scripts\/play /build/brasswood }
    line=${line/#brasswood /build/brasswood }
    case $line in
    *\ bench* | *--bench*) return ;; # cli/bot_and_bench runs one; all of them take minutes
    build/brasswood\ *--clip* | build/brasswood\ *--check*) ;;
    build/brasswood\ *) line="${line//\[--turn N\]/--turn 100} --screenshot shown.png" ;;
    build/brasswood-*\ * | sed\ *) ;;
    *) return ;;
    esac
    expect_status 0 bash -c "cd stand-in && $line"
    count=$((count + 1))
}

for page in "${pages[@]}"; do
    while read -r line; do run "$line"; done < <(blocks "$page" sh | tr -d '\0' && spans "$page")
done
((count >= 10)) || fail "only $count commands were found"

expect_status 0 "$build/brasswood-sim" test stand-in/tests/scenarios/rules/my-bug.conf
