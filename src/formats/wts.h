// war3map.wts: the numbered texts that "TRIGSTR_012" refers to.
#pragma once

#include "base/text.h"

typedef struct WtsEntry {
    int32_t number;
    Span text; // borrowed, with the file's own line ends; empty when the entry is malformed
} WtsEntry;

// Takes the next entry off `rest`. False at the end.
bool wts_next(Span *rest, WtsEntry *entry);
