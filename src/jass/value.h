// Script values are 32 bits with no tag: the compiler knows every type.
#pragma once

#include <stdint.h>

// An interned string, so equal text means equal id. Zero is null, which differs from "".
typedef int32_t StringId;
// A script function: its place among the program's functions in source order, from 1. Zero is null.
typedef int32_t Code;

typedef union Value {
    int32_t integer; // also booleans (0 or 1), strings, code and handles
    float real;
} Value;

typedef enum ValueType {
    VALUE_NOTHING,
    VALUE_INTEGER,
    VALUE_REAL,
    VALUE_BOOLEAN,
    VALUE_STRING,
    VALUE_CODE,
    VALUE_HANDLE
} ValueType;
