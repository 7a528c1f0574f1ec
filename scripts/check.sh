# Formatters, linters and tests. Sourced by ./run.

on_cpp_files() { find src tests bench examples -name '*.[ch]pp' -exec "$@" {} +; }

check_style() {
  say "Formatting, Biome and types"
  on_cpp_files clang-format-19 --dry-run --Werror
  npx biome ci --error-on-warnings .
  npx tsc
}

check_with_clang_tidy() {
  say "clang-tidy"
  local tidy=(run-clang-tidy-19 -quiet -config-file .clang-tidy) log=build/clang-tidy.log
  if ! { "${tidy[@]}" -p build/sanitize && "${tidy[@]}" -p build/wasm 'src/wasm/CMakeFiles/'; } >$log 2>&1; then
    cat $log
    return 1
  fi
}

run_engine_tests() {
  build_preset "$1" --target engine_tests
  ctest --test-dir "build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error
}

command_test() {
  set_up_for_testing
  check_style
  configure native -DSAPPER_TESTS=ON
  configure sanitize
  build_product
  make_packages
  say "Engine tests"
  run_engine_tests native
  say "Engine tests under ASan and UBSan"
  run_engine_tests sanitize
  say "Program, server, WebAssembly, library and package tests"
  npx vitest run
  say "Browser tests"
  npx playwright test
  check_with_clang_tidy
  say "Everything passed, in $SECONDS s"
}

command_format() {
  set_up_for_testing
  on_cpp_files clang-format-19 -i
  npx biome check --write .
}
