#include "client/ui/text_edit.h"

#include <SDL_clipboard.h>

static bool is_continuation(char byte) { return ((uint8_t)byte & 0xC0) == 0x80; }

static size_t step_back(const char *text, size_t at) {
    while (at > 0 && is_continuation(text[--at])) continue;
    return at;
}

static size_t step_on(const char *text, size_t at) {
    while (text[at] && is_continuation(text[++at])) continue;
    return at;
}

static bool insert(TextEdit *edit, const char *typed) {
    size_t length = strlen(edit->text), size = strcspn(typed, "\r\n");
    while (size && length + size >= edit->capacity) size = step_back(typed, size);
    memmove(edit->text + edit->caret + size, edit->text + edit->caret, length - edit->caret + 1);
    memcpy(edit->text + edit->caret, typed, size);
    edit->caret += size;
    return size;
}

static bool erase(TextEdit *edit, size_t from, size_t to) {
    memmove(edit->text + from, edit->text + to, strlen(edit->text + to) + 1);
    edit->caret = from;
    return from < to;
}

static bool paste(TextEdit *edit) {
    char *copied = SDL_GetClipboardText();
    bool is_changed = copied && insert(edit, copied);
    SDL_free(copied);
    return is_changed;
}

bool text_edit_apply(TextEdit *edit, const Keystroke *stroke) {
    switch (stroke->key) {
    case SDLK_BACKSPACE: return erase(edit, stroke->with_control ? 0 : step_back(edit->text, edit->caret), edit->caret);
    case SDLK_DELETE: return erase(edit, edit->caret, step_on(edit->text, edit->caret));
    case SDLK_v: return stroke->with_control && paste(edit);
    case SDLK_LEFT: edit->caret = step_back(edit->text, edit->caret); return false;
    case SDLK_RIGHT: edit->caret = step_on(edit->text, edit->caret); return false;
    case SDLK_HOME: edit->caret = 0; return false;
    case SDLK_END: edit->caret = strlen(edit->text); return false;
    default: return insert(edit, stroke->text);
    }
}

// The first `size` bytes, with codes made harmless. The caller frees it.
static char *verbatim(const char *text, size_t size) {
    char *copy = memory_new(2 * size + 1, 1), *end = copy;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '|') *end++ = '|';
        *end++ = text[i];
    }
    return copy;
}

void text_edit_draw(Canvas *canvas, Area area, const TextEdit *edit, bool has_caret) {
    Lettering style = {15, .color = INK_WHITE};
    char *head = verbatim(edit->text, has_caret ? edit->caret : 0), *all = verbatim(edit->text, strlen(edit->text));
    float caret = label_measure(canvas, style, NO_WRAP, head).x;
    float left = area.x - float_max(caret + 4 - area.width, 0);
    canvas_clip(canvas, &area);
    label_line(canvas, (Area){left, area.y, NO_WRAP, area.height}, style, all);
    if (has_caret) canvas_fill(canvas, (Area){left + caret, area_centre(area).y - 9, 1.5F, 18}, INK_GOLD);
    canvas_clip(canvas, NULL);
    free(head);
    free(all);
}

// Escape is left for whoever closes the screen.
static FieldResult take_keys(Ui *ui, TextEdit *edit) {
    FieldResult result = FIELD_UNTOUCHED;
    while (ui->keys.count && ui->keys.items[0].key != SDLK_ESCAPE && result != FIELD_ENTERED) {
        Keystroke stroke = ui->keys.items[0];
        array_remove(&ui->keys, 0);
        if (text_edit_apply(edit, &stroke)) result = FIELD_EDITED;
        if (stroke.key == SDLK_RETURN) result = FIELD_ENTERED;
    }
    return result;
}

FieldResult ui_text_field(Ui *ui, Area area, char *text, size_t capacity) {
    bool is_clicked = ui_take_click(ui, area, NULL);
    if (is_clicked) ui->focus = text;
    bool has_focus = ui->focus == text && !ui->is_disabled && !ui->is_covered;
    TextEdit edit = {text, capacity, strlen(text)};
    FieldResult result = FIELD_UNTOUCHED;
    if (has_focus) {
        if (!is_clicked && ui->caret_owner == text && ui->caret < edit.caret) edit.caret = ui->caret;
        result = take_keys(ui, &edit);
        ui->caret_owner = text;
        ui->caret = edit.caret;
        if (!is_clicked && ui->clicks.count) ui->focus = NULL;
    }
    theme_well(ui->canvas, area);
    if (has_focus) theme_trim(ui->canvas, area, TRIM_THIN, INK_WHITE);
    text_edit_draw(ui->canvas, (Area){area.x + 8, area.y, area.width - 16, area.height}, &edit, has_focus);
    return result;
}
