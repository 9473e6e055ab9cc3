// What the minimap marks: units, the buildings that the viewer remembers, and creep camps.
#include "client/hud/parts.h"

#include "client/model/team_color.h"

#define CAMP_REACH 832.0F

static void join_camp(Minimap *minimap, const Unit *creep) {
    int32_t camp = 0;
    while (camp < minimap->camps.count &&
           !vec2_within(minimap->camps.items[camp].position, creep->guard.post, CAMP_REACH))
        camp++;
    if (camp == minimap->camps.count) array_push(&minimap->camps, (Camp){.position = creep->guard.post});
    minimap->camps.items[camp].levels = int_add_saturating(minimap->camps.items[camp].levels, creep->type->level);
    array_push(&minimap->camp_members, (CampMember){creep->widget.id, camp});
}

void minimap_start(Hud *hud) {
    const World *world = hud->match->world;
    array_each (id, &world_neutral(world, NEUTRAL_HOSTILE)->units) {
        const Unit *unit = world_unit(world, *id);
        if (unit_is_present(unit) && unit_is_creep(world, unit) && !unit->type->is_building &&
            unit_is_selectable(unit) && vec2_within(unit_position(unit), unit->guard.post, CAMP_REACH))
            join_camp(&hud->minimap, unit);
    }
}

// A camp is struck off only when the viewer sees it empty.
static void refresh_camps(Minimap *minimap, const Match *match) {
    array_each (camp, &minimap->camps) camp->is_cleared |= match_fog_at(match, camp->position) == FOG_VISIBLE;
    array_each (member, &minimap->camp_members) {
        const Unit *creep = world_unit(match->world, member->unit);
        if (creep && unit_is_present(creep) && unit_is_creep(match->world, creep))
            minimap->camps.items[member->camp].is_cleared = false;
    }
}

static Color mark_color(const Hud *hud, const Unit *unit) {
    const Match *match = hud->match;
    bool is_neutral = player_is_neutral(match->world, unit->owner),
         is_ally = player_is_ally(match->viewer, unit->owner);
    if (ids_find(&hud->controls->selection, unit->widget.id) >= 0) return RGB(0x70FF60);
    if (unit->owner == match->viewer) return INK_WHITE;
    if (is_neutral) return is_ally ? RGB(0x9A968E) : RGB(0x6470A8);
    if (hud->minimap.ally_colors) return is_ally ? RGB(0x1CE6B9) : RGB(0xFF2818);
    return team_color(unit->widget.look.team_color);
}

static bool is_landmark(const World *world, const Unit *unit) {
    return unit->type->is_building && unit->owner == world_neutral(world, NEUTRAL_PASSIVE) &&
           (unit->resources > 0 || unit->shop.wares.count);
}

static void mark_unit(Hud *hud, const Unit *unit) {
    const Match *match = hud->match;
    MapMark mark = {unit_position(unit), .size = 2 * unit->type->collision, .kind = MARK_UNIT};
    if (is_landmark(match->world, unit)) {
        if (!match->content->map.is_melee && match_fog_at(match, mark.position) == FOG_MASKED) return;
        mark.kind = unit->resources > 0 ? MARK_MINE : MARK_SHOP;
    } else if (!match_sees(match, &unit->widget)) {
        return;
    } else if (unit->widget.look.uses_other_icon && match->stage->interface.minimap_icon) {
        mark.kind = MARK_SCRIPTED;
    } else if (unit->type->is_building && !unit->is_uprooted) {
        mark.kind = MARK_BUILDING;
    } else if (unit->type->is_hero) {
        mark.kind = MARK_HERO;
    }
    mark.color = mark_color(hud, unit);
    array_push(&hud->minimap.marks, mark);
}

static bool is_marked(const Minimap *minimap, int32_t first, Vec2 position) {
    for (int32_t i = first; i < minimap->marks.count; i++)
        if (minimap->marks.items[i].kind == MARK_BUILDING && vec2_within(minimap->marks.items[i].position, position, 1))
            return true;
    return false;
}

void minimap_refresh_marks(Hud *hud) {
    const Match *match = hud->match;
    Minimap *minimap = &hud->minimap;
    int32_t remembered = 0;
    array_each (mark, &minimap->marks)
        if (mark->kind == MARK_BUILDING && match_fog_at(match, mark->position) == FOG_FOGGED)
            minimap->marks.items[remembered++] = *mark;
    minimap->marks.count = remembered;
    pool_each (unit, &match->world->units)
        if (unit_is_present(unit) && !unit->stats.is_locust) mark_unit(hud, unit);
    // One whose corner is in sight has just been marked again.
    for (int32_t i = remembered - 1; i >= 0; i--) {
        if (!is_marked(minimap, remembered, minimap->marks.items[i].position)) continue;
        array_remove(&minimap->marks, i);
        remembered--;
    }
    refresh_camps(minimap, match);
}
