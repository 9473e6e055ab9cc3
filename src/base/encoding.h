// UTF-8, and the Windows-1252 of older tools. Text that scripts can read keeps its bytes until it is shown.
#pragma once

#include "base/text.h"

// The size of the well-formed character that `text` starts with, or zero when there is none.
size_t utf8_decode(Span text, uint32_t *character);
void utf8_append(Bytes *text, uint32_t character);
bool utf8_is_valid(Span text);

uint32_t code_page_character(uint8_t byte);
// True when it has bytes above ASCII, and none of them makes a character of UTF-8. Text that is UTF-8 in part is taken
// for UTF-8, because map tools cut long strings in the middle of a character.
bool code_page_is_used(Span text);
// Makes such text UTF-8, and leaves any other as it is.
void code_page_decode(Bytes *text);
// The reverse, as heap text. NULL when that changes nothing, or Windows-1252 lacks a character.
char *code_page_encode(const char *text);
