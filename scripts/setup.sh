# Installs what is missing. Sourced by ./run.

# Debian 12's default Boost is too old for Boost.URL.
if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then boost=1.81; else boost=; fi
# Only Debian packages the shell, in which the tests run much faster.
if grep -qsx ID=debian /etc/os-release; then chromium=chromium-headless-shell; else chromium=chromium; fi

build_packages=(
  cmake ninja-build g++ pkgconf
  clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
  "libboost$boost-dev" "libboost-url$boost-dev" libcli11-dev libfmt-dev libstb-dev nlohmann-json3-dev
  libsoci-dev libsqlite3-dev libpq-dev libsodium-dev libutf8proc-dev libicu-dev libqrencode-dev
  libwebp-dev libexif-dev libncurses-dev prometheus-cpp-dev
)
packaging_packages=(dpkg-dev file python3-dev python3-venv)
test_packages=(
  "${packaging_packages[@]}"
  git clang-format-19 clang-tidy-19 libclang-rt-19-dev libgtest-dev libgmock-dev libbenchmark-dev
  "$chromium" firefox-esr webkit2gtk-driver xvfb xauth fonts-wqy-microhei postgresql sqlite3 nginx-light
  faketime pgbouncer tmux
)
bench_packages=(sgt-puzzles time wrk)
cross_packages=(g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64)

# With the time since the start, so that a log shows what each part takes.
say() { printf '==> %d:%02d %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*" >&2; }

fail() {
  printf 'run: %s\n' "$*" >&2
  exit 1
}

need_node() {
  # Vite's range.
  local supported='const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22 ? 0 : 1)'
  if ! node -e "$supported" 2>/dev/null || ! command -v npm >/dev/null; then
    fail "Sapper needs Node.js 20.19 or a later 20, or 22.12 or later, with npm (found: $(node --version 2>/dev/null || echo none)).
Install it from https://nodejs.org and run this again."
  fi
}

# Goes on if the tools are there. CMake then names any library that is not.
need_equivalents() {
  say "This system has no apt. It needs its equivalents of these Debian packages:
  $*
A wasi-sdk, named by WASI_SDK_PATH, can stand in for clang-19, lld-19 and the WebAssembly libraries."
  local tool missing=() clang=clang++-19
  [[ -z ${WASI_SDK_PATH-} ]] || clang=$WASI_SDK_PATH/bin/clang++
  for tool in cmake ninja "${CXX:-c++}" pkg-config "$clang"; do
    command -v "$tool" >/dev/null || missing+=("$tool")
  done
  ((${#missing[@]} == 0)) || fail "These tools are missing: ${missing[*]}"
}

# Ubuntu has Firefox and Chromium only as snaps, and its users may have either under another name.
has_stand_in() {
  case $1 in
    firefox-esr) command -v firefox >/dev/null || ! grep -qsx ID=debian /etc/os-release ;;
    chromium) command -v google-chrome >/dev/null || command -v chromium >/dev/null ;;
    *) false ;;
  esac
}

need_packages() {
  [[ -z ${SAPPER_SKIP_APT-} ]] || return 0
  if ! command -v apt-get >/dev/null; then
    need_equivalents "$@"
    return
  fi

  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      has_stand_in "$package" || missing+=("$package")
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

python_tools=$root/build/python-tools

# From conda-forge where there is micromamba, and else from PyPI. Nothing is installed outside the checkout.
need_python_tools() {
  local wanted=packaging/python-tools.txt
  if cmp -s $wanted "$python_tools/installed"; then return; fi
  say "Installing Python's tools into build/python-tools"
  rm -rf "$python_tools"
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$python_tools" --channel conda-forge --file $wanted python=3.11 pip
  else
    python3 -m venv "$python_tools"
    "$python_tools/bin/pip" install --quiet --requirement $wanted
  fi
  cp $wanted "$python_tools/installed"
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
  need_python_tools
}
