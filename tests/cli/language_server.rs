//! `lsp`, with a real client.

use std::process::Command;

use crate::{ROOT, TestDir, run_to_end};

#[test]
fn neovim_mends_completes_and_renames_in_a_mod_whose_path_has_spaces_and_any_letters() {
    let (dir, name) = (TestDir::new(), "我的 mod é #1 100%");
    assert_eq!(run_to_end(dir.command("new-mod").arg(name)).status, 0);
    let (folder, mut neovim) = (dir.path().join(name), Command::new("nvim"));
    neovim.current_dir(&folder).args(["--headless", "--clean", "-n", "-c", "lua dofile(vim.env.SCRIPT)"]);
    neovim.env("SCRIPT", format!("{ROOT}/tests/cli/neovim.lua")).env("CLOUDBREAK", env!("CARGO_BIN_EXE_cloudbreak"));
    neovim.envs(["DATA", "XDG_CACHE_HOME", "XDG_STATE_HOME"].map(|name| (name, dir.path().join("data"))));
    let output = run_to_end(&mut neovim);
    assert_eq!(output.status, 0, "{}", output.err);

    assert!(folder.join("guns/雷 gun.ron").exists() && !folder.join("guns/my-gun.ron").exists());
    assert!(std::fs::read_to_string(folder.join("planes/my-plane.ron")).unwrap().contains("gun: \"雷 gun\", // guns/"));
    assert_eq!(run_to_end(dir.command("check").arg(name)).out, "0 errors, 0 warnings\n");
}
