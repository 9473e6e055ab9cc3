// Ranks across the way that a group goes, the lowest `formation_rank` in front.
#include "sim/movement/search.h"
#include "sim/world.h"

typedef struct Member {
    int32_t index, rank;
    bool flies;
    float ahead, aside; // of the group's middle
    float width;
} Member;

static int compare_floats(float a, float b) { return (a > b) - (a < b); }

static int front_first(const void *first, const void *second) {
    const Member *a = first, *b = second;
    if (a->flies != b->flies) return a->flies - b->flies;
    if (a->rank != b->rank) return a->rank < b->rank ? -1 : 1;
    return a->ahead != b->ahead ? compare_floats(b->ahead, a->ahead) : a->index - b->index;
}

static int right_first(const void *first, const void *second) {
    const Member *a = first, *b = second;
    return a->aside != b->aside ? compare_floats(a->aside, b->aside) : a->index - b->index;
}

// Replaces where each stands with its place. Keeping the order in which they stand keeps their paths from crossing.
static void form_ranks(Member *members, int32_t count) {
    int32_t files = int_max((int32_t)ceilf(sqrtf((float)count * 4 / 3)), 3);
    float depth = 0, first_middle = 0, last_middle = 0;
    for (int32_t start = 0, end; start < count; start = end) {
        float width = 0, thickness = 0;
        for (end = start; end < count && end - start < files && members[end].rank == members[start].rank; end++) {
            width += members[end].width;
            thickness = float_max(thickness, members[end].width);
        }
        qsort(members + start, (size_t)(end - start), sizeof(Member), right_first);
        last_middle = depth + thickness / 2;
        if (start == 0) first_middle = last_middle;
        float edge = -width / 2;
        for (Member *member = members + start; member < members + end; member++) {
            member->ahead = -last_middle;
            member->aside = edge + member->width / 2;
            edge += member->width;
        }
        depth += thickness;
    }
    for (int32_t i = 0; i < count; i++) members[i].ahead += (first_middle + last_middle) / 2;
}

// As far toward its place as the ground is open from the group's point, so that nobody is sent beyond a wall.
static Vec2 keep_in_sight(const Pathing *pathing, Vec2 point, Vec2 place, Mover mover) {
    mover.body = 0;
    Vec2 open = point;
    Ray ray = ray_between(pathing, point, place);
    for (Cell cell; mover.blocked_by && ray_next(&ray, &cell); open = pathing_centre(pathing, cell))
        if (!pathing_fits(pathing, cell, mover)) return open;
    return place;
}

void formation_plan(const World *world, Unit *const *units, int32_t count, Vec2 point, Goal *goals) {
    if (count <= 0) return;
    point = box_clamp(world_bounds(world), point);
    Vec2 middle = {0};
    float slowest = 0;
    for (int32_t i = 0; i < count; i++) {
        float speed = units[i]->stats.speed;
        middle = vec2_add(middle, vec2_scale(unit_position(units[i]), 1 / (float)count));
        if (speed > 0 && (slowest == 0 || speed < slowest)) slowest = speed;
    }
    float distance = vec2_distance(middle, point);
    Vec2 forward = distance > 1 ? vec2_scale(vec2_sub(point, middle), 1 / distance) : (Vec2){1, 0};
    Vec2 left = {-forward.y, forward.x};
    // Units cover upright squares, which need more room in a slanted rank.
    float slant = 1 / float_max(fabsf(forward.x), fabsf(forward.y));

    Member *members = memory_new((size_t)count, sizeof(Member));
    int32_t walkers = 0;
    for (int32_t i = 0; i < count; i++) {
        const Unit *unit = units[i];
        Vec2 offset = vec2_sub(unit_position(unit), middle);
        bool flies = unit_is_flying(unit);
        float width = flies ? TILE_SIZE : (float)((unit_mover(unit).size + 1) * CELL_SIZE) * slant;
        members[i] =
            (Member){i, unit->type->formation_rank, flies, vec2_dot(offset, forward), vec2_dot(offset, left), width};
        walkers += !flies;
    }
    qsort(members, (size_t)count, sizeof(Member), front_first);
    form_ranks(members, walkers);
    form_ranks(members + walkers, count - walkers);
    for (const Member *member = members; member < members + count; member++) {
        Vec2 place = vec2_add(point, vec2_add(vec2_scale(forward, member->ahead), vec2_scale(left, member->aside)));
        place = keep_in_sight(&world->pathing, point, box_clamp(world_bounds(world), place),
                              unit_mover(units[member->index]));
        goals[member->index] = (Goal){.point = place, .speed_limit = count > 1 ? slowest : 0};
    }
    free(members);
}
