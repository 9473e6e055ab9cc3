// run: --map tests/maps/armoury
// Guarding and sleep. Figures marked with a spec are those that openwar3 measured.

function Wolf takes real x, real y returns unit
    return CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', x, y, 0)
endfunction

function SetHour takes real hour returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, hour)
    call TestWait(3)
endfunction

function Hit takes unit source, unit target, real amount returns nothing
    call UnitDamageTarget(source, target, amount, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
endfunction

function AssertAsleep takes unit u, boolean want, string what returns nothing
    call TestAssert(UnitIsSleeping(u) == want and (TestAnimation(u) == "sleep") == want, what)
    call TestAssert((TestEffectCount(u, ".mdl") == 1) == want, what + ": its effect")
endfunction

function test_the_leash_as_in_spec_30 takes nothing returns nothing
    local unit wolf = Wolf(-2800, 0)
    local unit mate = Wolf(-2800, 400)
    local unit bait = CreateUnit(Player(0), 'krid', -2400, 0, 0)
    local real outside = 0
    call SetUnitMoveSpeed(bait, GetUnitMoveSpeed(wolf))
    call Hit(bait, wolf, 1)
    call IssuePointOrder(bait, "move", 3000, 0)
    loop
        exitwhen GetUnitCurrentOrder(wolf) == OrderId("move") or outside > 10
        call TestWait(0.1)
        if GetUnitX(wolf) > -2200 then
            set outside = outside + 0.1
            call Hit(bait, wolf, 0.1)
        endif
    endloop
    call TestAssertReal(outside, 6.3, 1.3, "5 s after the check that finds it outside, hits or no hits")
    call TestAssert(GetUnitX(mate) > -2000, "its mate came along")
    call TestWait(15)
    call TestAssert(IsUnitInRangeXY(wolf, -2800, 0, 10) and IsUnitInRangeXY(mate, -2800, 400, 10), "home")
endfunction

function test_a_released_creep_stays_where_the_fight_ends takes nothing returns nothing
    local unit wolf = Wolf(0, 0)
    local unit bait = CreateUnit(Player(0), 'dumy', 500, 0, 0)
    call RemoveGuardPosition(wolf)
    call TestWait(3)
    call RemoveUnit(bait)
    call TestWait(10)
    call TestAssert(GetUnitX(wolf) > 300, "no way home")
endfunction

function test_creeps_sleep_by_night_and_are_left_alone takes nothing returns nothing
    local unit wolf = Wolf(0, 0)
    local unit tame = CreateUnit(Player(0), 'wwlf', 2500, 0, 0)
    local unit passer
    call SetHour(0)
    set passer = CreateUnit(Player(0), 'kswd', 200, 0, 0)
    call TestWait(5)
    call TestReload()
    call AssertAsleep(wolf, true, "at midnight")
    call AssertAsleep(tame, false, "a player's")
    call TestAssertReal(GetWidgetLife(passer) + GetWidgetLife(wolf), 700, 0, "unhurt")
    call SetHour(6)
    call AssertAsleep(wolf, false, "at dawn")
    call TestAssert(GetWidgetLife(passer) < 400, "the fight begins")
endfunction

function test_a_hit_wakes_all_within_832_as_in_spec_30 takes nothing returns nothing
    local unit victim = Wolf(0, 0)
    local unit near = Wolf(831.5, 0)
    local unit far = Wolf(-833, 0)
    local unit source = CreateUnit(Player(0), 'dumy', 0, -2900, 0)
    call SetHour(0)
    call Hit(source, victim, 0)
    call AssertAsleep(victim, true, "no damage")
    call Hit(source, victim, 9999)
    call AssertAsleep(near, false, "831.5 from a killing blow")
    call AssertAsleep(far, true, "833 away")
    call TestAssertInt(TestEffectCount(null, "CreepSleepTarget"), 1, "no stray effect")
endfunction

function test_a_woken_creep_waits_two_seconds takes nothing returns nothing
    local unit wolf = Wolf(0, 0)
    call SetHour(0)
    call UnitWakeUp(wolf)
    call TestWait(1.9)
    call AssertAsleep(wolf, false, "soon after")
    call TestWait(0.7)
    call AssertAsleep(wolf, true, "later")
    call SetUnitOwner(wolf, Player(0), true)
    call AssertAsleep(wolf, false, "with a new owner")
endfunction

function test_sleep_can_be_forbidden takes nothing returns nothing
    local unit wolf = Wolf(0, 0)
    local unit other = Wolf(2000, 0)
    call SetHour(0)
    call UnitAddSleep(wolf, false)
    call SetPlayerState(Player(PLAYER_NEUTRAL_AGGRESSIVE), PLAYER_STATE_NO_CREEP_SLEEP, 1)
    call AssertAsleep(wolf, false, "by its flag")
    call AssertAsleep(other, true, "the state wakes nobody")
    call IssueImmediateOrder(other, "stop")
    call TestWait(5)
    call AssertAsleep(other, false, "but keeps it awake")
endfunction

function test_sleep_always takes nothing returns nothing
    local unit wolf = Wolf(0, 0)
    local unit owned = CreateUnit(Player(0), 'kswd', 2500, 0, 0)
    call UnitAddSleepPerm(wolf, true)
    call UnitAddSleepPerm(owned, true)
    call SetHour(0)
    call SetHour(12)
    call AssertAsleep(wolf, true, "through dawn")
    call AssertAsleep(owned, false, "for creeps only")
    call UnitAddSleepPerm(wolf, false)
    call AssertAsleep(wolf, false, "revoked")
endfunction

function test_sleep_once_for_any_owner_with_its_own_art takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call UnitAddAbility(u, 'once')
    call TestWait(3)
    call TestAssertInt(TestEffectCount(u, "Dream"), 1, "the map's art")
    call UnitWakeUp(u)
    call TestWait(10)
    call AssertAsleep(u, false, "never again")
endfunction
