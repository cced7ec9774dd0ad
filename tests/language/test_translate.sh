#!/usr/bin/env bash
# scripts/translate: every shipped language is whole, and a PO file becomes a language.
set -euo pipefail
# shellcheck source=tests/support/testing.sh
source "$(dirname "$0")/../support/testing.sh"

"$checkout/scripts/translate" status --sim "$build/brasswood-sim" >out ||
    fail "$(cat out)"$'\n'"Add these translations: see docs/translating.md."
PYTHONPATH=$checkout/scripts /usr/bin/python3 -B "$checkout/tests/language/translate_cases.py" "$build/brasswood-sim"
