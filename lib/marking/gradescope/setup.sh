#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"
# Students' programs run on Deno too, and may not look in /autograder.
tools=${AUTOGRADER_TOOLS:-/opt/loaded-dice}
umask 022

missing=()
for pair in javac:jdk python3:python3 g++:g++ npm:npm setpriv:util-linux tar:tar; do
  command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
done
python3 -c 'import numpy' 2>/dev/null || missing+=(python3-numpy)
[[ -d /usr/share/i18n/locales ]] || missing+=(locales)

# Ubuntu has apt. Fedora, Rocky and CentOS have dnf, and other names for two.
if ((${#missing[@]})) && command -v apt-get >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
    ca-certificates "${missing[@]/jdk/default-jdk-headless}"
elif ((${#missing[@]})); then
  missing=("${missing[@]/g++/gcc-c++}")
  missing=("${missing[@]/locales/glibc-locale-source}")
  dnf install --assumeyes "${missing[@]/jdk/java-17-openjdk-devel}"
fi

# Deno's own build, unpacked by hand since its installer needs a recent Node.
processor=$(node --print process.arch)
tarball=$(npm pack --loglevel error "@deno/linux-$processor-glibc@$(cat deno-version)")
mkdir -p "$tools"
tar --extract --file "$tarball" --to-stdout package/deno >"$tools/deno"
chmod 755 "$tools/deno"
rm "$tarball"

# A fault should stop the build, and not wait for the first student.
"$tools/deno" run --quiet --no-config --allow-all loaded-dice.js check --help >/dev/null
