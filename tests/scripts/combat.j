// run: --map tests/maps/armoury
// Weapons, damage and the choice of targets. Figures marked with a spec are those that openwar3 measured.
globals
    timer clock = CreateTimer()
    real array hitTimes
    integer hits = 0
endglobals

function Dummy takes real x, real y returns unit
    local unit u = CreateUnit(Player(1), 'dumy', x, y, 0)
    call SetUnitX(u, x)
    call SetUnitY(u, y)
    return u
endfunction

function Lost takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MAX_LIFE) - GetWidgetLife(u)
endfunction

function Shooter takes integer kind, unit target returns unit
    local unit u = CreateUnit(Player(0), kind, GetUnitX(target) - 500, GetUnitY(target), 0)
    call TestAssert(IssueTargetOrder(u, "attack", target), "the order is taken")
    return u
endfunction

function NoteHit takes nothing returns nothing
    set hitTimes[hits] = TimerGetElapsed(clock)
    set hits = hits + 1
endfunction

function OnUnit takes unit u, unitevent which, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, u, which)
    call TriggerAddAction(t, action)
endfunction

function Strike takes unit target, real amount, attacktype kind returns real
    local real before = GetWidgetLife(target)
    call UnitDamageTarget(target, target, amount, true, false, kind, DAMAGE_TYPE_NORMAL, null)
    return before - GetWidgetLife(target)
endfunction

function test_armour_and_the_type_table_as_in_spec_15 takes nothing returns nothing
    local unit u = Dummy(0, 0)
    call BlzSetUnitArmor(u, 10)
    call TestAssertReal(Strike(u, 100, ATTACK_TYPE_CHAOS), 62.5, 0.01, "armour 10")
    call TestAssertReal(Strike(u, 1.5, ATTACK_TYPE_CHAOS), 1, 0.01, "the floor")
    call TestAssertReal(Strike(u, 0.7, ATTACK_TYPE_CHAOS), 0.7, 0.01, "below the floor")
    call BlzSetUnitArmor(u, -3.5)
    call TestAssertReal(Strike(u, 100, ATTACK_TYPE_CHAOS), 116.94, 0.01, "armour -3.5")
    set u = CreateUnit(Player(1), 'karc', 900, 0, 0)
    call TestAssertReal(Strike(u, 100, ATTACK_TYPE_PIERCE), 75, 0.01, "pierce on medium")
    call SetUnitInvulnerable(u, true)
    call TestAssertReal(Strike(u, 100, ATTACK_TYPE_CHAOS), 0, 0, "invulnerable")
endfunction

function Halve takes nothing returns nothing
    call TestAssertReal(Lost(GetTriggerUnit()), 0, 0, "life has not dropped yet")
    call BlzSetEventDamage(GetEventDamage() / 2)
endfunction

function test_damage_triggers_run_first_and_can_change_it takes nothing returns nothing
    local unit u = Dummy(0, 0)
    call OnUnit(u, EVENT_UNIT_DAMAGED, function Halve)
    call TestAssertReal(Strike(u, 80, ATTACK_TYPE_CHAOS), 40, 0, "halved")
endfunction

function test_reach_damage_point_and_cooldown_as_in_spec_19 takes nothing returns nothing
    local unit target = Dummy(0, 0)
    local unit u = Shooter('melo', target)
    call TimerStart(clock, 100, false, null)
    call OnUnit(target, EVENT_UNIT_ATTACKED, function NoteHit)
    call OnUnit(target, EVENT_UNIT_DAMAGED, function NoteHit)
    call TestWait(20)
    call TestAssertReal(-GetUnitX(u), 125, 4, "range 90 and both collisions, less a stride")
    call TestAssertReal(hitTimes[1] - hitTimes[0], 0.5, 0.001, "damage point")
    call TestAssertReal(hitTimes[21] - hitTimes[1], 13.1, 0.001, "ten cooldowns, which steps do not stretch")
endfunction

function test_dice_stay_in_range takes nothing returns nothing
    local unit target = Dummy(0, 0)
    local unit u = Shooter('inst', target)
    call BlzSetUnitBaseDamage(u, 10, 0)
    call BlzSetUnitDiceNumber(u, 2, 0)
    call BlzSetUnitDiceSides(u, 6, 0)
    call OnUnit(target, EVENT_UNIT_DAMAGED, function NoteHit)
    call TestWait(60)
    call TestAssertReal(Lost(target) / hits, 17, 0.5, "the mean of 10 + 2d6")
endfunction

function test_a_missile_takes_time_and_outlives_its_shooter takes nothing returns nothing
    local unit target = Dummy(0, 0)
    local unit u = Shooter('misl', target)
    call TestWait(1.5)
    call RemoveUnit(u)
    call TestReload()
    call SetUnitY(target, 200)
    call TestAssertReal(Lost(target), 0, 0, "in flight")
    call TestWait(3)
    call TestAssertReal(Lost(target), 100, 0, "it homes")
