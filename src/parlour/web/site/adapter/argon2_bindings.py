"""Stands in for `_argon2_cffi_bindings`, whose wheel for Pyodide needs cffi, which has none.

The library in that wheel is called through ctypes instead. It has just what argon2-cffi uses to
hash a PIN and to check one.
"""

import ctypes
from pathlib import Path
from types import SimpleNamespace

lib = ctypes.CDLL(str(Path(__file__).with_name("_ffi.so")))
lib.argon2_error_message.restype = ctypes.c_char_p
vars(lib).update(
    ARGON2_VERSION_NUMBER=0x13,
    ARGON2_OK=0,
    ARGON2_VERIFY_MISMATCH=-35,
    Argon2_d=0,
    Argon2_i=1,
    Argon2_id=2,
)

ffi = SimpleNamespace(
    NULL=None,
    new=lambda _type, bytes_or_size: ctypes.create_string_buffer(bytes_or_size),
    string=ctypes.string_at,
    buffer=ctypes.string_at,
)
