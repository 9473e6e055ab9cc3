// run: --map tests/maps/straits
// Deep water runs from x = -384 to 1408. South of y = -1536 its east side is a cliff.
globals
    integer loads = 0
    unit last_transport = null
endglobals

function Mine takes integer id, real x, real y returns unit
    return CreateUnit(Player(0), id, x, y, 0)
endfunction

function NoteLoad takes nothing returns nothing
    set loads = loads + 1
    set last_transport = GetTransportUnit()
endfunction

function Aboard takes unit carrier, integer id returns unit
    local unit passenger = Mine(id, GetUnitX(carrier) - 100, GetUnitY(carrier))
    call IssueTargetOrder(passenger, "board", carrier)
    call TestWait(0.5)
    call TestAssert(IsUnitInTransport(passenger, carrier), "aboard")
    return passenger
endfunction

function IsAlive takes unit which returns boolean
    return GetWidgetLife(which) > 0.405
endfunction

function AssertFree takes unit which, string what returns nothing
    call TestAssert(IsAlive(which) and not IsUnitLoaded(which) and not IsUnitHidden(which), what + ": out")
    call TestAssert(not IsTerrainPathable(GetUnitX(which), GetUnitY(which), PATHING_TYPE_WALKABILITY), what + ": on land")
    call TestAssert(IssueImmediateOrder(which, "stop"), what + ": takes orders")
endfunction

function test_a_flyer_carries_units_over_water takes nothing returns nothing
    local unit blimp = Mine('blmp', -2500, 0)
    local unit first = Mine('kswd', -1200, 0)
    local unit second = Mine('kswd', -1200, -600)
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_LOADED, null)
    call TriggerAddAction(t, function NoteLoad)
    call TestAssert(IssueTargetOrder(blimp, "load", first) and IssueTargetOrder(second, "smart", blimp), "ordered")
    call TestWait(1)
    call TestReload()
    call TestWait(5)
    call TestAssert(loads == 2 and last_transport == blimp, "events")
    call TestAssert(IsUnitLoaded(first) and not TestSelectable(first), "inside")
    call TestAssert(not IssuePointOrder(first, "move", 0, 0), "a passenger takes no orders")
    call IssuePointOrder(blimp, "unloadall", 2200, 0)
    loop
        exitwhen not IsUnitLoaded(first) or not IsUnitLoaded(second)
        call TestWait(0.1)
    endloop
    call TestAssert(IsUnitLoaded(first) or IsUnitLoaded(second), "one at a time")
    call TestReload()
    call TestWait(1)
    call AssertFree(first, "first")
    call TestAssert(IsUnitInRangeXY(first, 2200, 0, 200) and IsUnitInRangeXY(second, 2200, 0, 200), "across")
    call TestAssertInt(GetUnitCurrentOrder(blimp), 0, "done")
endfunction

function test_a_hold_takes_only_what_fits takes nothing returns nothing
    local unit blimp = Mine('blmp', -2000, 0)
    local unit giant = Aboard(blimp, 'bigg')
    local unit foe = CreateUnit(Player(1), 'kwrk', 2500, 0, 0)
    call TestAssert(not IssueTargetOrder(blimp, "load", Mine('bigg', -2000, 200)), "too big")
    call TestAssert(not IssueTargetOrder(blimp, "load", Mine('khwk', -2000, 200)), "a flyer")
    call TestAssert(not IssueTargetOrder(blimp, "load", Mine('kfrm', -2000, -500)), "a building")
    call TestAssert(not IssueTargetOrder(blimp, "load", foe), "an enemy")
    call Aboard(blimp, 'kswd')
    call TestAssert(not IssueTargetOrder(Mine('kswd', -2000, 200), "board", blimp), "full")
    call TestAssert(IssueTargetOrder(blimp, "unload", giant), "one is let out")
    call AssertFree(giant, "giant")
    call TestAssert(not IssueTargetOrder(blimp, "unload", giant), "only once")
