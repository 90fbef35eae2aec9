#!/usr/bin/env bash
# Sourced by the other scripts: installs what is missing on Debian, and configures the release build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# GCC 16 and CMake 4.4 must be on the path already, as Debian 12's own are too old.
build_packages=(
    libc6-dev ninja-build ccache pkgconf
    qt6-base-dev qt6-base-private-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins libgl-dev
    qt6-image-formats-plugins qt6-translations-l10n libzip-dev libcsv-dev libboost-dev librandom123-dev fonts-inter
)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system, so install the equivalents of these yourself: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" >&2
}

# Its output goes to standard error, so that a command's own output can be piped.
build() {
    install_missing "${build_packages[@]}"
    [[ -f $root/build/release/build.ninja ]] || cmake -S "$root" --preset release >&2
    cmake --build "$root/build/release" "$@" >&2
}
