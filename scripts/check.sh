# Formatters, linters and tests. Sourced by ./run.

reports=$root/build/reports

on_cpp_files() { find src tests bench examples -name '*.[ch]pp' -exec "$@" {} +; }

check_style() {
  say "Formatting, linters and types"
  on_cpp_files clang-format-19 --dry-run --Werror
  npx biome ci --error-on-warnings .
  npx tsc
  "$python_tools/bin/ruff" format --check
  "$python_tools/bin/ruff" check
  "$python_tools/bin/mypy"
}

# The arguments go to clang-tidy.
check_with_clang_tidy() {
  run-clang-tidy-19 -quiet -config-file .clang-tidy "$@" -p build/sanitize
  run-clang-tidy-19 -quiet -config-file .clang-tidy "$@" -p build/wasm 'src/wasm/CMakeFiles/'
}

run_engine_tests() {
  build_preset "$1" --target engine_tests
  GTEST_OUTPUT="xml:$reports/$1/" ctest --test-dir "build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" \
    --output-on-failure --no-tests=error
}

# The arguments are the build whose program is tested, and filters for Vitest.
run_program_tests() {
  SAPPER_PROGRAM="$root/build/$1/sapper" npx vitest run --reporter=default --reporter=junit \
    --outputFile.junit="$reports/vitest-$1.xml" "${@:2}"
}

# The arguments go to libFuzzer.
run_fuzzers() {
  local build=build/$1/tests/fuzz seeds
  for seeds in "$build"/seeds/*/; do
    local format
    format=$(basename "$seeds")
    rm -rf "$build/found/$format" && mkdir -p "$build/found/$format"
    printf '%s: ' "$format"
    SAPPER_FUZZED_FORMAT=$format "$build/fuzz-readers" -artifact_prefix="$build/" "${@:2}" \
      "$build/found/$format" "$seeds" >"$build/$format.log" 2>&1 || { tail -n 60 "$build/$format.log"; return 1; }
    tail -n 1 "$build/$format.log"
  done
}

# What needs only the processor. It takes the time that the other tests leave.
check_with_sanitizers_and_clang_tidy() {
  renice -n 19 -p $BASHPID >/dev/null
  build_preset sanitize --target engine_tests sapper fuzzers
  run_engine_tests sanitize
  run_fuzzers sanitize -seed=1 -runs=2000
  build_preset threads --target sapper
  # That one check takes a third of clang-tidy's time, so it waits for test-more.
  check_with_clang_tidy -checks=-performance-unnecessary-value-param
}

# Waits for the job that writes build/NAME.log, and shows the log if the job failed.
await_job() { wait "$2" || { cat "build/$1.log"; return 1; }; }

command_test() {
  set_up_for_testing
  rm -rf "$reports" && mkdir -p "$reports"
  configure wasm
  # In a process group of its own, so that a failure here can end all of it.
  set -m
  check_with_sanitizers_and_clang_tidy >build/checked.log 2>&1 </dev/null &
  local background=$!
  set +m
  trap "kill -- -$background 2>/dev/null || true" EXIT
  check_style
  build_product
  node scripts/api-types.mjs --check
  make_packages "${all_packages[@]}"
  say "Program, server, WebAssembly, library and package tests"
  run_program_tests native
  say "Python tests"
  install_wheel
  "$python_tools/bin/pytest" --quiet --junitxml="$reports/python.xml"
  say "Browser tests"
  PLAYWRIGHT_JUNIT_OUTPUT_FILE="$reports/browser.xml" npx playwright test --reporter=list,junit
  say "Engine tests and fuzzers under ASan and UBSan, and clang-tidy"
  await_job checked $background
  trap - EXIT
  say "Server tests under ASan and UBSan, and under TSan"
  run_program_tests threads tests/server >build/threads.log 2>&1 </dev/null &
  local threads=$!
  run_program_tests sanitize tests/server
  await_job threads $threads
  say "Done in $SECONDS s"
  node scripts/test-summary.mjs "$reports"
}

command_test-more() {
  set_up_for_testing
  say "Compiling each file alone"
  build_preset apart
  configure native -DSAPPER_TESTS=ON
  build_product
  say "Engine tests in the optimised build"
  run_engine_tests native
  say "The libraries for C++ and Python, from source"
  make_packages python
  run_slow_tests library-source python-source
  say "clang-tidy's slowest check"
  configure sanitize
  check_with_clang_tidy '-checks=-*,performance-unnecessary-value-param'
  say "A long random walk through the page"
  SAPPER_WALK=${SAPPER_WALK-1000,$RANDOM} npx playwright test walk
}

command_fuzz() {
  set_up_for_testing
  build_preset fuzz
  run_fuzzers fuzz -max_total_time="${SAPPER_FUZZ_SECONDS-120}"
}

command_format() {
  set_up_for_testing
  on_cpp_files clang-format-19 -i
  npx biome check --write .
  "$python_tools/bin/ruff" check --fix-only
  "$python_tools/bin/ruff" format
}
