// Loading content from files that a test writes. What these return lasts until the test ends.
#pragma once

#include "../formats/samples.h"
#include "content/content.h"

#define SCRIPT "function main takes nothing returns nothing\nendfunction\n"

void write_text(const char *path, const char *text);
// Frees the bytes.
void write_bytes(const char *path, Bytes bytes);
// From rows of cells that '|' separates.
void write_slk(const char *path, const char *rows);
// The smallest map in the editor's formats, as a folder.
const char *write_map_folder(const char *folder, int version, int flags);
// The same as an archive, with one more member if `extra` has a name.
const char *write_map_archive(const char *path, Member extra);
// A map in text form; `terrain` may be NULL.
const char *write_text_map(const char *description, const char *terrain);

// With no `data`, over the bundled game.
const Content *load(const char *data, const char *map);
const Content *load_with(ContentOptions options);
void assert_refused(const char *data, const char *map, ErrorKind kind, const char *part_of_message);
bool has_note(const Content *content, const char *part);