endfunction

function test_splash_rings_as_in_spec_16 takes nothing returns nothing
    local unit target = Dummy(0, 0)
    local unit half = Dummy(0, 148)
    local unit quarter = Dummy(0, -248)
    local unit outside = Dummy(256, 0)
    call SetUnitOwner(half, Player(0), true)
    call Shooter('spla', target)
    call TestWait(3)
    call TestAssertString(R2S(Lost(target)) + " " + R2S(Lost(half)) + " " + R2S(Lost(quarter)) + " " + R2S(Lost(outside)), "100.000 40.000 10.000 0.000", "shares, friends included")
endfunction

function test_artillery_falls_where_it_was_aimed takes nothing returns nothing
    local unit target = Dummy(0, 0)
    local unit u = Shooter('arty', target)
    call TestWait(1.5)
    call SetUnitY(target, 200)
    call TestWait(3)
    call TestAssertReal(Lost(target), 10, 0, "the outer ring")
    set u = CreateUnit(Player(0), 'arty', 500, 200, 180)
    call TestAssert(IssuePointOrder(u, "attackground", 0, 200), "attack ground")
    call TestAssert(not IssuePointOrder(CreateUnit(Player(0), 'melo', 2000, 0, 0), "attackground", 0, 0), "only for artillery")
    call TestWait(5)
    call TestAssertReal(Lost(target), 110, 0, "a direct hit")
endfunction

function test_a_bounce_goes_to_the_nearest_and_weakens takes nothing returns nothing
    local unit target = Dummy(0, 0)
    local unit second = Dummy(0, 150)
    local unit third = Dummy(0, 450)
    local unit spared = Dummy(0, 800)
    call Shooter('boun', target)
    call TestWait(3)
    call TestAssert(Lost(target) == 100 and Lost(second) == 50 and Lost(third) == 25 and Lost(spared) == 0, "100, 50, 25")
endfunction

function test_a_line_hits_those_behind takes nothing returns nothing
    local unit target = Dummy(0, 0)
    local unit far = Dummy(190, 30)
    local unit near = Dummy(100, 0)
    local unit aside = Dummy(100, 90)
    call Shooter('line', target)
    call TestWait(3)
    call TestAssert(Lost(target) == 100 and Lost(near) == 80 and Lost(far) == 64 and Lost(aside) == 0, "100, 80, 64")
endfunction

function test_the_second_weapon_takes_what_the_first_cannot takes nothing returns nothing
    local unit flyer = CreateUnit(Player(1), 'khwk', 0, 0, 0)
    call PauseUnit(flyer, true)
    call TestAssert(not IssueTargetOrder(CreateUnit(Player(0), 'melo', 0, 200, 0), "attack", flyer), "a sword cannot")
    call OnUnit(flyer, EVENT_UNIT_DAMAGED, function NoteHit)
    call Shooter('dual', flyer)
    call TestWait(2)
    call TestAssert(hits == 1 and Lost(flyer) < 11, "one light hit")
endfunction

function test_a_quarter_of_shots_miss_uphill takes nothing returns nothing
    local unit target = Dummy(0, 2300)
    local unit u = CreateUnit(Player(0), 'inst', 0, 1800, 90)
    call UnitShareVision(target, Player(0), true)
    call BlzSetUnitBaseDamage(u, 1, 0)
    call OnUnit(target, EVENT_UNIT_ATTACKED, function NoteHit)
    call IssueTargetOrder(u, "attack", target)
    call TestWait(200)
    call TestAssertReal(Lost(target) / hits, 0.75, 0.05, "share of hits")
endfunction

function test_acquisition_reaches_562_as_in_spec_19 takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    local unit enemy = CreateUnit(Player(1), 'kswd', 563, 0, 0)
    call PauseUnit(enemy, true)
    call OnUnit(u, EVENT_UNIT_ACQUIRED_TARGET, function NoteHit)
    call TestWait(2)
    call TestAssertInt(hits, 0, "at 563")
    call SetUnitX(enemy, 562)
    call TestWait(4)
    call TestAssert(hits == 1 and Lost(enemy) > 0 and GetUnitCurrentOrder(u) == 0, "at 562, with no order")
endfunction

function test_fighters_come_before_nearer_buildings takes nothing returns nothing
    local unit farm = CreateUnit(Player(1), 'kfrm', 256, 0, 270)
    local unit enemy = CreateUnit(Player(1), 'kswd', -500, 0, 0)
    call PauseUnit(enemy, true)
    call CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call TestWait(6)
    call TestAssert(Lost(enemy) > 0 and Lost(farm) == 0, "the fighter")
endfunction

