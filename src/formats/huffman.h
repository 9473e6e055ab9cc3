// The adaptive Huffman code of MPQ archives, in which the editor packs sounds. StormLib's decoder writes past its tree
// when a stream is damaged.
#pragma once

#include "base/text.h"

enum { HUFFMAN_KIND_COUNT = 9 };

// How often each byte is expected at the start, by the kind that a stream names. Zero leaves it out of the tree.
extern const uint8_t huffman_weights[HUFFMAN_KIND_COUNT][UINT8_MAX + 1];

// Stops at the stream's end mark, or once `room` bytes are out. Gives how many, or -1 for a damaged stream.
int32_t huffman_decode(Span stream, uint8_t *out, int32_t room);
