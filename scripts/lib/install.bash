# shellcheck shell=bash
# Installs what is missing, and only that. Sourced by the other scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Who needs it, the test for it and that test's argument, then its packages for apt, dnf, pacman and zypper.
needs='
play has_command cc                      build-essential     gcc                   gcc                gcc
play has_command pkg-config              pkg-config          pkgconf-pkg-config    pkgconf            pkg-config
play has_headers alsa                    libasound2-dev      alsa-lib-devel        alsa-lib           alsa-devel
play has_headers libudev                 libudev-dev         systemd-devel         systemd            systemd-devel
play has_headers wayland-client          libwayland-dev      wayland-devel         wayland            wayland-devel
play has_headers xkbcommon               libxkbcommon-dev    libxkbcommon-devel    libxkbcommon       libxkbcommon-devel
play has_library libxkbcommon-x11.so.0   libxkbcommon-x11-0  libxkbcommon-x11      libxkbcommon-x11   libxkbcommon-x11-0
play has_library libX11-xcb.so.1         libx11-xcb1         libX11-xcb            libx11             libX11-xcb1
play has_library libXcursor.so.1         libxcursor1         libXcursor            libxcursor         libXcursor1
play has_library libXi.so.6              libxi6              libXi                 libxi              libXi6
play has_library libXrandr.so.2          libxrandr2          libXrandr             libxrandr          libXrandr2
play has_library libvulkan.so.1          libvulkan1          vulkan-loader         vulkan-icd-loader  libvulkan1
play has_driver  *                       mesa-vulkan-drivers mesa-vulkan-drivers   vulkan-intel,vulkan-radeon,vulkan-swrast libvulkan_intel,libvulkan_radeon,libvulkan_lvp
play has_library libEGL.so.1             libegl1             libglvnd-egl          libglvnd           libglvnd
play has_library libwayland-egl.so.1     libwayland-egl1     libwayland-egl        wayland            libwayland-egl1
rust has_command curl                    curl,ca-certificates curl                 curl               curl
test has_driver  lvp*                    mesa-vulkan-drivers mesa-vulkan-drivers   vulkan-swrast      libvulkan_lvp
test has_command Xvfb                    xvfb                xorg-x11-server-Xvfb  xorg-server-xvfb   xorg-x11-server-Xvfb
test has_command xdotool                 xdotool             xdotool               xdotool            xdotool
test has_command import                  imagemagick         ImageMagick           imagemagick        ImageMagick
test has_command jq                      jq                  jq                    jq                 jq
test has_command openbox                 openbox             openbox               openbox            openbox
test has_command Xephyr                  xserver-xephyr      xorg-x11-server-Xephyr xorg-server-xephyr xorg-x11-server-extra
test has_command xwininfo                x11-utils           xwininfo              xorg-xwininfo      xwininfo
test has_command setxkbmap               x11-xkb-utils       setxkbmap             xorg-setxkbmap     setxkbmap
test has_file /usr/include/vulkan/vulkan_core.h libvulkan-dev vulkan-headers       vulkan-headers     vulkan-headers
test has_library libEGL_mesa.so.0        libegl1,libegl-mesa0,libgl1-mesa-dri mesa-libEGL,mesa-dri-drivers mesa Mesa-libEGL1,Mesa-dri
test has_command pulseaudio              pulseaudio          pulseaudio            pulseaudio         pulseaudio
test has_command pactl                   pulseaudio-utils    pulseaudio-utils      libpulse           pulseaudio-utils
test has_alsa_plugin pulse               libasound2-plugins  alsa-plugins-pulseaudio pulseaudio-alsa  alsa-plugins-pulse
test has_command sox                     sox                 sox                   sox                sox
test has_command weston                  weston              weston                weston             weston
test has_command nvim                    neovim              neovim                neovim             neovim
test has_file /usr/include/X11/Xlib.h    libx11-dev          libX11-devel          libx11             libX11-devel
delay has_headers libpulse-simple        libpulse-dev        pulseaudio-libs-devel libpulse           libpulse-devel
delay has_headers xtst                   libxtst-dev         libXtst-devel         libxtst            libXtst-devel
idle has_file /usr/games/rrootage        rrootage
idle has_file /usr/games/chromium-bsu    chromium-bsu
apk  has_command cc                      build-essential
apk  has_command aapt2                   aapt
apk  has_file /usr/share/android-framework-res/framework-res.apk android-framework-res
apk  has_command zipalign                zipalign
apk  has_command apksigner               apksigner
apk  has_command keytool                 default-jre-headless
apk  has_command rsvg-convert            librsvg2-bin
apk  has_command zip                     zip
apk  has_command unzip                   unzip
apk  has_command jq                      jq
pack has_command rsvg-convert            librsvg2-bin
pack has_command dpkg-shlibdeps          dpkg-dev
pack has_command desktop-file-validate   desktop-file-utils
pack has_command unzip                   unzip
pack has_command jq                      jq
win  has_command x86_64-w64-mingw32-gcc  gcc-mingw-w64-x86-64-win32
win  has_command convert                 imagemagick
win  has_command zip                     zip
win  has_command unzip                   unzip
win  has_command wine                    wine,wine64
win  has_library libGL.so.1              libgl1
host has_command cc                      build-essential
host has_command javac                   default-jdk-headless
host has_file /usr/include/X11/Xlib.h    libx11-dev
host has_file /usr/include/EGL/egl.h     libegl-dev
host has_file /usr/include/vulkan/vulkan.h libvulkan-dev
host-lint has_command cppcheck           cppcheck
host-run has_library libEGL_mesa.so.0    libegl-mesa0,libgl1-mesa-dri
host-run has_driver lvp*                 mesa-vulkan-drivers
host-run has_command Xvfb                xvfb
host-run has_command import              imagemagick
host-run has_command jq                  jq
host-run has_command perl                perl
web  has_command cc                      build-essential     gcc                   gcc                gcc
web  has_command rsvg-convert            librsvg2-bin        librsvg2-tools        librsvg            rsvg-convert
web  has_command jq                      jq                  jq                    jq                 jq
serve has_command python3                python3             python3               python             python3
node has_command npm                     nodejs,npm          nodejs,npm            nodejs,npm         nodejs,npm
browsers has_command chromium            chromium            chromium              chromium           chromium
browsers has_command firefox-esr         firefox-esr
browsers has_command brotli              brotli              brotli                brotli             brotli
ci   has_command cppcheck                cppcheck            cppcheck              cppcheck           cppcheck
ci   has_file /usr/include/bulletml/bulletmlrunner.h libbulletml-dev
ci   has_command luacheck                lua-check           luacheck              luacheck           luacheck
ci   has_command git                     git                 git                   git                git
ci   has_command shellcheck              shellcheck          ShellCheck            shellcheck         ShellCheck
'

