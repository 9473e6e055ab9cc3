// Choosing trees, chopping them, and dwelling in them as wisps do.
#include "sim/economy/parts.h"

// The data field of Wisp Harvest.
enum { LUMBER_PER_INTERVAL };
// A tree counts as this much further off for each worker that has it already.
enum { CROWDING_COST = 96 };
enum { MAX_TREES_TRIED = 64, WISP_REACH = 64 };
// This near its tree, a worker on the round goes round others again, so that each chops from a place of its own.
enum { JOSTLING_RANGE = 320 };

typedef struct TreeChoice {
    Widget *tree;
    float cost;
} TreeChoice;

const Ability *lumber_tool(const Unit *worker) {
    array_each (ability, &worker->abilities) {
        Rawcode code = ability->type->code;
        if (code == RAWCODE("Awha")) return ability;
        if ((code == RAWCODE("Ahar") || code == RAWCODE("Ahrl")) &&
            level_amount(ability_level(ability), LUMBER_PER_CHOP) &&
            level_amount(ability_level(ability), LUMBER_CAPACITY))
            return ability;
    }
    return NULL;
}

static bool dwells(const Ability *tool) { return tool->type->code == RAWCODE("Awha"); }
static float reach_of(const Ability *tool) { return dwells(tool) ? WISP_REACH : ability_level(tool)->range; }

static bool suits(const World *world, const Unit *worker, const Ability *tool, const Widget *widget) {
    uint32_t targets = ability_level(tool)->targets & ~(uint32_t)TARGET_NONE;
    return widget_as(widget, KIND_DESTRUCTABLE) &&
           targets_admit(world, targets ? targets : TARGET_TREE, worker->owner, worker, widget);
}

static bool has_lumber(const World *world, const Unit *worker, const Ability *tool, const Widget *tree) {
    return widget_is_present(tree) && suits(world, worker, tool, tree);
}

bool lumber_is_tree(const World *world, const Unit *worker, const Widget *widget) {
    const Ability *tool = lumber_tool(worker);
    return tool && suits(world, worker, tool, widget);
}

Widget *lumber_nearest_tree(const World *world, const Unit *worker) {
    const Ability *tool = lumber_tool(worker);
    Box map = world_bounds(world);
    Widget *nearest = NULL;
    int32_t farthest = float_to_int(vec2_distance(map.min, map.max));
    for (int32_t radius = 2 * SPATIAL_CELL_SIZE; tool && !nearest && radius < 2 * farthest; radius *= 2) {
        float least = (float)radius;
        spatial_each (Widget, tree, &world->destructable_index, box_around(unit_position(worker), (float)radius)) {
            float distance = vec2_distance(tree->position, unit_position(worker));
            if (distance >= least || !has_lumber(world, worker, tool, tree)) continue;
            nearest = tree;
            least = distance;
        }
    }
    return nearest;
}

static bool has_dweller(const World *world, const Widget *tree) {
    spatial_each (Unit, unit, &world->unit_index, box_around(tree->position, 1))
        if (unit->harvester.workplace == tree->id) return true;
    return false;
}

// The tree of each of the owner's other workers.
static IdArray trees_claimed(const World *world, const Unit *worker) {
    IdArray trees = {0};
    array_each (id, &worker->owner->units) {
        const Unit *other = world_unit(world, *id);
        if (unit_is_gathering(other) && other != worker && id_kind(other->harvester.source) == KIND_DESTRUCTABLE)
            array_push(&trees, other->harvester.source);
    }
    return trees;
}

static int compare_choices(const void *left, const void *right) {
    const TreeChoice *a = left, *b = right;
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    return (a->tree->id > b->tree->id) - (a->tree->id < b->tree->id);
}

Widget *lumber_next_tree(World *world, const Unit *worker, Vec2 centre) {
    const Ability *tool = lumber_tool(worker);
    if (!tool) return NULL;
    float radius = dwells(tool) ? ability_level(tool)->range : ability_level(tool)->area;
    IdArray claimed = trees_claimed(world, worker);
    Array(TreeChoice) choices = {0};
    spatial_each (Widget, tree, &world->destructable_index, box_around(centre, radius)) {
        float cost = vec2_distance(tree->position, centre);
        if (cost > radius || tree->id == worker->harvester.shunned || !has_lumber(world, worker, tool, tree) ||
            (dwells(tool) && has_dweller(world, tree)))
            continue;
        array_each (id, &claimed) cost += *id == tree->id ? CROWDING_COST : 0;
        array_push(&choices, (TreeChoice){tree, cost});
    }
    if (choices.count) qsort(choices.items, (size_t)choices.count, sizeof(TreeChoice), compare_choices);

    Widget *found = NULL;
    float range = float_max(reach_of(tool), TILE_SIZE) + worker->type->collision;
    for (int32_t i = 0; !found && i < choices.count && i < MAX_TREES_TRIED; i++)
        if (harvest_walk_length(world, worker, choices.items[i].tree->position, range, false) != INFINITY)
            found = choices.items[i].tree;
    array_free(&choices);
    array_free(&claimed);
    return found;
}

// With no tree left, it brings home what it has.
static void move_on(World *world, Unit *worker, Vec2 centre) {
    Widget *tree = lumber_next_tree(world, worker, centre);
    if (!tree) {
        worker->harvester.source = 0;
        harvest_go_home(world, worker);
        return;
    }
    worker->activity.order = order_at_widget(ORDER_HARVEST, tree);
    worker->activity.phase = HARVEST_WALKING;
    worker->harvester.source = tree->id;
    worker->harvester.source_place = tree->position;
}

