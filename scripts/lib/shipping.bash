# shellcheck shell=bash
# What the builds that players get have in common. Source it after install.bash.

# Panics name their source files, which for a dependency are under the builder's home. Call it before building.
hide_builder_paths() {
    local flags IFS=$'\x1f'
    flags=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=/cargo" "--remap-path-prefix=$(rustc --print sysroot)=/rust"
        "--remap-path-prefix=$(target_folder)=/target")
    export CARGO_ENCODED_RUSTFLAGS="${flags[*]}"
}

# check_no_builder_paths FILE
check_no_builder_paths() {
    local path
    # shellcheck disable=SC2154 # install.bash sets it.
    for path in "${CARGO_HOME:-$HOME/.cargo}" "$(rustc --print sysroot)" "$(target_folder)" "$root"; do
        ! grep -qaF "$path/" "$1" || die "$1 holds a path of this machine: $path"
    done
}

# keep_symbols PROGRAM TARGET: writes the names that stripping will take away, for scripts/name-frames.
keep_symbols() {
    mkdir -p "$root/dist/symbols"
    nm --numeric-sort --demangle --defined-only "$1" | grep -i '^[0-9a-f]* [tw] [^.$]' | gzip -9n \
        >"$root/dist/symbols/cloudbreak-$(game_version)-$2.symbols.gz"
}
