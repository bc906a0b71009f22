# Packages and build folders, for ./run and .ci/run. The caller sets `root` to the top of the source tree.
# shellcheck shell=bash disable=SC2034,SC2154

# Each need is a Debian package, then how to tell on any system that it is there.
build_needs=(
    'gcc program cc'
    'libc6-dev package'
    'meson program meson'
    'ninja-build program ninja'
    'pkg-config program pkg-config'
    'gettext program msgfmt'
    'python3 program python3'
    'cmark-gfm program cmark-gfm'
    'libxml2-utils program xmllint'
    'libglib2.0-dev library gio-2.0'
    'libxml2-dev library libxml-2.0'
    'libjson-glib-dev library json-glib-1.0'
    'libpango1.0-dev library pangocairo'
    'librsvg2-dev library librsvg-2.0'
    'libarchive-dev library libarchive'
    'libgtk-4-dev library gtk4'
    'libadwaita-1-dev library libadwaita-1'
    'libgtksourceview-5-dev library gtksourceview-5'
    'fonts-cantarell package'
    'fonts-dejavu-core package'
)
window_needs=(
    'adwaita-icon-theme package'
    'librsvg2-common package'
)
test_needs=(
    'xvfb program xvfb-run'
    'xauth program xauth'
    'openbox program openbox'
    'xdotool program xdotool'
    'dbus-daemon program dbus-run-session'
    'at-spi2-core package'
    'python3-gi package'
    'poppler-utils program pdftoppm'
    'libxtst-dev library xtst'
    'chromium program chromium'
    'locales package'
)
bench_needs=('valgrind program valgrind')
lint_needs=(
    'clang-format program clang-format'
    'clang-tidy-22 program clang-tidy-22'
    'libclang-rt-22-dev package'
    'mold program mold'
    'gcc-mingw-w64-x86-64-win32 program x86_64-w64-mingw32-gcc'
)
install_check_needs=(
    'desktop-file-utils program desktop-file-validate'
    'appstream program appstreamcli'
    'shared-mime-info program update-mime-database'
    'libglib2.0-bin program gio'
    'mandoc program mandoc'
    'shellcheck program shellcheck'
    'zsh program zsh'
    'fish program fish'
)
package_needs=('dpkg-dev program dpkg-shlibdeps')

say() {
    printf '%s\n' "$*" >&2
}

has_program() {
    command -v "$1" >/dev/null
}

is_present() {
    local package=$1 kind=$2 name=${3-}
    case $kind in
    program) has_program "$name" ;;
    library) pkg-config --exists "$name" 2>/dev/null ;;
    # Fonts and icons: other systems have their own.
    package) ! has_program dpkg-query || [[ $(dpkg-query --status "$package" 2>&1) == *'ok installed'* ]] ;;
    esac
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    has_program apt-get || return 1
    if ((EUID != 0)); then
        has_program sudo || return 1
        apt=(sudo "${apt[@]}")
    fi
    say "Installing $*"
    # One unreachable source need not stop the installation.
    "${apt[@]}" update >&2 </dev/null || true
    "${apt[@]}" install --yes --no-install-recommends "$@" >&2 </dev/null
}

require() {
    local need words missing=()
    for need; do
        read -ra words <<<"$need"
        is_present "${words[@]}" || missing+=("${words[0]}")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}" || {
        say "Tilemoot needs these packages (by their Debian names). Install them and try again:"
        say "  ${missing[*]}"
        exit 2
    }
}

# Shows what a command printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        say "$output"
        return 1
    }
}

# Meson records where a build folder is, and Python is there wherever Meson is.
is_configured() {
    [[ -f $1/build.ninja ]] && python3 -Sc 'import json, os, sys
made_for = json.load(open(sys.argv[1] + "/meson-info/meson-info.json"))["directories"]["build"]
sys.exit(not os.path.samefile(made_for, sys.argv[1]))' "$1" 2>/dev/null
}

# Sets a build folder up, or sets it up afresh if the source tree has been moved or copied.
configure() {
    local folder=$1 options=()
    case $folder in
    */build-sanitize)
        options=(-Dbuildtype=plain -Dc_args='-Og -g1' -Dwerror=true -Db_lto=false
            '-Db_sanitize=address,undefined' -Db_lundef=false)
        ;;
    */build-threads) options=(-Dbuildtype=plain -Dc_args='-Og -g1' -Db_lto=false -Db_sanitize=thread -Db_lundef=false) ;;
    */build-newest) options=(-Dbuildtype=plain -Dc_args='-O1 -g1' -Dwerror=true -Db_lto=false) ;;
    */build-package) options=(--prefix=/usr -Db_pie=true) ;;
    esac
    is_configured "$folder" && return
    rm -rf "$folder/meson-private" "$folder/build.ninja"
    # There are over a hundred test programs, and mold links one in a tenth of the time.
    [[ $folder != */build-sanitize ]] || ! has_program mold || local -x CC_LD=mold
    quietly meson setup "${options[@]}" "$folder" "$root"
}

compile() {
    local folder=$1
    shift
    [[ $(ninja -C "$folder" -n "$@" 2>&1) == *'no work to do'* ]] && return
    say "Building Tilemoot in $folder"
    if [[ -t 2 ]]; then
        ninja -C "$folder" "$@" >&2 </dev/null
    else
        quietly ninja -C "$folder" "$@"
    fi
}

# build FOLDER TARGET…: several runs may start at once, so they take turns.
build() {
    mkdir -p "$1"
    (
        ! has_program flock || flock 9
        configure "$1" && compile "$@"
    ) 9>"$1/.run-lock" || return 2
}

# build_all FOLDER TARGET…: as build, for tests and benchmarks. The folder may have been set up before their tools
# were installed.
build_all() {
    local left_out=$1/tests/left-out.txt
    [[ ! -s $left_out ]] || ! is_configured "$1" || quietly meson setup --reconfigure "$1" "$root" || return 2
    build "$@" || return 2
    [[ ! -s $left_out ]] || {
        say "$(<"$left_out")"
        return 2
    }
}

# Runs a command on a display of its own, with software rendering and none of the user's settings.
headless() {
    env -u WAYLAND_DISPLAY GDK_BACKEND=x11 GSK_RENDERER=cairo GTK_A11Y=none GSETTINGS_BACKEND=memory \
        xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24 -noreset' "$@"
}

# run_suite FOLDER [NAME…]: builds and runs the tests. The last line counts their cases.
run_suite() {
    local folder=$1 status=0
    shift
    rm -f "$folder/meson-logs/testlog.json"
    if build_all "$folder" all meson-test-prereq; then
        # A window test spends most of its time waiting for frames, so the cores can take several each.
        headless meson test -C "$folder" --no-rebuild --print-errorlogs --num-processes "$((2 * $(nproc)))" "$@" ||
            status=1
    fi
    "$root/.ci/count-tests" "$folder/meson-logs/testlog.json" || status=1
    return "$status"
}
