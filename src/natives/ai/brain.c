#include "base/file.h"
#include "natives/library.h"
#include "natives/script/script.h"

// Retail has six thread slots, `main` included, and never reuses one.
enum { MAX_THREADS = 6, SKILL_STEPS = STEPS_PER_SECOND };

static void copy_machine(const Copying *copying, void *owner) {
    Brain *brain = owner;
    brain->vm = jass_vm_copy(brain->vm, &brain->memory, copying);
}

SCHEMA(brain_thread_schema, BrainThread, STRUCT_FIELD(BrainThread, thread, jass_thread_schema),
       FIELD(BrainThread, wakes));
SCHEMA(brain_command_schema, BrainCommand, FIELD(BrainCommand, command), FIELD(BrainCommand, data));
SCHEMA(brain_schema, Brain, FIELD(Brain, id), FIELD(Brain, path, REQUIRED),
       STRUCT_FIELD(Brain, computer, computer_schema), STRUCT_FIELD(Brain, memory, jass_memory_schema),
       ARRAY_FIELD(Brain, sleepers, brain_thread_schema), FIELD(Brain, threads_started, COUNTER),
       ARRAY_FIELD(Brain, commands, brain_command_schema), FIELD(Brain, is_paused), FIELD(Brain, skill_chooser),
       FIELD(Brain, choosing_hero), FIELD(Brain, choosing_level), DERIVED_FIELD(Brain, program),
       CACHE_FIELD(Brain, vm, copy_machine), DERIVED_FIELD(Brain, requested_sleep));

Brain *brain_of(const Script *script, const Player *player) {
    pool_each (brain, &script->brains)
        if (brain->computer.slot == player->slot) return brain;
    return NULL;
}

// A map names a stock script without its folder.
bool brain_read_script(const Content *content, const char *path, Bytes *text, Error *error) {
    char *stock = text_format("Scripts\\%s", path);
    bool found = content_read(content, content_has(content, stock) ? stock : path, text, error);
    free(stock);
    return found;
}

JassProgram *brain_compile(const Content *content, const char *path, Error *error) {
    Bytes common = {0}, own = {0};
    JassProgram *program = NULL;
    Error absent;
    if (brain_read_script(content, path, &own, error)) {
        JassSource sources[3];
        int32_t count = 0;
        if (content->common_script.text.data)
            sources[count++] = (JassSource){content->common_script.name, content->common_script.text, false};
        if (brain_read_script(content, "common.ai", &common, &absent))
            sources[count++] = (JassSource){"common.ai", span_of_bytes(&common), false};
        sources[count++] = (JassSource){path_name(path), span_of_bytes(&own), false};
        JassLibrary library = natives_library(false);
        program = jass_compile(sources, count, &(JassCompileOptions){.library = &library}, error);
    }
    array_free(&common);
    array_free(&own);
    return program;
}

static bool load(Script *script, Brain *brain, Error *error) {
    brain->program = brain_programs_get(script->brain_programs, brain->path, error);
    if (brain->program) brain->vm = script_new_machine(script, brain->program, &brain->memory, error);
    if (!brain->vm) return false;
    return jass_find_function(brain->program, "main") ||
           error_set(error, ERROR_MAP, "%s: the script has no function `main`", brain->path);
}

// Starts `function`, or with none resumes `thread`. Only a thread that is given may sleep.
static Value run(Script *script, Brain *brain, Code function, JassThread *thread) {
    Brain *outer = script_switch(script, brain);
    Value result = {0};
    JassOutcome outcome = function ? jass_call(brain->vm, function, thread, &result) : jass_resume(brain->vm, thread);
    if (thread && outcome == JASS_WAITING)
        array_push(&brain->sleepers, (BrainThread){*thread, script->world->time + brain->requested_sleep});
    brain->requested_sleep = 0;
    script_switch(script, outer);
    return result;
}

void brain_start_thread(Script *script, Brain *brain, Code function) {
    if (!function || brain->threads_started == MAX_THREADS) return;
    brain->threads_started++;
    run(script, brain, function, &(JassThread){0});
}

static bool pay_to_compile(Script *script, const char *path) {
    const Content *content = script->world->content;
    const char *const paths[] = {path, "common.ai"};
    int64_t size = (int64_t)content->common_script.text.size;
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Bytes text = {0};
        Error absent;
        if (brain_read_script(content, paths[i], &text, &absent)) size += text.count;
        array_free(&text);
    }
    return script_spend(script, size * COMPILE_WORK_PER_BYTE, USE_NONE);
}

