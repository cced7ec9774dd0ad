#!/usr/bin/env bash
# Each link in the manual, and each file or script of ours that it names, exists; and the README lists every page.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"
# shellcheck source=tests/docs/pages.sh
source "$checkout/tests/docs/pages.sh"

for page in "${pages[@]}"; do
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || echo "$page: no $link"
    done < <(grep -oP '\]\((?!https?:)\K[^)#]+' "$page")

    # A word in capitals stands for a name of the reader's own.
    while read -r path; do
        [[ $path =~ [A-Z]{2} ]] || compgen -G "$checkout/$path" >/dev/null || echo "$page: no $path"
    done < <({ blocks "$page" sh && spans "$page"; } | grep -aoP '^(src|tests|scripts|assets|shaders|\.ci)/[^ ]*')

    [[ $page == */README.md ]] || grep -qF "(docs/${page##*/})" "$checkout/README.md" || echo "README.md lacks $page"
done >faults
[[ ! -s faults ]] || fail "$(cat faults)"
