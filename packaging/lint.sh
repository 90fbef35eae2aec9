#!/usr/bin/env bash
# Checks the scripts, the formatting, that every text is translated, and clang-tidy's findings.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

install_missing "${build_packages[@]}" clang-format-22 clang-tidy-22 shellcheck
cd "$root"

shellcheck --external-sources .ci/run packaging/*.sh
find app core widgets tests \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format-22 --dry-run --Werror

cmake --preset lint >/dev/null
cmake --build build/lint --target update_translations autogen >/dev/null
if grep -B1 'type="unfinished"' translations/*.ts; then
    echo "Translate these. English needs only its plural forms." >&2
    exit 1
fi
if grep '<name>' translations/*.ts | grep -v '>Sandtable<'; then
    echo "lupdate has lost its place in a source, and filed some text under that name." >&2
    exit 1
fi

# Left to itself, Clang would read the standard library of Debian's older GCC.
gcc_dir=$(dirname "$("${CXX:-c++}" -print-libgcc-file-name)")
run-clang-tidy-22 -p build/lint -quiet -j "$(nproc)" -extra-arg="--gcc-install-dir=$gcc_dir" \
    '^(?!.*(_autogen|/qrc_|/resources/|/translations/))' 2>&1 |
    { grep -vE '^(\[ *[0-9]+/|[0-9]+ warnings? generated|$)' || true; }
echo "Lint passed."
