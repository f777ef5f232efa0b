#!/usr/bin/env python3
"""Build the game for a target, and pack it with its manual page, completions and licences.

    python3 scripts/pack.py [TARGET]

It writes an archive to target/dist, and for Linux a Debian package too, if cargo-deb is installed.
A target other than this machine's needs `rustup target add`, and nothing else.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COMPLETIONS = {
    "bash": "share/bash-completion/completions/tty2048",
    "zsh": "share/zsh/site-functions/_tty2048",
    "fish": "share/fish/vendor_completions.d/tty2048.fish",
    "elvish": "share/elvish/lib/tty2048.elv",
    "powershell": "share/powershell/tty2048.ps1",
}
DOCS = "share/doc/tty2048"
LICENCE_NAMES = ("licen", "copying", "copyright", "notice", "unlicense")
# The toolchain links it in, and has no file that says so.
MUSL = "musl libc (MIT)\n\nCopyright © 2005-2020 Rich Felker, et al.\n\n"

Package = dict[str, Any]


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def host() -> str:
    return output("rustc", "--print", "host-tuple").strip()


def build(target: str, flags: list[str]) -> None:
    environment = dict(os.environ)
    if target.endswith("-musl"):
        # Rust's own linker knows every processor, so no cross compiler is needed.
        environment.setdefault(f"CARGO_TARGET_{target.upper().replace('-', '_')}_LINKER", "rust-lld")
    if target.endswith("-msvc"):
        # Or it would need the Visual C++ runtime to be installed.
        environment["RUSTFLAGS"] = environment.get("RUSTFLAGS", "") + " -C target-feature=+crt-static"
    subprocess.run(["cargo", "build", "--locked", "--profile", "packaged", *flags], cwd=ROOT, check=True, env=environment)


def linked_crates(target: str, packages: list[Package]) -> list[Package]:
    tree = output("cargo", "tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return [it for it in packages if it["source"] and (it["name"], f"v{it['version']}") in linked]


def mit_terms() -> str:
    text = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return text[text.index("Permission is hereby granted") :]


def licences_of(crate: Package) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    files = sorted(it for it in folder.iterdir() if it.is_file() and it.name.lower().startswith(LICENCE_NAMES))
    if files:
        return [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]
    if "MIT" not in crate["license"] or " AND " in crate["license"]:
        sys.exit(f"{crate['name']} is under {crate['license']}, and comes without that text")
    return [f"Copyright the authors of {crate['name']}, {crate['repository']}\n\n{mit_terms()}"]


def third_party_licences(target: str, packages: list[Package]) -> str:
    """Each text stands once, under the crates that it covers."""
    covered: dict[str, list[str]] = {}
    for crate in linked_crates(target, packages):
        for text in licences_of(crate):
            covered.setdefault(text, []).append(f"{crate['name']} {crate['version']} ({crate['license']})")
    sections = ["\n".join(crates) + f"\n\n{text}\n" for text, crates in covered.items()]
    if target.endswith("-musl"):
        sections.append(MUSL + mit_terms())
    return f"\n{'=' * 80}\n".join(["tty2048 contains the following, and Rust's standard library.\n", *sections])


def contents(target: str, built: Path, packages: list[Package]) -> dict[str, bytes]:
    """Laid out as an install is, so that an archive can be unpacked into ~/.local or /usr/local."""
    binary = built / "packaged" / ("tty2048.exe" if "windows" in target else "tty2048")
    copies = {
        f"bin/{binary.name}": binary,
        f"{DOCS}/licence-rust.html": Path(output("rustc", "--print", "sysroot").strip(), "share/doc/rust/COPYRIGHT-library.html"),
    }
    for pattern in ("LICENSE", "*.md", "docs/*.md", "docs/pictures/*", "examples/bot.*"):
        copies |= {f"{DOCS}/{file.relative_to(ROOT).as_posix()}": file for file in ROOT.glob(pattern)}
    # This machine may be unable to run another target's build.
    game = [str(binary)] if target == host() else ["cargo", "run", "--locked", "--quiet", "--"]
    texts = {path: output(*game, "completions", shell) for shell, path in COMPLETIONS.items()}
    texts["share/man/man1/tty2048.1"] = output(*game, "man")
    texts[f"{DOCS}/licences-third-party.txt"] = third_party_licences(target, packages)
    return {path: file.read_bytes() for path, file in copies.items()} | {path: text.encode() for path, text in texts.items()}


def pack(target: str, metadata: dict[str, Any]) -> None:
    flags = [] if target == host() else ["--target", target]
    build(target, flags)
    built, dist, staged = Path(metadata["target_directory"], *flags[1:]), ROOT / "target/dist", ROOT / "target/staged"
    files = contents(target, built, metadata["packages"])
    shutil.rmtree(staged, ignore_errors=True)
    for path, data in files.items():
        (staged / path).parent.mkdir(parents=True, exist_ok=True)
        (staged / path).write_bytes(data)

    version = next(it["version"] for it in metadata["packages"] if it["name"] == "tty2048")
    name, is_windows = f"tty2048-{version}-{target}", "windows" in target
    archive = dist / f"{name}.{'zip' if is_windows else 'tar.gz'}"
    dist.mkdir(exist_ok=True)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) if is_windows else tarfile.open(archive, "w:gz") as packed:
        # It names no folders, so that unpacking leaves the modes of the player's own as they are.
        for path in sorted(files):
            if isinstance(packed, zipfile.ZipFile):
                packed.write(staged / path, f"{name}/{path}")
            else:
                packed.add(staged / path, f"{name}/{path}", filter=for_anyone)
    print(archive)
    if "linux" in target and shutil.which("cargo-deb"):
        print(output("cargo", "deb", "--no-build", "--no-strip", "--profile", "packaged", "--output", f"{dist}/", *flags).strip())


def for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if "/bin/" in entry.name else 0o644
    return entry


def main() -> None:
    if len(sys.argv) > 2 or sys.argv[-1].startswith("-"):
        sys.exit(__doc__)
    try:
        metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1"))
        pack(sys.argv[1] if len(sys.argv) > 1 else host(), metadata)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"pack.py: {error}")


if __name__ == "__main__":
    main()
