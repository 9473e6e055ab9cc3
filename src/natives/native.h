// How a native is written. It is a plain C function named native_ and its JASS name, and tools/bind-natives.awk makes
// its table entry, signature and argument checks from the C signature:
//
//     float native_GetUnitX(Unit *unit) { return unit->widget.position.x; }
//
//   C                                        JASS
//   void, bool, int32_t or Rawcode, float    nothing, boolean, integer, real (always finite)
//   const char *, Span, StringId             string; null reads as "", except as a StringId or when OPTIONAL
//   Code                                     code
//   Vec2, Color                              two reals; four integers
//   Unit *, TimerDialog *, ...               the handle type of that name, for a pool of kind KIND_TIMER_DIALOG
//   AS(playerstate)                          a handle type, as its plain number
//   const UnitType *, const ItemType *, ...  integer, looked up in the tables
//   Script *, World *, Stage *, Variant      nothing: the binding supplies these
//
// A native that takes a Brain * or a Computer * is an AI native. It gets the calling script's, and gives zero to a map.
//
// When a pointer argument is null, stale, of another kind or unknown, the native is skipped and gives zero, as in
// retail. Mark it OPTIONAL to get NULL instead.
//
// costs.txt gives each native its price in work, and says whether it may add to memory. One that is not quick, or not
// always, needs a line there.
//
// A comment "// Partial: reason" just above a native, or "// All partial: reason" anywhere in its file, shows in
// `warkeep coverage`. A native with no effect is not written at all, and so is reported as unsupported.
#pragma once

#include "natives/script/script.h"

#define OPTIONAL
#define AS(jass_type) int32_t

// A family of natives that share a function named generic_NAME. `jass_type` takes the place of AS(handle) in its
// signature, and `variant` is passed as its Variant parameter.
#define VARIANT(native, name, jass_type, variant) _Static_assert(1, "")
typedef int32_t Variant;

// A real as the script has it, even if it is not finite. Only jass/real.h may work on one.
typedef float AnyReal;

// A string of any length, for a native that does not go through all of it. Others are held to MAX_NATIVE_TEXT.
typedef Span LongSpan;

// Variants that name nothing elsewhere.
enum { DICE_BASE, DICE_COUNT, DICE_SIDES };
enum { FACE_ACTIVATED = CAPTION_PART_COUNT, FACE_RESEARCH = 2 * FACE_ACTIVATED };

// Another name for the same native.
#define ALIAS(native, original) _Static_assert(1, "")
