// What the generated bindings use to unpack arguments and pack results.
#pragma once

#include "natives/library.h"
#include "natives/native.h"

// A cast through `return` can make any bits a real.
static inline float finite_real(float real) { return isfinite(real) ? real : 0; }
static inline Value integer_value(int32_t integer) { return (Value){.integer = integer}; }
static inline Value real_value(float real) { return (Value){.real = finite_real(real)}; }

static inline Span span_argument(const Script *script, Value string) {
    Span text = jass_string_text(script->vm, string.integer);
    return text.data ? text : span_of("");
}

static inline Vec2 vec2_argument(const Value *reals) {
    return (Vec2){finite_real(reals[0].real), finite_real(reals[1].real)};
}

static inline Color color_argument(const Value *channels) {
    return color_clamped(channels[0].integer, channels[1].integer, channels[2].integer, channels[3].integer);
}

static inline bool takes_text(Script *script, size_t size) {
    return size <= SHORT_TEXT || script_take_text(script, size);
}

// The limits and the measures that costs.txt names.
enum { MAX_SHORT_LIST = 1 << 15, MAX_LIST = 1 << 17, MAX_SCRIPTED_WIDGETS = 1 << 18, MAX_REGISTRATIONS = 1 << 20 };
#define COUNT(pool) ((int64_t)pool_count(&script->pool)) // NOLINT(bugprone-macro-parentheses): a path of members
#define UNITS COUNT(world->units)
#define ITEMS COUNT(world->items)
#define DESTRUCTABLES COUNT(world->destructables)
#define EFFECTS COUNT(world->effects)
#define CACHES COUNT(game_caches)
#define REGISTRATIONS COUNT(registrations)
#define DEFORMATIONS ((int64_t)script->stage->scenery.deformations.any.slot_count)
#define QUESTS ((int64_t)script->stage->quest_log.order.count)
#define CAPTIONS ((int64_t)script->stage->captions.count)
#define PLACEMENTS ((int64_t)script->world->content->map.placement_count)
#define TYPES ((int64_t)script->world->content->unit_count + script->world->content->item_count)
// Of the calling AI script.
#define ARMY ((int64_t)computer_player(script->world, &script->brain->computer)->units.count)
#define POSTS ((int64_t)script->brain->computer.army.posts.count)
#define GAME_BYTES ration_memory_used(script)
// Going through those near one place, of which there may be any number.
#define CROWD searching(script, UNITS / 8)
#define HEAP searching(script, ITEMS / 8)
#define THICKET searching(script, DESTRUCTABLES / 8)
#define DECKS(point) \
    searching(script, spatial_work(&script->world->destructable_index, box_around(point, 6 * TILE_SIZE)))
// What earlier natives made the world do beyond their price.
#define EFFORT searching(script, world_take_effort(script->world))

// A search adds nothing to memory, and so does not bring the next census nearer.
static inline int64_t searching(Script *script, int64_t work) {
    script->ration.until_census += work;
    return work;
}

static inline Value refuse_more(Script *script, int32_t most, const char *what) {
    jass_fail(script->vm, "there are already %d %s, which is the limit", most, what);
    return integer_value(0);
}

// Code is a function of the map's script to everything but the AI natives.
static inline Value refuse_callback(Script *script) {
    jass_fail(script->vm, "%s cannot give this native a function", script->brain ? "an AI script" : "a preload file");
    return integer_value(0);
}