// True once it is there.
static bool walk_to_tree(World *world, Unit *worker, const Ability *tool, const Widget *tree) {
    bool passes = worker->harvester.is_on_round && !vec2_within(unit_position(worker), tree->position, JOSTLING_RANGE);
    Progress progress = activity_walk(
        world, worker, (Goal){.target = tree->id, .range = reach_of(tool), .passes_through_units = passes});
    if (progress == PROGRESS_BLOCKED) {
        if (harvest_bears_setback(world, worker, tree->id))
            move_on(world, worker, unit_position(worker));
        else
            activity_finish(world, worker);
    }
    return progress == PROGRESS_ARRIVED;
}

static void enter_tree(World *world, Unit *wisp, const Ability *tool, Widget *tree) {
    const SpellArt *art = &tool->type->art;
    wisp->harvester.workplace = tree->id;
    wisp->harvester.source_place = tree->position;
    wisp->harvester.setbacks = 0;
    wisp->activity.phase = HARVEST_WORKING;
    wisp->activity.place = unit_position(wisp);
    wisp->activity.until = world->time + period_from_seconds(ability_level(tool)->duration);
    if (art->target.count && *art->target.items[0]) {
        Effect *effect = effect_attach(world, art->target.items[0], tree, "origin");
        text_set(&effect->looped_sound, *art->looped_sound ? art->looped_sound : NULL);
        wisp->harvester.effect = effect->id;
    }
    look_play(&wisp->widget.look, world->time, "stand lumber");
    unit_move_to(world, wisp, tree->position);
}

static void step_wisp(World *world, Unit *wisp, const Ability *tool, Widget *tree) {
    Activity *activity = &wisp->activity;
    bool is_good = has_lumber(world, wisp, tool, tree);
    if (wisp->harvester.workplace) {
        if (!is_good || !vec2_within(unit_position(wisp), tree->position, 0)) {
            harvest_leave_workplace(world, wisp);
        } else if (world->time >= activity->until) {
            activity->until = world->time + period_from_seconds(ability_level(tool)->duration);
            purse_deposit(world, wisp->owner, STATE_LUMBER,
                          harvest_portion(wisp->owner, level_amount(ability_level(tool), LUMBER_PER_INTERVAL)),
                          unit_position(wisp));
        }
    } else if (!is_good || has_dweller(world, tree)) {
        move_on(world, wisp, wisp->harvester.source_place);
    } else if (world->time >= activity->until && walk_to_tree(world, wisp, tool, tree)) {
        enter_tree(world, wisp, tool, tree);
    }
}

static int32_t room_for_lumber(const Unit *worker, const Ability *tool) {
    int32_t capacity = float_to_int(ability_datum(tool, LUMBER_CAPACITY) + worker->stats.lumber_capacity);
    return harvest_portion(worker->owner, int_clamp(capacity, 1, MAX_RESOURCE)) -
           harvester_load(&worker->harvester, STATE_LUMBER);
}

// The blow lands at the damage point of the weapon that it has for trees.
static Time swing_time(const Unit *worker, const Ability *tool) {
    float period = ability_level(tool)->duration, swing = period / 2;
    for (int32_t i = 0; i < WEAPON_COUNT; i++)
        if (worker->type->weapons[i].targets & TARGET_TREE) swing = worker->type->weapons[i].damage_point;
    return period_from_seconds(float_min(swing, period));
}

static void begin_swing(World *world, Unit *worker, const Ability *tool, const Widget *tree) {
    worker->harvester.is_on_round = true;
    worker->harvester.setbacks = 0;
    worker->activity.phase = HARVEST_SWINGING;
    worker->activity.since = world->time;
    worker->activity.until = world->time + swing_time(worker, tool);
    unit_turn_to(world, worker, vec2_angle(vec2_sub(tree->position, unit_position(worker))));
    unit_animate(world, worker, ANIMATION_ATTACK);
}

// A tree's life is the lumber left in it. The first blow loses any gold that the worker has.
static void land_blow(World *world, Unit *worker, const Ability *tool, Widget *tree) {
    Harvester *harvester = &worker->harvester;
    worker->activity.phase = HARVEST_RECOVERING;
    worker->activity.until = worker->activity.since + period_from_seconds(ability_level(tool)->duration);
    if (!has_lumber(world, worker, tool, tree)) return;
    float life = widget_life(world, tree);
    int32_t most = int_min(level_amount(ability_level(tool), LUMBER_PER_CHOP), room_for_lumber(worker, tool));
    int32_t cut = int_max(int_min(most, float_to_int(ceilf(life))), 0);
    harvester->load = harvester_load(harvester, STATE_LUMBER) + cut;
    harvester->resource = STATE_LUMBER;
    widget_set_life(world, tree, life - (float)cut);
}

static void step_chopper(World *world, Unit *worker, const Ability *tool, Widget *tree) {
    if (world->time < worker->activity.until) return;
    if (worker->activity.phase == HARVEST_SWINGING) {
        land_blow(world, worker, tool, tree);
    } else if (room_for_lumber(worker, tool) <= 0) {
        harvest_go_home(world, worker);
    } else if (!has_lumber(world, worker, tool, tree)) {
        bool was_there = worker->activity.phase == HARVEST_RECOVERING;
        move_on(world, worker, was_there ? unit_position(worker) : worker->harvester.source_place);
    } else {
        worker->activity.phase = HARVEST_WALKING;
        if (walk_to_tree(world, worker, tool, tree)) begin_swing(world, worker, tool, tree);
    }
}

void lumber_step(World *world, Unit *worker) {
    const Ability *tool = lumber_tool(worker);
    Widget *tree = world_widget(world, worker->harvester.source);
    if (!tool)
        activity_finish(world, worker);
    else if (dwells(tool))
        step_wisp(world, worker, tool, tree);
    else
        step_chopper(world, worker, tool, tree);
}
