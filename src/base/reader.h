// Little-endian reads that cannot overrun. After the first failure every read gives zero, so check once at the end.
#pragma once

#include "base/text.h"

typedef struct Reader {
    Span rest;
    bool failed;
} Reader;

static inline Span read_span(Reader *reader, size_t size) {
    if (size > reader->rest.size) reader->failed = true;
    if (reader->failed || size == 0) return (Span){"", 0};
    Span taken = {reader->rest.data, size};
    reader->rest = (Span){taken.data + size, reader->rest.size - size};
    return taken;
}

// Of one to eight bytes.
static inline uint64_t read_unsigned(Reader *reader, size_t size) {
    Span bytes = read_span(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; i < bytes.size; i++) value |= (uint64_t)(uint8_t)bytes.data[i] << 8 * i;
    return value;
}

static inline uint8_t read_u8(Reader *reader) { return (uint8_t)read_unsigned(reader, 1); }
static inline uint16_t read_u16(Reader *reader) { return (uint16_t)read_unsigned(reader, 2); }
static inline uint32_t read_u32(Reader *reader) { return (uint32_t)read_unsigned(reader, 4); }
static inline int32_t read_i32(Reader *reader) { return (int32_t)read_u32(reader); }

static inline float read_float(Reader *reader) {
    uint32_t bits = read_u32(reader);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// A count of items that each take at least `item_size` bytes. One that cannot fit in the rest is a failure.
static inline int32_t read_count(Reader *reader, size_t item_size) {
    uint32_t count = read_u32(reader);
    if (count > INT32_MAX || count > reader->rest.size / item_size) reader->failed = true;
    return reader->failed ? 0 : (int32_t)count;
}
