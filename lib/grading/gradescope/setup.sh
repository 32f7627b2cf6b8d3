#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

missing=()
for pair in javac:default-jdk-headless python3:python3 g++:g++ npm:npm; do
  command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
done
if ((${#missing[@]})); then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes "${missing[@]}"
fi

# Deno's own build, unpacked by hand since its installer needs a recent Node.
tarball=$(npm pack --silent "@deno/linux-x64-glibc@$(cat deno-version)")
tar --extract --file "$tarball" --strip-components 1 package/deno
chmod +x deno
rm "$tarball"
