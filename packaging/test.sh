#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests with no display. Arguments go to CTest.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

install_missing poppler-utils fonts-dejavu-core
build --target all
cd "$root"
ctest --preset release --parallel "$(nproc)" "$@"
