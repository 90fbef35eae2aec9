#!/usr/bin/env bash
# Installs what is missing, builds Sandtable and runs it with these arguments.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

build --target sandtable
exec "$root/build/release/sandtable" "$@"
