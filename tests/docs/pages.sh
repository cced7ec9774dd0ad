# shellcheck shell=bash disable=SC2034,SC2154
# Reading the manual, for the tests beside this file. Source support/testing.sh first.

pages=("$checkout/README.md" "$checkout"/docs/*.md)

# blocks PAGE LANGUAGE: the page's fenced blocks in that language, each ended by a NUL.
blocks() {
    LANGUAGE_WANTED=$2 perl -0777 -ne 'print "$1\0" while /^```$ENV{LANGUAGE_WANTED}\n(.*?)^```$/msg' "$1"
}

# The page's `code spans`, one a line.
spans() {
    # shellcheck disable=SC2016
    sed '/^```/,/^```$/d' "$1" | { grep -oP '`\K[^`]+`' || true; } | sed 's/`$//; s/\\|/|/g'
}
