// Clean text as editors and other systems would have saved it.
#pragma once

#include "base/text.h"

typedef enum Encoding { AS_UTF8, AS_UTF8_MARKED, AS_UTF16_LE, AS_UTF16_BE, AS_WINDOWS_1252, ENCODING_COUNT } Encoding;

typedef struct TextForm {
    Encoding encoding;
    const char *line_end;
    bool lacks_last_line_end;
} TextForm;

enum { TEXT_FORM_COUNT = ENCODING_COUNT * 3 * 2 };

// Number zero is the clean one.
TextForm text_form(int32_t number);
// The caller frees the bytes.
Bytes resaved(Span clean, TextForm form);
