"""Compares the functions of two versions of a module by bytecode, without running it."""

from __future__ import annotations

import builtins
import dis
import functools
import inspect
import itertools
import warnings
from types import CodeType

from afteredit_debug_log import log_discarded_error

Functions = dict[str, list[CodeType]]

WRITE_OPCODES = {
    "STORE_ATTR",
    "DELETE_ATTR",
    "STORE_SUBSCR",
    "DELETE_SUBSCR",
    "STORE_SLICE",
}
PURE_BUILTINS = vars(builtins).keys() - {
    "setattr",
    "delattr",
    "exec",
    "globals",
    "open",
}
MUTATING_METHODS = {"pop", "popitem", "popleft", "setdefault"}


def list_unchanged_functions(before: str, after: str) -> list[str]:
    """Returns the qualified names of the functions identical in `before` and `after`.

    Both texts are decoded as latin1. The top-level code is named `<module>`.
    """
    try:
        (old, old_warnings), (new, new_warnings) = (
            compile_functions(before),
            compile_functions(after),
        )
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        log_discarded_error(error)
        return []
    unchanged = {name for name in old if is_same(old[name], new.get(name, []))}
    if "<module>" not in unchanged or old_warnings != new_warnings:
        return []
    # State that a changed function leaks can break a test that does not execute it.
    has_leak = any(
        may_leak_state(code, functions, set())
        for functions in (old, new)
        for name in functions.keys() - unchanged
        for code in functions[name]
    )
    return [] if has_leak else list(unchanged)


@functools.lru_cache(maxsize=16)
def compile_functions(text: str) -> tuple[Functions, list[str]]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        source = text.encode("latin1")
        codes = [compile(source, "<edited>", "exec", dont_inherit=True, optimize=0)]
    functions: Functions = {}
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        functions.setdefault(code.co_qualname, []).append(code)
    return functions, [str(warning.message) for warning in caught]


def is_same(old: list[CodeType], new: list[CodeType]) -> bool:
    return list(map(normalize_code, old)) == list(map(normalize_code, new))


def normalize_code(code: CodeType) -> object:
    # Since Python 3.13, a class body stores its line number.
    if "__firstlineno__" in code.co_names:
        instructions = list(dis.get_instructions(code))
        return [
            (instruction.opname, normalize_constant(instruction.argval))
            for instruction, following in zip(
                instructions, instructions[1:] + instructions[:1]
            )
            if following.argval != "__firstlineno__"
        ]
    names = code.co_names, code.co_varnames, code.co_cellvars
    return (
        code.co_code,
        code.co_exceptiontable,
        names,
        list(map(normalize_constant, code.co_consts)),
    )


def normalize_constant(value: object) -> object:
    """Normalizes a constant. A nested function is reduced to its signature and docstring."""
    if isinstance(value, (str, bytes, int)):
        return type(value), value
    if not isinstance(value, CodeType):
        return repr(value)
    counts = value.co_argcount, value.co_posonlyargcount, value.co_kwonlyargcount
    variadic_count = (
        value.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS)
    ).bit_count()
    parameters = value.co_varnames[: counts[0] + counts[2] + variadic_count]
    doc = [text for text in value.co_consts[:1] if isinstance(text, str)]
    return value.co_qualname, value.co_flags, counts, parameters, value.co_freevars, doc


def may_leak_state(code: CodeType, functions: Functions, visited: set[str]) -> bool:
    """Whether `code` may modify non-local state, by a write or by a call statement.

    Follows the `functions` of the same module that `code` names.
    """
    instructions = list(dis.get_instructions(code))
    nonlocal_names = {"cls", *code.co_freevars} - {"self", "__class__"}
    loads = [
        instruction
        for instruction in instructions
        if instruction.opname.startswith("LOAD_")
    ]
    names = {
        instruction.argval
        for instruction in loads
        if instruction.opname == "LOAD_GLOBAL"
    } - PURE_BUILTINS
    # An expression starts at the same position as its root name.
    roots = {
        get_start_position(instruction)
        for instruction in loads
        if instruction.opname.startswith(("LOAD_GLOBAL", "LOAD_FAST", "LOAD_DEREF"))
        and instruction.argval in names | nonlocal_names
    }
    for instruction, following in itertools.pairwise(instructions):
        if instruction.opname in ("STORE_GLOBAL", "DELETE_GLOBAL"):
            return True
        if instruction.opname == "STORE_DEREF" and instruction.argval in nonlocal_names:
            return True
        is_effect = (
            instruction.opname.startswith("CALL") and following.opname == "POP_TOP"
        )
        is_mutator = (
            instruction.opcode in dis.hasname and instruction.argval in MUTATING_METHODS
        )
        if (
            is_effect or is_mutator or instruction.opname in WRITE_OPCODES
        ) and get_start_position(instruction) in roots:
            return True
    callee_names = (names & functions.keys()) - visited
    visited |= callee_names
    return any(
        may_leak_state(inner, functions, visited)
        for name in callee_names
        for inner in functions[name]
    )


def get_start_position(instruction: dis.Instruction) -> object:
    return instruction.positions and (
        instruction.positions.lineno,
        instruction.positions.col_offset,
    )
