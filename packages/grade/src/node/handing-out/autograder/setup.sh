#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It installs Node and the grader.
set -euo pipefail
top="${AUTOGRADER:-/autograder}"
version="{{version}}"
mirror="${NODE_MIRROR:-https://nodejs.org/dist}/$version"
case "$(uname -m)" in
  aarch64 | arm64) archive="node-$version-linux-arm64.tar.gz" ;;
  *) archive="node-$version-linux-x64.tar.gz" ;;
esac

if ! command -v curl >/dev/null; then
  apt-get update -qq
  apt-get install -y -qq curl ca-certificates
fi
mkdir -p "$top/grader/node"
cd "$top/grader"
curl -fsS --retry 3 -O "$mirror/$archive" -O "$mirror/SHASUMS256.txt"
grep " $archive\$" SHASUMS256.txt | sha256sum --check
tar -xzf "$archive" -C node --strip-components 1
rm "$archive"

export PATH="$top/grader/node/bin:$PATH"
cp "$top/source/package.json" "$top"/source/course-stdlib-*.tgz .
# Only the loudspeaker has a script to run, and grading needs none.
npm install --ignore-scripts --no-audit --no-fund
chmod -R a+rX .
