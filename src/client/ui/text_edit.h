// Editing one line of UTF-8 in place, and drawing it with its caret.
#pragma once

#include "client/ui/ui.h"

typedef struct TextEdit {
    char *text;
    size_t capacity, caret; // in bytes
} TextEdit;

// Whether the text changed. What does not fit is left out, in whole characters.
bool text_edit_apply(TextEdit *edit, const Keystroke *stroke);
// The text as typed, with its caret, scrolled to keep that in view.
void text_edit_draw(Canvas *canvas, Area area, const TextEdit *edit, bool has_caret);
