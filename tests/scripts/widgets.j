// How units, items and destructables enter and leave the world.
globals
    string trail = ""
    integer count = 0
endglobals

function Size takes group g returns integer
    local group rest = g
    local integer n = 0
    loop
        exitwhen FirstOfGroup(rest) == null
        call GroupRemoveUnit(rest, FirstOfGroup(rest))
        set n = n + 1
    endloop
    return n
endfunction

function Near takes real x, real y returns integer
    local group g = CreateGroup()
    call GroupEnumUnitsInRange(g, x, y, 500, null)
    return Size(g)
endfunction

function Food takes integer slot returns integer
    return GetPlayerState(Player(slot), PLAYER_STATE_RESOURCE_FOOD_USED)
endfunction

function Acting takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function Count takes nothing returns nothing
    set count = count + 1
endfunction

function test_a_created_unit_is_finished_and_takes_up_ground takes nothing returns nothing
    local unit hall = CreateUnit(Player(0), 'khal', 10, -20, 270)
    local unit a = CreateUnit(Player(0), 'kswd', 0, 0, 400)
    local unit b = CreateUnit(Player(0), 'kswd', GetUnitX(a), GetUnitY(a), 0)
    call TestAssert(GetUnitX(hall) == 0 and GetUnitY(hall) == 0, "a building snaps to the grid")
    call TestAssertString(TestAnimation(hall), "stand", "animation")
    call TestAssert(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP) == GetFoodMade('khal') and Food(0) == 4, "food")
    call TestAssertReal(GetUnitFacing(a), 40, 0.01, "facing")
    call TestAssert(not IsUnitInRangeXY(a, 0, 0, 150), "beside the hall")
    call TestAssert(not IsUnitInRangeXY(a, GetUnitX(b), GetUnitY(b), 10), "beside each other")
    call TestAssert(CreateUnit(Player(0), 'zzzz', 0, 0, 0) == null, "an unknown type")
    call TestAssertInt(GetUnitTypeId(BlzCreateUnitWithSkin(Player(0), 'karc', 0, 0, 0, 'kswd')), 'karc', "a skin changes no rule")
endfunction

function test_a_removed_unit_is_gone_at_once_and_freed_after_the_step takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    local group held = CreateGroup()
    call GroupAddUnit(held, u)
    call AddSpecialEffectTarget("Halo", u, "overhead")
    call RemoveUnit(u)
    call TestAssertInt(Size(held) + Near(0, 0) + Food(0) + TestEffectCount(null, "halo"), 0, "groups, area, food and effects")
    call TestAssertInt(GetUnitTypeId(u), 'kswd', "still readable")
    call TestWait(0)
    call TestAssert(CreateUnit(Player(0), 'karc', 0, 0, 0) != u, "its handle is its own")
    call TestAssertInt(GetUnitTypeId(u), 0, "freed")
endfunction

function NoteEvent takes nothing returns nothing
    set trail = trail + I2S(GetHandleId(GetTriggerEventId())) + " "
endfunction

function Never takes nothing returns boolean
    return false
endfunction

function test_death_triggers_run_inside_the_kill_in_retails_order takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call TriggerRegisterUnitEvent(Acting(function NoteEvent), u, EVENT_UNIT_DEATH)
    call TriggerRegisterPlayerUnitEvent(Acting(function NoteEvent), Player(0), EVENT_PLAYER_UNIT_DEATH, Filter(function Never))
    call TriggerRegisterDeathEvent(Acting(function NoteEvent), u)
    call SetWidgetLife(u, 0.41)
    call TestAssert(not IsUnitType(u, UNIT_TYPE_DEAD), "just alive")
    call SetWidgetLife(u, 0.4)
    call TestAssertString(trail, "89 20 53 ", "widget, player, unit")
endfunction

function test_a_corpse_decays_unless_that_is_suspended takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    local unit kept = CreateCorpse(Player(0), 'kswd', 200, 0, 0)
    call UnitSuspendDecay(kept, true)
    call KillUnit(u)
    call TestWait(60)
    call TestAssertInt(Near(0, 0), 2, "corpses are enumerated")
    call TestReload()
    call TestWait(40)
    call TestAssert(GetUnitTypeId(u) == 0 and GetUnitTypeId(kept) == 'kswd', "one is gone")
endfunction

function test_timed_life_can_be_paused takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call UnitApplyTimedLife(u, 'BTLF', 2)
    call TestAssertInt(GetUnitAbilityLevel(u, 'BTLF'), 1, "the buff")
    call TestWait(1)
    call UnitPauseTimedLife(u, true)
    call TestWait(5)
    call UnitPauseTimedLife(u, false)
    call TestWait(0.9)
    call TestAssert(UnitAlive(u), "before its time")
    call TestWait(0.2)
    call TestAssert(not UnitAlive(u), "after it")
endfunction

