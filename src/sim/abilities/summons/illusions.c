// Doubles that look like a unit, carry what it carries, and can only move and attack.
#include "sim/abilities/summons/parts.h"

enum { IMAGE_COUNT, IMAGE_DEALT, IMAGE_TAKEN, IMAGE_DELAY };
enum { WAND_DEALT, WAND_TAKEN };

static void copy_abilities(World *world, Unit *copy, const Unit *original) {
    array_each (ability, &original->abilities) {
        if (ability->item || ability->book) continue;
        unit_add_ability(world, copy, ability->type);
        unit_set_ability_level(world, copy, ability->type_id, ability->level);
    }
}

// No script hears of them being picked up, and they vanish with the illusion.
static void copy_items(World *world, Unit *copy, const Unit *original) {
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        const Item *item = inventory_item(world, original, slot);
        Item *sham = item ? item_create(world, item->type, unit_position(copy)) : NULL;
        if (!sham) continue;
        spatial_remove(world, &sham->widget);
        sham->carrier = copy->widget.id;
        sham->owner_slot = copy->owner_slot;
        sham->charges = item->charges;
        sham->is_droppable = sham->is_pawnable = false;
        copy->inventory[slot] = sham->widget.id;
    }
    inventory_lend(world, copy);
}

static void copy_looks(Unit *copy, const Unit *original) {
    const Look *look = &original->widget.look;
    copy->widget.look.skin = look->skin;
    copy->widget.look.scale = look->scale;
    copy->widget.look.tint = look->tint;
    copy->widget.look.team_color = look->team_color;
    text_set(&copy->name, original->name);
    text_set(&copy->hero.name, original->hero.name);
}

static void make_illusion(World *world, const Cast *cast, const Unit *original, Vec2 place, int32_t dealt_field) {
    Calling calling = calling_of(cast, original->type, place, cast->level->duration);
    calling.facing = original->facing;
    calling.mark.flags &= ~BUFF_PLAIN;
    calling.mark.conditions = CONDITION_ILLUSION;
    Unit *copy = summon_prepare(world, cast, &calling);
    if (!copy) return;
    copy->summon.is_illusion = copy->explodes = true;
    copy->summon.damage_dealt = float_max(cast_datum(cast, dealt_field), 0);
    copy->summon.damage_taken = float_max(cast_datum(cast, dealt_field + 1), 0);
    copy->base = original->base;
    copy->hero = original->hero;
    copy->hero.name = NULL;
    copy->hero.skill_points = 0;
    copy->hero.experience_is_suspended = true;
    copy_looks(copy, original);
    copy_abilities(world, copy, original);
    copy_items(world, copy, original);
    unit_refresh(world, copy);
    gauge_write(&copy->widget.life, world->time, float_max(widget_life(world, &original->widget), 1));
    gauge_write(&copy->mana, world->time, unit_mana(world, original));
    summon_release(world, cast, copy);
    // Birth would give it away.
    unit_end_birth(world, copy);
}

static void strike_weakly(UNUSED World *world, Unit *unit, UNUSED const Ability *cause, Clash *clash) {
    clash->shot->amount *= unit->summon.damage_dealt;
}

static void suffer_more(UNUSED World *world, Unit *unit, UNUSED const Ability *cause, Clash *clash) {
    clash->damage.amount *= unit->summon.damage_taken;
}

// One that has lost its buff would be the real thing.
static void vanish(World *world, Unit *unit, const Buff *buff, UNUSED BuffEnd why) {
    const BuffType *type = content_buff(world->content, buff->type_id);
    if (type) art_flash(world, &type->art, SPECIAL_ART, NULL, unit_position(unit));
    unit_slay(world, unit, NULL);
}

static void duplicate(World *world, Cast *cast, Unit *unit) {
    make_illusion(world, cast, unit, unit_position(unit), WAND_DEALT);
}

// As measured: clockwise from the caster's left, and rounded to a cell that lies a little to the south-west.
static Vec2 image_place(const Cast *cast, int32_t index, int32_t count) {
    float angle = angle_normalize(cast->amount + PI / 2 - (float)index * 2 * PI / (float)count);
    Vec2 exact = vec2_add(cast->origin, vec2_scale(vec2_from_angle(angle), cast->level->range));
    return (Vec2){CELL_SIZE * (floorf(exact.x / CELL_SIZE + 0.001F) - 0.5F),
                  CELL_SIZE * (floorf(exact.y / CELL_SIZE + 0.001F) - 1.5F)};
}

static void step_out_of_sight(World *world, Cast *cast) {
    Unit *hero = cast->caster;
    int32_t places = level_head_count(cast->level, IMAGE_COUNT) + 1;
    minions_dismiss(world, hero, cast->ability.type_id, 0);
    buffs_remove_flagged(world, hero, BUFF_DISPELLABLE, 0);
    if (!unit_is_present(hero)) return;
    cast->amount = hero->facing;
    cast_flash(world, cast, SPECIAL_ART, NULL);
    for (int32_t i = 0; i < places; i++) {
        Cast spark = *cast;
        cast_aim(&spark, NULL, image_place(cast, i, places));
        cast_launch(world, &spark, cast->origin, NULL);
    }
    cast_linger(world, cast, FOREVER, time_from_seconds(cast_datum(cast, IMAGE_DELAY)));
    unit_set_hidden(world, hero, true);
}

static void reappear(World *world, Cast *cast, UNUSED bool was_completed) {
    Unit *hero = cast->caster;
    if (!hero) return;
    int32_t places = level_head_count(cast->level, IMAGE_COUNT) + 1, own = random_below(&world->random, places);
    if (unit_is_alive(hero)) unit_move_to(world, hero, box_clamp(world_bounds(world), image_place(cast, own, places)));
    if (!hero->confinement.is_confined) unit_set_hidden(world, hero, false);
    for (int32_t i = 0; i < places && unit_is_alive(hero); i++)
        if (i != own) make_illusion(world, cast, hero, image_place(cast, i, places), IMAGE_DEALT);
}

static const Behaviour wand = {
    "AIil", .buff = {.end = vanish, .on = {[CLASH_LAUNCH] = strike_weakly, [CLASH_DAMAGE] = suffer_more}},
    .spell = SPELL_OF(NULL, SPELL_AT_WIDGET | SPELL_UNIVERSAL, HINT_FIGHTING, .touch = duplicate)};
static const Behaviour mirror_image = {"AOmi", .parent = &wand,
                                       .spell = SPELL_OF("mirrorimage", SPELL_OWN_ART, HINT_FIGHTING,
                                                         .effect = step_out_of_sight, .end = reappear,
                                                         .choose = summon_is_lacking)};

const Behaviour *const illusion_behaviours[] = {&wand, &mirror_image, NULL};
