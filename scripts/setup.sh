# Installs what is missing. Sourced by ./run.

# Debian 12's default Boost is too old for Boost.URL.
if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then boost=1.81; else boost=; fi

build_packages=(
  cmake ninja-build g++ pkgconf
  clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
  "libboost$boost-dev" "libboost-url$boost-dev" libcli11-dev libfmt-dev nlohmann-json3-dev
  libsoci-dev libsqlite3-dev libpq-dev libsodium-dev libutf8proc-dev libicu-dev
)
packaging_packages=(dpkg-dev file)
test_packages=(
  "${packaging_packages[@]}"
  git clang-format-19 clang-tidy-19 libclang-rt-19-dev libgtest-dev libgmock-dev libbenchmark-dev
  chromium firefox-esr webkit2gtk-driver xvfb xauth fonts-wqy-microhei postgresql sqlite3
)
bench_packages=(sgt-puzzles wrk)

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'run: %s\n' "$*" >&2
  exit 1
}

need_node() {
  local new_enough='const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)'
  if ! node -e "$new_enough" 2>/dev/null || ! command -v npm >/dev/null; then
    fail "Sapper needs Node.js 20.19 or later, with npm (found: $(node --version 2>/dev/null || echo none)).
Install it from https://nodejs.org and run this again."
  fi
}

need_packages() {
  [[ -z ${SAPPER_SKIP_APT-} ]] || return 0
  command -v apt-get >/dev/null || fail "This system has no apt. Install its equivalents of these Debian packages:
  $*
A wasi-sdk, named by WASI_SDK_PATH, can stand in for clang-19, lld-19 and the WebAssembly libraries.
Then run this again with SAPPER_SKIP_APT=1."

  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "There is no sudo. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing Debian packages${as_root[*]:+ with sudo}: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# The argument is "omit" or "include": what to do with the packages that only tests need.
need_node_modules() {
  local stamp
  for stamp in include "$1"; do
    if cmp -s package-lock.json "node_modules/.installed-$stamp"; then return; fi
  done
  say "Installing npm packages"
  npm ci "--$1=dev"
  cp package-lock.json "node_modules/.installed-$1"
}

set_up_for_building() {
  need_node
  need_packages "${build_packages[@]}" "$@"
  need_node_modules omit
}

set_up_for_testing() {
  need_node
  need_packages "${build_packages[@]}" "${test_packages[@]}" "$@"
  need_node_modules include
}
