// What the generated bindings use to unpack arguments and pack results.
#pragma once

#include "natives/library.h"
#include "natives/native.h"

// A cast through `return` can make any bits a real.
static inline float finite_real(float real) { return isfinite(real) ? real : 0; }
static inline Value integer_value(int32_t integer) { return (Value){.integer = integer}; }
static inline Value real_value(float real) { return (Value){.real = finite_real(real)}; }

static inline Span span_argument(const Script *script, Value string) {
    Span text = jass_string_text(script->vm, string.integer);
    return text.data ? text : span_of("");
}

static inline Vec2 vec2_argument(const Value *reals) {
    return (Vec2){finite_real(reals[0].real), finite_real(reals[1].real)};
}

static inline Color color_argument(const Value *channels) {
    return color_clamped(channels[0].integer, channels[1].integer, channels[2].integer, channels[3].integer);
}

// Code is a function of the map's script to everything but the AI natives.
static inline Value refuse_callback(Script *script) {
    jass_fail(script->vm, "%s cannot give this native a function", script->brain ? "an AI script" : "a preload file");
    return integer_value(0);
}
