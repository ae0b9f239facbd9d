# shellcheck shell=bash
# Finds the programs that the tests need. A missing one is installed where that takes no password, and otherwise one
# line says how to get it. What is not the system's goes into .tools/.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=$ROOT/.tools
PATH=$PATH:/usr/sbin:/sbin

has() { command -v "$1" >/dev/null; }

give_up() {
    echo "$1" >&2
    exit 1
}

install_packages() {
    local as_root=(env)
    ((EUID == 0)) || as_root=(sudo -n env)
    has apt-get && "${as_root[@]}" true 2>/dev/null || return 1
    echo "Installing $*" >&2
    "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# need NAME PACKAGE TEST...: makes the test pass, if need be by installing Debian's package.
need() {
    local name=$1 package=$2
    shift 2
    "$@" || { install_packages "$package" && "$@"; } ||
        give_up "$name is missing. On Debian: sudo apt-get install $package. Elsewhere, use the system's package."
}

need_program() { need "$1" "$2" has "$1"; }

need_rust() {
    has cargo || give_up "Rust is missing. Get it from https://rustup.rs"
    need_program cc build-essential
}

need_rust_linters() {
    need_rust
    { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
        give_up "rustfmt or clippy is missing. Install both, from where your Rust came."
}

has_chromium() { [[ -n ${CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome; }
need_chromium() { need "Chromium (on the PATH, or named in CHROMIUM)" chromium has_chromium; }

need_webkit() {
    need_program WebKitWebDriver webkit2gtk-driver
    need_program Xvfb xvfb
}

has_firefox() { has firefox || has firefox-esr; }

# Debian has no geckodriver.
need_firefox() {
    need Firefox firefox-esr has_firefox
    PATH=$PATH:$TOOLS/gecko/bin
    has geckodriver || { has micromamba && micromamba create -y -q -p "$TOOLS/gecko" -c conda-forge geckodriver; } ||
        { has cargo && cargo install --locked --quiet --root "$TOOLS/gecko" geckodriver; } || true
    has geckodriver || give_up "geckodriver is missing. Get it from https://github.com/mozilla/geckodriver/releases"
}

# Sets POSTGRES_BIN. Debian keeps the server's programs off the PATH.
find_postgres() {
    local initdb
    for initdb in "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb; do
        [[ -x $initdb ]] && POSTGRES_BIN=${initdb%/*} && export POSTGRES_BIN && return
    done
}

need_postgres() {
    need_program openssl openssl
    need PostgreSQL postgresql find_postgres
}

has_node() { has node && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' && has npm; }

need_npm_packages() {
    has_node || give_up "Node.js 20 or later, with npm, is missing. Get it from https://nodejs.org"
    local installed=$ROOT/web/node_modules/.installed
    cmp -s "$ROOT/web/package-lock.json" "$installed" && return
    (cd "$ROOT/web" && npm ci --no-audit --no-fund)
    cp "$ROOT/web/package-lock.json" "$installed"
}

has_venv() { python3 -c 'import ensurepip' 2>/dev/null; }

need_python_packages() {
    local venv=$TOOLS/venv wanted=$ROOT/scripts/requirements.txt
    if ! cmp -s "$wanted" "$venv/installed"; then
        need "Python 3.10 or later, with venv," python3-venv has_venv
        python3 -m venv --clear "$venv"
        "$venv/bin/pip" install --quiet --requirement "$wanted"
        cp "$wanted" "$venv/installed"
    fi
    PATH=$venv/bin:$PATH
}

# Sets COMPOSE to a command that can read our compose file, which needs no Docker engine.
find_compose() {
    PATH=$PATH:$TOOLS/compose/bin
    for COMPOSE in "docker compose" docker-compose; do
        $COMPOSE --profile cluster version >/dev/null 2>&1 && export COMPOSE && return
    done
}

need_compose() {
    find_compose || install_packages docker-compose ||
        { has micromamba && micromamba create -y -q -p "$TOOLS/compose" -c conda-forge docker-compose; } || true
    find_compose || give_up "Docker Compose is missing. On Debian: sudo apt-get install docker-compose. It needs no engine."
}
