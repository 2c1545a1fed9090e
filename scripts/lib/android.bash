# shellcheck shell=bash
# Builds the game's Android library with no NDK. Source install.bash first.

# build_android_library TARGET PROFILE: prints the library's path.
# The system's libraries are stood in for by ones that export only android/imports.txt,
# so the link fails on any symbol that isn't known to exist.
build_android_library() {
    local target=$1 profile=$2 built work lld link library symbols
    install_target "$target"
    built=$(target_folder)/$target
    work=$built/stand-ins
    lld=$(rustc --print target-libdir)/../bin/rust-lld
    mkdir -p "$work"
    : >"$work/empty.rs"
    rustc --target "$target" --crate-type lib --emit obj "$work/empty.rs" -o "$work/empty.o" || return
    printf '!<arch>\n' >"$work/libunwind.a"
    echo 'SECTIONS { .text : { anchor = .; LONG(0) } }' >"$work/anchor.ld"
    link=(-L "$work" -Clink-arg=-zdefs -Clink-arg=-zmax-page-size=16384 -Clink-arg=--no-as-needed)
    # Android reads packed relocations from SDK 30. Equal functions are kept once, so a crash log may name another of them.
    [[ $profile != android ]] || link+=(-Clink-arg=--pack-dyn-relocs=relr -Clink-arg=--icf=all)
    for library in c m dl log android aaudio; do
        # shellcheck disable=SC2154 # install.bash sets it.
        mapfile -t symbols < <(awk -v library="lib$library" '$1 == library { print "--defsym=" $2 "=anchor" }' "$root/android/imports.txt")
        "$lld" -flavor gnu -shared -soname "lib$library.so" -T "$work/anchor.ld" "${symbols[@]}" "$work/empty.o" \
            -o "$work/lib$library.so" || return
        link+=("-Clink-arg=-l$library")
    done
    cargo rustc --locked --manifest-path "$root/Cargo.toml" --lib --no-default-features --crate-type cdylib \
        --profile "$profile" --target "$target" -- -Clinker="$lld" -Clinker-flavor=ld.lld "${link[@]}" >&2 || return
    echo "$built/$profile/libcloudbreak.so"
}
