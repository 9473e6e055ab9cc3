// The look of the interface: dark stone and gold. Its pictures are painted at the window's scale when first used.
#pragma once

#include "client/ui/canvas.h"

#define INK_PLAIN RGB(0xEDE6D6)
#define INK_WHITE RGB(0xFFFFFF)
#define INK_GOLD RGB(0xFFD257)
#define INK_DIM RGB(0x9A968E)
#define INK_GOOD RGB(0x6EE06A)
#define INK_BAD RGB(0xFF6250)

typedef enum Trim {
    TRIM_GOLD, // the heavy moulding of a panel
    TRIM_THIN, // a gold line, for buttons and tooltips
    TRIM_IRON, // the sunken edge of a well
} Trim;

// The moulding alone, inside the area's edge.
void theme_trim(Canvas *canvas, Area area, Trim trim, Color tint);
// Masonry that lines up from one area to the next. `light` is 1 as it comes.
void theme_stone(Canvas *canvas, Area area, float light);
// Stone in a gold frame. Gives the room inside its padding.
Area theme_panel(Canvas *canvas, Area area);
// A dark recess, for lists, fields and slots.
void theme_well(Canvas *canvas, Area area);
// A see-through sheet, for what lies over the world.
void theme_sheet(Canvas *canvas, Area area);
// A gold line through the middle of the area that fades at both ends.
void theme_rule(Canvas *canvas, Area area);
// The face of a button. `glow` runs from 0 at rest to 1 under the pointer.
void theme_button(Canvas *canvas, Area area, float glow, bool is_pressed, bool is_enabled);
// A well that is filled from the left.
void theme_bar(Canvas *canvas, Area area, float share, Color color);
