// Brief sounds: units that answer the player, blows, deaths and announcements.
#include "client/sound/soundtrack.h"

#include <stdio.h>

enum { LABEL_SIZE = 128, PATIENCE = 4 };
#define WARNING_PAUSE 20.0
#define BLOW_PAUSE 0.04
// An attack farther from the camera than this is out of view.
#define VIEW_REACH 1300.0F

static void announce(Soundtrack *soundtrack, const char *key, Tone stand_in) {
    Speaker *speaker = &soundtrack->speaker;
    SoundChoice choice = {.label = catalog_skin(&speaker->catalog, soundtrack->match->viewer->race, key), stand_in};
    speaker_play(speaker, choice, &(Source){GROUP_INTERFACE, .volume = 1}, (Playback){0});
}

// Labels are made of two parts, such as "Footman" and "What".
static Voice play_joined(Soundtrack *soundtrack, const char *first, const char *second, Tone stand_in, Source source) {
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s%s", first, second);
    return speaker_play(&soundtrack->speaker, (SoundChoice){.label = span_of(label), stand_in}, &source,
                        (Playback){.is_dispensable = source.is_placed});
}

static void say(Soundtrack *soundtrack, const Unit *unit, const char *line, Tone stand_in) {
    if (mixer_is_playing(soundtrack->speaker.mixer, soundtrack->answer)) return;
    soundtrack->answer =
        play_joined(soundtrack, unit->type->sound_set, line, stand_in, (Source){GROUP_UNITS, .volume = 1});
}

static const char *refusal_key(Refusal refusal) {
    switch (refusal) {
    case REFUSAL_NO_GOLD: return "NoGoldSound";
    case REFUSAL_NO_LUMBER: return "NoLumberSound";
    case REFUSAL_NO_FOOD: return "NoFoodSound";
    case REFUSAL_INVENTORY_FULL: return "InventoryFullSound";
    case REFUSAL_BAD_SITE: return "CantPlaceSound";
    default: return "InterfaceError";
    }
}

static void greet(Soundtrack *soundtrack, const Unit *unit) {
    soundtrack->pestered = unit->widget.id == soundtrack->last_selected ? soundtrack->pestered + 1 : 0;
    soundtrack->last_selected = unit->widget.id;
    say(soundtrack, unit, soundtrack->pestered >= PATIENCE && !unit->type->is_building ? "Pissed" : "What",
        TONE_SELECT);
}

void soundtrack_answer(Soundtrack *soundtrack, const Controls *controls) {
    const Unit *leader = controls_leader(controls, soundtrack->match);
    if (controls->cue == CUE_NONE) return;
    if (controls->cue != CUE_SELECTED) soundtrack->last_selected = 0;
    if (controls->cue == CUE_REFUSED)
        announce(soundtrack, refusal_key(controls->refusal), TONE_REFUSE);
    else if (controls->cue == CUE_PLACED)
        announce(soundtrack, "PlaceBuildingDefault", TONE_PLACE);
    else if (controls->cue == CUE_CLICKED || !leader || !match_controls(soundtrack->match, leader))
        announce(soundtrack, "InterfaceClick", TONE_ORDER);
    else if (controls->cue == CUE_SELECTED)
        greet(soundtrack, leader);
    else if (controls->cue == CUE_ATTACKING)
        say(soundtrack, leader, "YesAttack", TONE_CHARGE);
    else
        say(soundtrack, leader, "Yes", TONE_ORDER);
}

static Source placed_at(const Widget *widget) { return (Source){GROUP_COMBAT, 1, true, widget->position, 0, 0}; }

static void hear_blow(Soundtrack *soundtrack, const Unit *victim, const Unit *attacker) {
    const Match *match = soundtrack->match;
    if (!attacker || match->clock - soundtrack->struck_at < BLOW_PAUSE || !match_sees(match, &victim->widget)) return;
    const Weapon *weapon = &attacker->type->weapons[0];
    Tone stand_in = weapon->delivery == DELIVERY_NORMAL && !victim->type->is_building ? TONE_CLASH : TONE_THUD;
    if (play_joined(soundtrack, weapon->sound, victim->type->armor_sound, stand_in, placed_at(&victim->widget)))
        soundtrack->struck_at = match->clock;
}

static void warn_of_attack(Soundtrack *soundtrack, const Unit *victim) {
    double now = soundtrack->match->clock;
    if (now - soundtrack->warned_at < WARNING_PAUSE ||
        vec2_within(unit_position(victim), soundtrack->speaker.ear, VIEW_REACH))
        return;
    soundtrack->warned_at = now;
    announce(soundtrack, victim->type->is_building ? "TownAttackSound" : "UnderAttackSound", TONE_ALARM);
}

static void hear_of_own(Soundtrack *soundtrack, const Event *event, const Unit *unit) {
    const Unit *other = widget_as(event->other, KIND_UNIT);
    switch (event->kind) {
    case EVENT_ATTACKED: warn_of_attack(soundtrack, unit); break;
    case EVENT_CONSTRUCT_FINISH: announce(soundtrack, "JobDoneSound", TONE_READY); break;
    case EVENT_RESEARCH_FINISH: announce(soundtrack, "ResearchComplete", TONE_READY); break;
    case EVENT_UPGRADE_FINISH: announce(soundtrack, "UpgradeComplete", TONE_READY); break;
    case EVENT_HERO_LEVEL: play_joined(soundtrack, "Levelup", "", TONE_FANFARE, placed_at(&unit->widget)); break;
    case EVENT_ITEM_PICKED_UP: play_joined(soundtrack, "ItemGet", "", TONE_COIN, placed_at(&unit->widget)); break;
    case EVENT_ITEM_PAWNED: announce(soundtrack, "ReceiveGold", TONE_COIN); break;
    case EVENT_HERO_REVIVABLE: announce(soundtrack, "HeroDiesSound", TONE_ALARM); break;
    case EVENT_TRAIN_FINISH:
        if (other) say(soundtrack, other, "Ready", TONE_READY);
        break;
    default: break;
    }
}

void soundtrack_hear(Soundtrack *soundtrack, const Event *event) {
    const Unit *unit = widget_as(event->subject, KIND_UNIT);
    if (!soundtrack || !unit || event->kind == EVENT_MOVED || event->kind == EVENT_VITALS) return;
    const Match *match = soundtrack->match;
    if (event->kind == EVENT_DAMAGED && event->amount > 0)
        hear_blow(soundtrack, unit, widget_as(event->other, KIND_UNIT));
    if (event->kind == EVENT_DEATH && !unit->stats.is_locust && match_fog_at(match, unit_position(unit)) == FOG_VISIBLE)
        play_joined(soundtrack, unit->type->sound_set, "Death", unit->type->is_building ? TONE_COLLAPSE : TONE_FALL,
                    placed_at(&unit->widget));
    if (unit->owner == match->viewer) hear_of_own(soundtrack, event, unit);
}
