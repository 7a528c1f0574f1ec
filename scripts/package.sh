# Makes the packages in build/package. Sourced by ./run.

all_packages=(deb archive page npm python)
[[ $(<"$root/CMakeLists.txt") =~ project\(sapper\ VERSION\ ([0-9.]+) ]] && version=${BASH_REMATCH[1]}

# Packs the folder build/staged/NAME.
pack_staged() { tar -czf "build/package/$1.tar.gz" --owner=0 --group=0 -C build/staged "$1"; }

package_deb() {
  rm -rf build/native/cpack
  cpack --config build/native/CPackConfig.cmake -B build/native/cpack >/dev/null
  mv build/native/cpack/*.deb build/package
}

# The program with every library that it loads, the C library and its loader too, so that any Linux runs it.
package_archive() {
  local name backend libraries
  name=sapper_${version}_linux-$(uname -m)
  local staged=build/staged/$name
  # The program loads this one only when it is given a PostgreSQL database.
  backend=$(grep -oP '^SAPPER_POSTGRESQL_BACKEND:\w+=\K.*' build/native/CMakeCache.txt)
  mapfile -t libraries < <(LD_PRELOAD=$backend ldd build/native/sapper | grep -oP '^\s*(\S+ => )?\K/.*(?= \(0x)')
  mkdir -p "$staged"/{bin,lib,share/sapper,share/licences}
  strip -o "$staged/lib/sapper" build/native/sapper
  cp "${libraries[@]}" "$staged/lib"
  mv "$staged"/lib/ld-linux* "$staged/lib/loader"
  cp -r "/usr/lib/$(gcc -print-multiarch)/gconv" "$staged/lib"
  cp packaging/launcher.sh "$staged/bin/sapper"
  cp -r build/web "$staged/share/sapper"
  cmake --install build/native --component manuals --prefix "$PWD/$staged" >/dev/null
  cp -r LICENSE README.md docs "$staged"

  # dpkg may know a file by its name under /lib or under /usr/lib.
  local owner patterns=("${libraries[@]/#*\/lib\//*/lib/}")
  for owner in $(dpkg-query --search "${patterns[@]}" | grep -oP '^\S+(?=: /)' | sort -u); do
    cp "/usr/share/doc/${owner%:*}/copyright" "$staged/share/licences/${owner%:*}"
    dpkg-query --show --showformat '${Package}, from the source package ${source:Package} ${source:Version}\n' "$owner"
  done >"$staged/share/licences/sources.txt"
  pack_staged "$name"
}

package_page() {
  cp -r build/web "build/staged/sapper-web_$version"
  pack_staged "sapper-web_$version"
}

package_npm() {
  need_node_modules include
  node scripts/npm-package.mjs build/staged/npm
  npm pack --silent --pack-destination build/package ./build/staged/npm >/dev/null
}

package_python() {
  need_python_tools
  local settings=(--config-settings build-dir=build/wheel)
  # Where the program is built too, the module shares its engine, which spares compiling that again.
  if [[ -f build/native/sapper ]]; then
    configure native -DSAPPER_PYTHON=ON "-DPython_EXECUTABLE=$python_tools/bin/python"
    build_preset native --target sapper_python
    settings=(--config-settings "cmake.define.SAPPER_BUILT_MODULE=$root/build/native/_native.abi3.so")
  fi
  "$python_tools/bin/pip" wheel --quiet --no-index --no-deps --no-build-isolation --wheel-dir build/package \
    "${settings[@]}" .
  "$python_tools/bin/python" -c 'import scikit_build_core.build as b; b.build_sdist("build/package")' >/dev/null
}

install_wheel() { "$python_tools/bin/pip" install --quiet --no-index --no-deps --force-reinstall build/package/*.whl; }

make_packages() {
  say "Packaging"
  rm -rf build/package build/staged
  mkdir -p build/package build/staged
  local kind
  for kind; do "package_$kind"; done
  ls build/package/*
}

command_package() {
  local kind
  (($# > 0)) || set -- "${all_packages[@]}"
  for kind; do
    [[ " ${all_packages[*]} " == *" $kind "* ]] || fail "There is no package \"$kind\". Choose from: ${all_packages[*]}"
  done
  if [[ $* == python ]]; then
    need_packages cmake ninja-build g++ nlohmann-json3-dev python3-dev python3-venv
  else
    set_up_for_building "${packaging_packages[@]}"
    build_product
  fi
  make_packages "$@"
}

run_slow_tests() { npx vitest run --config tests/slow/vitest.config.ts "$@"; }

# The arguments are a preset, the program's file, and the system as the package names it.
stage_cross_build() {
  local staged=build/staged/sapper_${version}_$3
  rm -rf "$staged" && mkdir -p "$staged" build/package
  cp -r "build/$1/$2" LICENSE docs "$staged"
}

command_cross() {
  need_node
  need_packages "${build_packages[@]}" "${cross_packages[@]}"
  need_node_modules include
  build_preset arm64
  build_preset windows
  run_slow_tests other-systems
  stage_cross_build arm64 sapper linux-aarch64-no-server
  pack_staged "sapper_${version}_linux-aarch64-no-server"
  local windows=sapper_${version}_windows-x86_64
  stage_cross_build windows sapper.exe windows-x86_64
  (cd build/staged && cmake -E tar cf "../package/$windows.zip" --format=zip "$windows")
  ls build/package/*
}
