// Edits any described object by lines of text, so that a forged file is well-formed and a finding can be read:
//
//     world.units[2].activity.kind = 77     a number, `nan` or `inf`; text as it is, or `null`
//     world.units[2].queue # 3              so many items: fewer, or more copies of the last
//     world.units[2] -                      removes an item or an object
//     world.units[2] +                      adds a copy of it
//
// Indices wrap round. A line that names nothing is passed over.
#pragma once

#include "base/random.h"
#include "base/schema.h"

void forgery_apply(const Schema *schema, void *object, Span lines);
// Adds, replaces or drops a few of the lines that follow the first, to suit this object.
void forgery_mutate(const Schema *schema, const void *object, Bytes *input, Random *random);
