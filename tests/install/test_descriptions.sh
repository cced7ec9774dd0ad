#!/usr/bin/env bash
# The man pages name every command and flag, and the desktop files are valid.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"

for program in brasswood brasswood-sim; do
    page=$checkout/docs/man/$program.6
    mandoc -T lint -W warning "$page"
    offered=$("$build/$program" --help | grep -oP -- '--[a-z-]+|^  \K[a-z]+' | sort -u)
    described=$(sed -n 's/\\-/-/g; /^\.TP/ { n; s/\\-/-/g; p }' "$page" | grep -oP -- '--[a-z-]+|^\.B[IR]? \K[a-z]+' | sort -u)
    diff --label "$program --help" --label "$page" -u <(echo "$offered") <(echo "$described")
done

desktop-file-validate "$checkout"/scripts/packaging/*.desktop
appstreamcli validate --no-net "$checkout"/scripts/packaging/*.metainfo.xml