void brain_start(Script *script, Player *player, const char *path, bool is_melee) {
    if (brain_of(script, player) || !pay_to_compile(script, path)) return;
    Brain *brain = pool_add(&script->brains);
    text_set(&brain->path, path);
    Error error;
    if (!load(script, brain, &error)) {
        report_error(script->report, path, &error);
        jass_vm_free(brain->vm);
        pool_remove(&script->brains, brain);
        return;
    }
    brain->computer.slot = player->slot;
    brain->computer.policies[POLICY_MELEE] = is_melee;
    computer_start(script->world, &brain->computer);
    Brain *outer = script_switch(script, brain);
    jass_init_globals(brain->vm);
    script_switch(script, outer);
    brain_start_thread(script, brain, jass_find_function(brain->program, "main"));
}

static void wake_sleepers(Script *script, Brain *brain) {
    // Those that sleep again join the end, past `count`.
    for (int32_t i = 0, count = brain->sleepers.count; i < count && !script->ration.is_spent;) {
        BrainThread sleeper = brain->sleepers.items[i];
        if (sleeper.wakes > script->world->time) {
            i++;
            continue;
        }
        array_remove(&brain->sleepers, i);
        count--;
        run(script, brain, 0, &sleeper.thread);
    }
}

// The script's choice for the level at which the point was earned, or else any skill that the hero can learn.
static void spend_skill_point(Script *script, Brain *brain, Unit *hero) {
    if (brain->skill_chooser && !script->ration.is_spent) {
        brain->choosing_hero = hero->type_id;
        brain->choosing_level = int_max(hero->hero.level - hero->hero.skill_points + 1, 1);
        Order choice = {.id = run(script, brain, brain->skill_chooser, NULL).integer};
        if (rawcodes_contain(hero->type->hero_abilities, (Rawcode)choice.id) &&
            order_give(script->world, hero, choice, false) == ACCEPTED)
            return;
    }
    for (int32_t i = hero->type->hero_abilities.count - 1; i >= 0; i--)
        if (order_give(script->world, hero, (Order){.id = (int32_t)hero->type->hero_abilities.items[i]}, false) ==
            ACCEPTED)
            return;
}

void brains_step(Script *script) {
    World *world = script->world;
    if (world_is_still(world)) return;
    pool_each (brain, &script->brains) {
        const Player *player = computer_player(world, &brain->computer);
        if (brain->is_paused || player->outcome == OUTCOME_DEFEAT) continue;
        wake_sleepers(script, brain);
        computer_step(world, &brain->computer);
        for (int32_t i = 0; world->steps % SKILL_STEPS == 0 && i < player->units.count; i++) {
            Unit *unit = world_unit(world, player->units.items[i]);
            if (unit->hero.skill_points > 0 && unit_is_alive(unit)) spend_skill_point(script, brain, unit);
        }
    }
}

void brains_hear(Script *script, const Event *event) {
    const Unit *unit = widget_as(event->subject, KIND_UNIT);
    Brain *brain = unit ? brain_of(script, unit->owner) : NULL;
    if (brain) computer_hear(script->world, &brain->computer, event);
}

int64_t brain_mark_sleepers(const Brain *brain, JassHandleVisitor visit) {
    array_each (sleeper, &brain->sleepers) jass_mark_thread(brain->vm, &sleeper->thread, visit);
    return brain->sleepers.count;
}

int64_t brains_collect(Script *script) {
    int64_t work = 0;
    pool_each (brain, &script->brains) {
        work += jass_mark_globals(brain->vm, handle_mark);
        brain_mark_sleepers(brain, handle_mark);
        jass_sweep_strings(brain->vm);
    }
    return work;
}

bool brains_restore(Script *script, Error *error) {
    pool_each (brain, &script->brains) {
        if (!load(script, brain, error)) return false;
        array_each (sleeper, &brain->sleepers)
            if (!jass_thread_fits(brain->program, &sleeper->thread))
                return error_set(error, ERROR_INPUT, "a waiting thread does not fit %s", brain->path);
    }
    return true;
}

void brains_free(Script *script) {
    pool_each (brain, &script->brains) jass_vm_free(brain->vm);
}