function test_life_regenerates_and_crosses_a_limit takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call SetWidgetLife(u, 100)
    call TriggerRegisterUnitStateEvent(Acting(function Count), u, UNIT_STATE_LIFE, GREATER_THAN, 102)
    call TestWait(10)
    call TestAssertReal(GetWidgetLife(u), 103, 0.01, "0.3 a second")
    call TestAssertInt(count, 1, "firings")
endfunction

function test_hidden_and_locust_units_are_left_out_of_areas takes nothing returns nothing
    local group owned = CreateGroup()
    call ShowUnit(CreateUnit(Player(0), 'kswd', 0, 0, 0), false)
    call UnitAddAbility(CreateUnit(Player(0), 'kswd', 0, 0, 0), 'Aloc')
    call GroupEnumUnitsOfPlayer(owned, Player(0), null)
    call TestAssertInt(Near(0, 0), 0, "by area")
    call TestAssertInt(Size(owned), 2, "by player")
endfunction

function test_a_new_owner_feeds_it takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call TriggerRegisterUnitEvent(Acting(function Count), u, EVENT_UNIT_CHANGE_OWNER)
    call SetUnitOwner(u, Player(1), true)
    call TestAssert(Food(0) == 0 and Food(1) == 2 and count == 1, "food and event")
endfunction

function NoteFilter takes nothing returns boolean
    set trail = trail + "filter "
    return GetUnitTypeId(GetFilterUnit()) == 'kswd'
endfunction

function test_a_region_filters_at_once_and_fires_a_moment_later takes nothing returns nothing
    local region r = CreateRegion()
    local trigger t = Acting(function NoteEvent)
    local unit u = CreateUnit(Player(0), 'kswd', -500, 0, 0)
    call RegionAddRect(r, Rect(0, -100, 200, 100))
    call TriggerRegisterEnterRegion(t, r, Filter(function NoteFilter))
    call TriggerRegisterLeaveRegion(t, r, null)
    call SetUnitX(u, 100)
    call SetUnitX(u, 900)
    call CreateUnit(Player(0), 'karc', 100, 0, 0)
    call TestAssertString(trail, "filter filter ", "at once")
    call TestReload()
    call TestWait(0)
    call TestAssertString(trail, "filter filter 5 6 ", "later")
endfunction

function test_coming_into_range_fires_once takes nothing returns nothing
    local unit walker = CreateUnit(Player(0), 'kswd', 900, 0, 180)
    call TriggerRegisterUnitInRange(Acting(function Count), CreateUnit(Player(0), 'kwrk', 0, 0, 0), 300, null)
    call TestWait(1)
    call TestAssertInt(count, 0, "far away")
    call IssuePointOrder(walker, "move", 200, 0)
    call TestWait(5)
    call TestAssertInt(count, 1, "near")
endfunction

function test_a_watch_on_a_range_does_not_hear_its_unit_reach_a_target takes nothing returns nothing
    local unit archer = CreateUnit(Player(0), 'karc', 0, 0, 0)
    local unit target = CreateUnit(Player(1), 'kswd', 400, 0, 0)
    call PauseUnit(target, true)
    call TriggerRegisterUnitInRange(Acting(function Count), archer, 100, null)
    call IssueTargetOrder(archer, "attack", target)
    call TestWait(4)
    call TestAssert(GetWidgetLife(target) < GetUnitState(target, UNIT_STATE_MAX_LIFE), "it shoots")
    call TestAssertInt(count, 0, "nobody came near")
endfunction

function test_a_tree_blocks_until_it_falls takes nothing returns nothing
    local destructable tree = CreateDestructable('Dtre', 0, 0, 0, 1, 0)
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call TestAssert(not IsUnitInRangeXY(u, 0, 0, 30), "standing")
    call TriggerRegisterDeathEvent(Acting(function Count), tree)
    call SetDestructableLife(tree, 0)
    call SetUnitPosition(u, 0, 0)
    call TestAssert(GetUnitX(u) == 0 and GetUnitY(u) == 0 and count == 1, "fallen")
    call DestructableRestoreLife(tree, 20, false)
    call TestAssertReal(GetDestructableLife(tree), 20, 0, "restored")
    call EnumDestructablesInRect(Rect(-99, -99, 99, 99), null, function Count)
    call TestAssertInt(count, 2, "enumerated")
endfunction

function test_a_selection_arrives_as_a_command takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call TriggerRegisterPlayerUnitEvent(Acting(function Count), Player(0), EVENT_PLAYER_UNIT_SELECTED, null)
    call SelectUnit(u, true)
    call TestAssert(not IsUnitSelected(u, Player(0)), "at once")
    call TestWait(0)
    call TestAssert(IsUnitSelected(u, Player(0)) and count == 1, "a step later")
    call RemoveUnit(u)
    call TestAssert(not IsUnitSelected(u, Player(0)), "removed")
endfunction