endfunction

function test_a_ship_meets_its_passenger_at_the_shore takes nothing returns nothing
    local unit ferry = Mine('fery', 1000, -500)
    local unit soldier = Mine('kswd', -900, 0)
    call IssueTargetOrder(soldier, "smart", ferry)
    call TestWait(10)
    call TestAssert(IsUnitInTransport(soldier, ferry), "fetched")
    call IssuePointOrder(ferry, "unloadall", 500, 0)
    call TestWait(8)
    call TestAssert(IsUnitLoaded(soldier) and GetUnitCurrentOrder(ferry) == 0, "not into deep water")
    call IssuePointOrder(ferry, "unloadall", 1900, -1900)
    call TestWait(12)
    call TestAssert(IsUnitLoaded(soldier), "not up a cliff")
    call IssuePointOrder(ferry, "unloadall", 2200, 0)
    call TestWait(12)
    call AssertFree(soldier, "landed")
    call TestAssert(GetUnitX(soldier) > 1400, "on the far shore")
endfunction

function test_those_who_cannot_meet_give_up takes nothing returns nothing
    local unit ferry = Mine('fery', 500, 0)
    local unit soldier = Mine('kswd', 2500, -1900)
    call IssueTargetOrder(ferry, "load", soldier)
    call TestWait(30)
    call TestAssert(GetUnitCurrentOrder(ferry) == 0 and GetUnitCurrentOrder(soldier) == 0, "both idle")
endfunction

function test_a_crash_spares_cargo_only_over_land takes nothing returns nothing
    local unit blimp = Mine('blmp', -2000, 0)
    local unit soldier = Aboard(blimp, 'kswd')
    local unit hero
    call KillUnit(blimp)
    call AssertFree(soldier, "over land")
    set blimp = Mine('blmp', -2000, -500)
    set soldier = Aboard(blimp, 'kswd')
    set hero = Aboard(blimp, 'Kcpt')
    call SetUnitPosition(blimp, 500, 0)
    call KillUnit(blimp)
    call TestAssert(not IsAlive(soldier) and not IsAlive(hero), "over water")
    call TestWait(10)
    call ReviveHero(hero, -2000, 0, false)
    call AssertFree(hero, "revived")
endfunction

function test_scripts_strand_nobody takes nothing returns nothing
    local unit blimp = Mine('blmp', -2000, 0)
    local unit soldier = Aboard(blimp, 'kswd')
    local unit giant = Aboard(blimp, 'bigg')
    call ShowUnit(soldier, true)
    call SetUnitPosition(soldier, -1000, 0)
    call SetUnitOwner(soldier, Player(2), true)
    call TestAssert(IsUnitLoaded(soldier) and IsUnitHidden(soldier), "still inside")
    call SetUnitOwner(soldier, Player(0), true)
    call RemoveUnit(giant)
    call TestWait(0.1)
    set giant = Aboard(blimp, 'bigg')
    call KillUnit(giant)
    set giant = Aboard(blimp, 'bigg')
    call UnitRemoveAbility(blimp, 'Acar')
    call AssertFree(giant, "the hold was lost")
    call UnitAddAbility(blimp, 'Acar')
    set giant = Aboard(blimp, 'bigg')
    call SetUnitPosition(blimp, 500, 0)
    call TestAssert(not IssueImmediateOrder(blimp, "unloadallinstant"), "no ground")
    call RemoveUnit(blimp)
    call AssertFree(giant, "the carrier was removed at sea")
endfunction

