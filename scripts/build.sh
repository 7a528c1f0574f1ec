# Builds the program, the page and the packages. Sourced by ./run.

configure() { cmake --preset "$@" --log-level=WARNING >/dev/null; }

build_preset() {
  [[ -f build/$1/build.ninja ]] || configure "$1"
  # Ninja's default of two more jobs than cores only costs memory here.
  cmake --build --preset "$@" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

build_page() {
  local stamp=build/page-built
  if [[ -f $stamp && -f build/web/index.html ]] &&
    [[ -z $(find web build/wasm/*.wasm package-lock.json -newer $stamp -print -quit) ]]; then
    return
  fi
  npx vite build web --logLevel warn
  touch $stamp
}

build_product() {
  say "Building the engine for the page"
  build_preset wasm
  say "Building the page"
  build_page
  say "Building the program"
  build_preset native --target sapper
}

command_build() {
  set_up_for_building
  build_product
}

command_bench() {
  set_up_for_testing "${bench_packages[@]}"
  configure native -DSAPPER_BENCHMARKS=ON
  build_product
  build_preset native --target benchmarks
  build_preset wasm --target bench
  say "docs/performance.md gives the command for each figure"
}

make_packages() {
  say "Packaging"
  rm -rf build/package
  cpack --config build/native/CPackConfig.cmake -B build/native/cpack >/dev/null
  local version
  version=$(build/native/sapper --version | cut -d' ' -f2)
  mkdir build/package
  mv build/native/cpack/*.deb build/package
  tar -czf "build/package/sapper-web_$version.tar.gz" --owner=0 --group=0 -C build \
    --transform "s/^web/sapper-web_$version/" web
  ls build/package/*
}

command_package() {
  set_up_for_building "${packaging_packages[@]}"
  build_product
  make_packages
}
