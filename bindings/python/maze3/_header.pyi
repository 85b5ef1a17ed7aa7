# The module itself is generated from maze3.h when the wheel is built.
from typing import Any

ffi: Any
