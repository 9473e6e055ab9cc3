// What the files of the pipeline share.
#pragma once

#include "sim/abilities/casting/spell.h"

// In saves: append only.
typedef enum CastPhase {
    PHASE_APPROACH,
    PHASE_ARRIVED, // as near as walking gets it
    PHASE_CASTING_TIME,
    PHASE_CAST_POINT,
    PHASE_EFFECT,
    PHASE_CHANNEL,
    PHASE_BACKSWING,
} CastPhase;

enum { SPELL_AIMED = SPELL_AT_WIDGET | SPELL_AT_POINT };

// rules.c
int32_t spell_order(const Ability *ability);
// It undoes a toggle, or switches autocast on. The number after it switches autocast off.
int32_t spell_second_order(const Ability *ability);
// The spell of a carried item that can be used; NULL for none.
const Ability *item_spell(const Unit *unit, const Item *item);
Rawcode cooldown_key(const World *world, const Unit *unit, const Ability *ability);
// All that does not depend on the target.
Refusal cast_check_caster(const World *world, const Cast *cast);
// False unless the caster sells the spell to that player.
bool cast_for_patron(Cast *cast, Player *patron);
// The cast that the order stands for, checked but for range. A non-zero `only` names the ability.
Refusal cast_from_order(const World *world, const Unit *unit, const Order *order, Rawcode only, Cast *cast);
float cast_range(const Cast *cast);
bool cast_is_in_range(const Cast *cast, float margin);
bool cast_is_instant(const Cast *cast);

// effect.c
void cast_tell(World *world, const Cast *cast, EventKind kind);
// What the spell does, with its art, and with no event or payment.
void cast_work(World *world, Cast *cast);
// The effect event, then the payment, then what the spell does.
void cast_take_effect(World *world, Cast *cast);
// The five events, with the effect among them.
void cast_at_once(World *world, Cast *cast);
// Whether a spell shield on its target takes it.
bool cast_is_blocked(World *world, const Cast *cast);

// sequence.c
void casting_advance(World *world, Unit *unit);
// Its channel has ended by itself.
void casting_finish(World *world, Unit *unit);

// lasting.c
void cast_end(World *world, Cast *cast, bool was_completed);

// art.c
void cast_animate(World *world, const Cast *cast);
