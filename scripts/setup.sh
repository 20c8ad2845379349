# Shared by the scripts beside it: installs missing packages, and builds in build/ or in $HEXWRIGHT_BUILD_DIR.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${HEXWRIGHT_BUILD_DIR:-$root/build}

# Debian's QML modules do not depend on each other, so each is named.
build_packages=(
    g++ cmake ninja-build ccache libcli11-dev nlohmann-json3-dev libcsv-dev zlib1g-dev libzstd-dev
    libboost-dev libexpat1-dev libpng-dev libqrcodegencpp-dev libcpp-httplib-dev pkgconf
    qt6-base-dev qt6-declarative-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools libqt6sql6-sqlite
    qml6-module-qtqml qml6-module-qtqml-{models,workerscript}
    qml6-module-qtquick qml6-module-qtquick-{controls,layouts,templates,window}
    qt6-translations-l10n fonts-dejavu-core libgl1-mesa-dri
)

# The programs that read our exports and our installed files in tests, and those that the manual uses.
test_packages=(
    tiled godot3-server poppler-utils python3-jsonschema chromium chromium-driver python3-selenium
    desktop-file-utils dpkg-dev file git git-lfs groff-base parallel shared-mime-info sqlite3
)

lint_packages=(git clang-format-19 clang-tidy-19 libclang-19-dev llvm-19-dev node-typescript python3)

is_debian_12() {
    [[ -r /etc/os-release ]] && (source /etc/os-release && [[ ${ID-} == debian && ${VERSION_ID-} == 12 ]])
}

# need_packages PACKAGE...
need_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! is_debian_12; then
        echo "Hexwright needs your system's equivalents of these Debian 12 packages: ${missing[*]}" >&2
        return 0
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# configure [CMAKE_OPTION...]
configure() {
    need_packages "${build_packages[@]}"
    local generator=(-G Ninja)
    [[ ! -f $build/CMakeCache.txt ]] || generator=() # a build that is there keeps its own
    if (($# > 0)) || [[ ! -f $build/compile_commands.json ]]; then
        cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING "$@" >&2
    fi
}

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# compile TARGET...
compile() {
    cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" --target "$@" >&2
}

# configure_sanitized address|thread|fuzz
configure_sanitized() {
    if [[ $1 == address ]]; then # with the compiler that we ship from, whose own faults Clang's build would not show
        configure -DCMAKE_CXX_FLAGS_RELEASE="-O1 -g1" -DHEXWRIGHT_SANITIZE=address,undefined
        return
    fi
    need_packages clang-19 libclang-rt-19-dev llvm-19
    local sanitizers=thread
    [[ $1 == thread ]] || sanitizers=address,undefined,fuzzer-no-link
    configure -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS_RELEASE="-O1 -gline-tables-only" -DHEXWRIGHT_SANITIZE=$sanitizers
}
