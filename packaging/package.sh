#!/usr/bin/env bash
# Builds the Debian package, checks it away from the checkout, and prints its path.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

install_missing dpkg-dev file desktop-file-utils appstream shared-mime-info man-db poppler-utils
build --target sandtable
rm -f "$root"/build/release/*.deb
(cd "$root/build/release" && cpack -D CPACK_INSTALL_CMAKE_PROJECTS="$PWD;Sandtable;ALL;/" >&2)
package=$(echo "$root"/build/release/*.deb)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
dpkg-deb --extract "$package" .
apt-get install --simulate "$package" >/dev/null
# The compiler's libstdc++ is on this machine, but no package would bring it to another.
if objdump --private-headers usr/bin/sandtable | grep 'GLIBCXX_' >&2; then
    echo "The program needs the compiler's own libstdc++." >&2
    exit 1
fi

desktop-file-validate usr/share/applications/*.desktop
appstreamcli validate --no-net usr/share/metainfo/*.xml >&2
XDG_DATA_HOME=$PWD/usr/share update-mime-database usr/share/mime
grep -q 'application/x-sandtable:\*.sandtable' usr/share/mime/globs2

export PATH=$PWD/usr/bin:$PATH HOME=$scratch XDG_RUNTIME_DIR=$scratch LC_ALL=C.UTF-8
unset DISPLAY
man --warnings --local-file usr/share/man/man6/sandtable.6.gz >man.txt 2>man.errors
[[ ! -s man.errors ]]
for command in $(sandtable --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'); do
    grep -qE "^ +$command\b" man.txt || { echo "The man page lacks $command." >&2; exit 1; }
done

printf 'name,side,count,x,y\nBerserkers,Blue,8,10,12\nTrolls,Red,12,10,11\n' >roster.csv
{
    sandtable new war.sandtable --roster roster.csv
    sandtable resolve war.sandtable melee unit=Berserkers target=Trolls --seed 1 --save war.sandtable
    sandtable render war.sandtable war.png
    sandtable print counters war.sandtable counters.pdf
} >/dev/null
[[ $(pdftotext counters.pdf -) == *Berserkers* ]]
echo "$package"