say() { echo "$*" >&2; }
die() { say "error: $*"; exit 1; }

has_command() { command -v "$1" >/dev/null; }
has_file() { [[ -f $1 ]]; }
has_headers() { pkg-config --exists "$1" 2>/dev/null; }
has_library() { [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) == *"$1 "* ]]; }
has_alsa_plugin() { [[ -f $(pkg-config --variable=libdir alsa 2>/dev/null)/alsa-lib/libasound_module_pcm_$1.so ]]; }
has_driver() {
    compgen -G "/usr/share/vulkan/icd.d/$1.json" >/dev/null || compgen -G "/etc/vulkan/icd.d/$1.json" >/dev/null
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif has_command sudo; then
        sudo "$@"
    else
        die "there is no sudo here. Install those packages as root, and try again."
    fi
}

# install_packages GROUP...
install_packages() {
    local managers=(apt-get dnf pacman zypper) column=0 row lacking=() packages=() more
    while ((column < 4)) && ! has_command "${managers[column]}"; do column=$((column + 1)); done
    while read -ra row; do
        if [[ ${#row[@]} -gt 0 && " $* " == *" ${row[0]} "* ]] && ! "${row[1]}" "${row[2]}"; then
            IFS=, read -ra more <<<"${row[3 + column % 4]:-${row[3]}}"
            lacking+=("${more[@]}")
        fi
    done <<<"$needs"
    ((${#lacking[@]})) || return 0
    mapfile -t packages < <(printf '%s\n' "${lacking[@]}" | sort -u)
    if ((column == 4)); then
        # The tests above know only the usual places, so on such a system they may be wrong.
        say "No apt, dnf, pacman or zypper here. If what follows fails, install what Debian calls: ${packages[*]}"
        return
    fi
    say "Installing with ${managers[column]}, as root: ${packages[*]}"
    case ${managers[column]} in
    apt-get)
        as_root apt-get update || say "Going on with the package lists that are here."
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
        ;;
    dnf) as_root dnf install -y "${packages[@]}" ;;
    # Stale lists can be refreshed only with an upgrade of the whole system, so that asks first.
    pacman) as_root pacman -S --needed --noconfirm "${packages[@]}" || as_root pacman -Syu --needed "${packages[@]}" ;;
    zypper) as_root zypper --non-interactive install "${packages[@]}" ;;
    esac >&2 || die "these packages could not be installed: ${packages[*]}"
}

has_rust() {
    local found
    found=$(RUSTUP_AUTO_INSTALL=0 cargo --version 2>/dev/null) && read -r _ found _ <<<"$found" &&
        printf '%s\n' "$1" "$found" | sort -CV
}

# Leaves a cargo on PATH that is as new as Cargo.toml asks. An existing default toolchain stays the default.
install_rust() {
    local version cargo
    # The scripts change folder after this.
    [[ -z ${CARGO_TARGET_DIR:-} ]] || CARGO_TARGET_DIR=$(realpath -m "$CARGO_TARGET_DIR")
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    has_rust "$version" && return
    if ! has_command rustup; then
        install_packages rust
        say "Installing rustup and Rust $version in ${RUSTUP_HOME:-$HOME/.rustup} and ${CARGO_HOME:-$HOME/.cargo}."
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$version" >&2 ||
            die "rustup could not be installed"
    fi
    if ! RUSTUP_AUTO_INSTALL=0 rustup which --toolchain "$version" cargo &>/dev/null; then
        say "Installing Rust $version with rustup."
        rustup toolchain install "$version" --profile minimal >&2 || die "Rust $version could not be installed"
    fi
    cargo=$(rustup which --toolchain "$version" cargo)
    export RUSTUP_TOOLCHAIN=$version PATH=${cargo%/*}:$PATH
}

install_target() {
    [[ ! -d $(rustc --print target-libdir --target "$1") ]] || return 0
    say "Installing Rust's standard library for $1 with rustup."
    rustup target add "$1" || die "the target $1 could not be installed"
}

game_version() { sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml"; }
target_folder() { cargo metadata --locked --no-deps --format-version 1 --manifest-path "$root/Cargo.toml" | jq -r .target_directory; }
