#include "natives/native.h"

int32_t native_BlzBitOr(int32_t a, int32_t b) { return a | b; }
int32_t native_BlzBitAnd(int32_t a, int32_t b) { return a & b; }
int32_t native_BlzBitXor(int32_t a, int32_t b) { return a ^ b; }

int32_t native_BlzConvertColor(int32_t alpha, int32_t red, int32_t green, int32_t blue) {
    return (int32_t)((uint32_t)(uint8_t)alpha << 24 | (uint32_t)(uint8_t)red << 16 | (uint32_t)(uint8_t)green << 8 |
                     (uint8_t)blue);
}