function test_a_hit_from_afar_brings_the_victim_and_its_friends takes nothing returns nothing
    local unit victim = CreateUnit(Player(1), 'kswd', 0, 0, 0)
    local unit friend = CreateUnit(Player(1), 'kswd', 700, 0, 0)
    local unit chained = CreateUnit(Player(1), 'kswd', 1400, 0, 0)
    local unit far = CreateUnit(Player(1), 'kswd', 2400, 0, 0)
    local unit sniper = CreateUnit(Player(0), 'dumy', -900, 0, 0)
    call UnitDamageTarget(sniper, victim, 1, true, true, ATTACK_TYPE_PIERCE, DAMAGE_TYPE_NORMAL, null)
    call TestWait(2)
    call TestAssert(GetUnitX(victim) < -300 and GetUnitX(friend) < 400 and GetUnitX(chained) < 1100, "they come")
    call TestAssertReal(GetUnitX(far), 2400, 0, "too far to hear")
    call RemoveUnit(sniper)
    call TestWait(8)
    call TestAssertReal(GetUnitX(friend), 700, 50, "back at its post")
endfunction

function test_workers_and_critters_flee takes nothing returns nothing
    local unit worker = CreateUnit(Player(1), 'kwrk', 200, 0, 0)
    local unit hare = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'whar', -200, 0, 0)
    local unit bully = CreateUnit(Player(0), 'dumy', 0, 0, 0)
    call TestWait(2)
    call TestAssertReal(GetUnitX(worker), 200, 0, "a worker picks no fight")
    call UnitDamageTarget(bully, worker, 1, true, false, ATTACK_TYPE_MELEE, DAMAGE_TYPE_NORMAL, null)
    call UnitDamageTarget(bully, hare, 1, true, false, ATTACK_TYPE_MELEE, DAMAGE_TYPE_NORMAL, null)
    call TestWait(5)
    call TestAssert(GetUnitX(worker) > 500 and GetUnitX(hare) < -500, "both ran")
endfunction

function test_only_those_who_give_bounty_pay takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'dumy', 0, 0, 0)
    call UnitDamageTarget(u, CreateUnit(Player(1), 'kswd', 2000, 0, 0), 9999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 0, "a player's unit")
    call UnitDamageTarget(u, CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'kswd', 2000, 0, 0), 9999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call TestAssertReal(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 25, 3, "a creep: 20 + 2d4")
    call TestAssertInt(GetPlayerScore(Player(0), PLAYER_SCORE_UNITS_KILLED), 2, "kills")
endfunction

function test_delayed_area_damage takes nothing returns nothing
    local unit near = Dummy(100, 0)
    local unit far = Dummy(400, 0)
    call UnitDamagePoint(Dummy(2000, 0), 1, 200, 0, 0, 30, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call TestWait(0.9)
    call TestAssertReal(Lost(near), 0, 0, "before")
    call TestWait(0.2)
    call TestAssert(Lost(near) == 30 and Lost(far) == 0, "after")
endfunction

function test_an_aura_is_a_buff_that_comes_and_goes takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Kcpt', 0, 0, 0)
    local unit friend = CreateUnit(Player(0), 'dumy', 300, 0, 0)
    local unit enemy = Dummy(0, 700)
    call SelectHeroSkill(hero, 'Kmnd')
    call TestWait(1)
    call TestReload()
    call TestAssert(BlzGetUnitArmor(friend) == 1 and BlzGetUnitArmor(enemy) == 0, "friends only")
    call TestAssertInt(UnitCountBuffsEx(friend, true, false, false, false, false, true, false), 1, "positive auras")
    call UnitRemoveBuffs(friend, true, true)
    call TestAssertInt(GetUnitAbilityLevel(friend, 'Bcmd'), 0, "removed")
    call TestWait(1)
    call TestAssertInt(GetUnitAbilityLevel(friend, 'Bcmd'), 1, "renewed")
    call KillUnit(hero)
    call TestWait(3)
    call TestAssertReal(BlzGetUnitArmor(friend), 0, 0, "ended")
endfunction

function NoteReach takes nothing returns nothing
    if IsUnitInRange(GetTriggerUnit(), GetEventTargetUnit(), 128) then
        set hits = hits + 1
    endif
endfunction

function test_a_target_comes_into_range_once takes nothing returns nothing
    local unit target = Dummy(0, 0)
    call OnUnit(Shooter('kswd', target), EVENT_UNIT_TARGET_IN_RANGE, function NoteReach)
    call TestWait(0.5)
    call TestAssertInt(hits, 0, "on the way")
    call TestWait(3)
    call TestReload()
    call TestWait(3)
    call TestAssert(Lost(target) > 0, "it fights")
    call TestAssertInt(hits, 1, "after several blows")
endfunction

function test_a_removed_unit_has_no_life_and_is_in_no_range takes nothing returns nothing
    local unit gone = Dummy(0, 0)
    local unit other = Dummy(100, 0)
    call RemoveUnit(gone)
    call TestAssert(GetWidgetLife(gone) == 0 and GetUnitState(gone, UNIT_STATE_LIFE) == 0, "life")
    call TestAssert(not IsUnitInRange(gone, other, 500) and not IsUnitInRange(other, gone, 500), "range")
endfunction