// Whatever happens, a unit is either in the world or inside a living carrier.
function test_random_meddling_strands_nobody takes nothing returns nothing
    local unit array units
    local unit a
    local unit b
    local integer round = 0
    local integer i
    local integer act
    local integer carried = 0
    call SetRandomSeed(3)
    loop
        exitwhen round == 1500
        set i = 0
        loop
            exitwhen i == 9
            if not IsAlive(units[i]) and i < 3 then
                set units[i] = Mine('blmp', -900, GetRandomReal(-300, 300))
            elseif not IsAlive(units[i]) then
                set units[i] = Mine('kswd', -900, GetRandomReal(-300, 300))
            endif
            set a = units[i]
            call TestAssert(IsUnitHidden(a) == IsUnitLoaded(a), "hidden only while loaded")
            call TestAssert(IsUnitLoaded(a) == (IsUnitInTransport(a, units[0]) or IsUnitInTransport(a, units[1]) or IsUnitInTransport(a, units[2])), "its carrier lives")
            if IsUnitLoaded(a) then
                set carried = carried + 1
            endif
            set i = i + 1
        endloop
        set a = units[GetRandomInt(0, 8)]
        set b = units[GetRandomInt(0, 8)]
        set act = GetRandomInt(0, 19)
        if act == 0 then
            call KillUnit(a)
        elseif act == 1 then
            call RemoveUnit(a)
        elseif act == 2 then
            call SetUnitPosition(a, GetRandomReal(-1200, 400), 0)
        elseif act == 3 then
            call PauseUnit(a, GetRandomInt(0, 3) == 0)
        elseif act == 4 then
            call IssuePointOrder(a, "unloadall", GetRandomReal(-1200, 400), 0)
        elseif act == 5 then
            call IssueTargetOrder(a, "unload", b)
        elseif act == 6 then
            call IssueImmediateOrder(a, "unloadallinstant")
        elseif act == 7 then
            call ShowUnit(a, true)
        else
            call IssueTargetOrder(a, "smart", b)
        endif
        call TestWait(0.2)
        set round = round + 1
        if round / 300 * 300 == round then
            call TestReload()
        endif
    endloop
    call TestAssert(carried > 1000, "units were carried")
endfunction

function DamageOver takes unit target, real seconds returns real
    call SetWidgetLife(target, 450)
    call TestWait(seconds)
    return 450 - GetWidgetLife(target)
endfunction

function test_a_burrow_shoots_faster_with_each_worker takes nothing returns nothing
    local unit burrow = Mine('burw', -2000, -500)
    local unit target = CreateUnit(Player(1), 'kfrm', -1500, -500, 270)
    local unit first
    local unit second
    local unit third
    local real alone
    call TestAssertReal(DamageOver(target, 5), 0, 0, "empty")
    set first = Aboard(burrow, 'kwrk')
    set alone = DamageOver(target, 20)
    call TestAssert(alone > 0, "manned")
    set second = Mine('kwrk', -2500, -500)
    set third = Mine('kwrk', -2900, -500)
    call TestAssert(IssueImmediateOrder(burrow, "battlestations"), "called")
    call TestAssertInt(GetUnitCurrentOrder(third), 0, "no more than fit")
    call TestWait(4)
    call TestReload()
    call TestAssert(IsUnitInTransport(second, burrow), "the nearest came")
    call TestAssertReal(DamageOver(target, 20) / alone, 2, 0.35, "twice as fast")
    call TestAssert(IssueImmediateOrder(burrow, "standdown"), "stood down")
    call AssertFree(first, "first")
    call AssertFree(second, "second")
    call TestWait(1)
    call TestAssertReal(DamageOver(target, 5), 0, 0, "empty again")
    call RemoveUnit(target)
    call TestAssert(not IssueTargetOrder(Mine('kswd', -2300, -500), "board", burrow), "workers only")
    set first = Aboard(burrow, 'kwrk')
    call KillUnit(burrow)
    call AssertFree(first, "razed")
endfunction

function test_a_burrow_calls_one_worker_in takes nothing returns nothing
    local unit burrow = Mine('burw', -2000, -500)
    local unit worker = Mine('kwrk', -2500, -500)
    call TestAssert(IssueTargetOrder(burrow, "load", worker), "the order")
    call TestWait(5)
    call TestAssert(IsUnitInTransport(worker, burrow), "inside")
endfunction
