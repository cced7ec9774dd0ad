#!/usr/bin/env bash
# Every HOCON example in the manual loads as what it is. Those of modding.md build on each other: see content/manual.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"
# shellcheck source=tests/docs/pages.sh
source "$checkout/tests/docs/pages.sh"

# An example comes without art.
expect_no_complaint() {
    expect_status 0 "$@"
    ! grep -vE '^ |gets a placeholder' said || fail "in an example of $page"
}

as_mod() {
    mkdir -p mod
    echo "$1" >mod/mod.conf
    expect_no_complaint "$build/brasswood-sim" check --mod mod
}

as_scenario() {
    echo "$1" >scenario.conf
    expect_no_complaint "$build/brasswood-sim" run scenario.conf
}

as_test() {
    echo "$1" >scenario.conf
    expect_no_complaint "$build/brasswood-sim" test scenario.conf
}

# as_own_file NAME TEXT
as_own_file() {
    mkdir -p data/brasswood
    echo "$2" >"data/brasswood/$1"
    expect_no_complaint "$build/brasswood" --size 640x360 --screenshot title.png
}

count=0
for page in "${pages[@]}"; do
    [[ $page == */modding.md ]] && continue
    while read -r -d '' example; do
        case $example in
        state*) as_scenario "$example" ;;
        *expect\ =*) as_test "$example" ;;
        keys.*) as_own_file settings.conf "$example" ;;
        *scores.*) as_own_file profile.conf "$example" ;;
        *) as_mod "$example" ;;
        esac
        count=$((count + 1))
    done < <(blocks "$page" hocon)
done
((count >= 9)) || fail "only $count examples were found"
