"""Builds the library with cargo, and generates its cffi module from the C header."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from cffi import FFI
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LIBRARY = {"win32": "maze3.dll", "darwin": "libmaze3.dylib"}.get(sys.platform, "libmaze3.so")


def declarations(header: str) -> str:
    """The header without what cffi cannot read: conditions, and macros that are not numbers."""
    header = header.replace("UINT32_MAX", "0xffffffff")
    header = re.sub(r"#ifdef __cplusplus.*?#endif", "", header, flags=re.DOTALL)
    header = re.sub(r"^#(?!define \w+ -?\d).*", "", header, flags=re.MULTILINE)
    return header.replace("MAZE3_MUST_USE", "")


class LibraryHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not shutil.which("cargo"):
            raise RuntimeError("maze3 is built with Rust, and cargo is not on PATH: see rustup.rs")
        self.scratch = tempfile.TemporaryDirectory()
        target = Path(self.root, os.environ.get("CARGO_TARGET_DIR", self.scratch.name))
        subprocess.run(
            ["cargo", "build", "--lib", "--release", "--locked", "--target-dir", str(target)],
            cwd=self.root,
            env={**os.environ, "MAZE3_READ_ONLY_SOURCE": "1"},
            check=True,
        )
        ffi, module = FFI(), str(Path(self.scratch.name, "_header.py"))
        ffi.cdef(declarations(Path(self.root, "include/maze3.h").read_text()))
        ffi.set_source("maze3._header", None)
        ffi.emit_python_code(module)

        build_data["force_include"][module] = "maze3/_header.py"
        build_data["force_include"][str(target / "release" / LIBRARY)] = f"maze3/{LIBRARY}"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
