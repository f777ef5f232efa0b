#!/usr/bin/env python3
"""Build the game for a target, and pack it with its manual page, completions and licences.

    python3 scripts/pack.py x86_64-unknown-linux-musl aarch64-unknown-linux-musl

Each target needs `rustup target add`, and nothing else. The archives go to target/dist.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import time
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


def build(target: str) -> None:
    environment = dict(os.environ)
    if target.endswith("-musl"):
        # Rust's own linker knows every processor, so no cross compiler is needed.
        environment.setdefault(f"CARGO_TARGET_{target.upper().replace('-', '_')}_LINKER", "rust-lld")
    if target.endswith("-msvc"):
        # Or it would need the Visual C++ runtime to be installed.
        environment["RUSTFLAGS"] = environment.get("RUSTFLAGS", "") + " -C target-feature=+crt-static"
    subprocess.run(["cargo", "build", "--locked", "--release", "--target", target], cwd=ROOT, check=True, env=environment)


def printed_by_the_game(*arguments: str) -> str:
    """From a build for this machine, which may be unable to run the target's."""
    return output("cargo", "run", "--locked", "--quiet", "--", *arguments)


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


def pack(target: str, metadata: dict[str, Any]) -> Path:
    """The archive is laid out as an install is, so it can be unpacked into ~/.local or /usr/local."""
    build(target)
    built = Path(metadata["target_directory"])
    version = next(it["version"] for it in metadata["packages"] if it["name"] == "tty2048")
    is_windows = "windows" in target
    binary = "tty2048.exe" if is_windows else "tty2048"
    copies = {
        f"bin/{binary}": built / target / "release" / binary,
        f"{DOCS}/licence-rust.html": Path(output("rustc", "--print", "sysroot").strip(), "share/doc/rust/COPYRIGHT-library.html"),
    }
    for pattern in ("LICENSE", "*.md", "docs/*.md", "docs/pictures/*", "examples/bot.*"):
        copies |= {f"{DOCS}/{file.relative_to(ROOT).as_posix()}": file for file in ROOT.glob(pattern)}
    texts = {path: printed_by_the_game("completions", shell) for shell, path in COMPLETIONS.items()}
    texts["share/man/man1/tty2048.1"] = printed_by_the_game("man")
    texts[f"{DOCS}/licences-third-party.txt"] = third_party_licences(target, metadata["packages"])

    files = {path: file.read_bytes() for path, file in copies.items()} | {path: text.encode() for path, text in texts.items()}
    name = f"tty2048-{version}-{target}"
    archive = built / "dist" / f"{name}.{'zip' if is_windows else 'tar.gz'}"
    archive.parent.mkdir(exist_ok=True)
    (write_zip if is_windows else write_tar)(archive, {f"{name}/{path}": files[path] for path in sorted(files)})
    return archive


def write_zip(archive: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for path, data in files.items():
            packed.writestr(path, data)


def write_tar(archive: Path, files: dict[str, bytes]) -> None:
    """It names no folders, so that unpacking leaves the modes of the player's own as they are."""
    with tarfile.open(archive, "w:gz") as packed:
        for path, data in files.items():
            entry = tarfile.TarInfo(path)
            entry.size, entry.mtime, entry.mode = len(data), int(time.time()), 0o755 if "/bin/" in path else 0o644
            packed.addfile(entry, io.BytesIO(data))


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1"))
        for target in sys.argv[1:]:
            print(pack(target, metadata))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"pack.py: {error}")


if __name__ == "__main__":
    main()
