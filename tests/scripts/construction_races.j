// run: --map tests/maps/builders
// How Orcs, the Undead and Night Elves build, and what their buildings do.

globals
    integer laid = 0
endglobals

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Fund takes integer amount returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, amount)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, amount)
endfunction

// A living unit of the first player's, or null.
function Find takes integer id returns unit
    local group all = CreateGroup()
    local unit found
    call GroupEnumUnitsOfPlayer(all, Player(0), null)
    loop
        set found = FirstOfGroup(all)
        exitwhen found == null or (GetUnitTypeId(found) == id and GetWidgetLife(found) > 0)
        call GroupRemoveUnit(all, found)
    endloop
    return found
endfunction

// Funds the player with 1000 and returns the site as soon as it is laid.
function Begin takes unit builder, integer id, real x, real y returns unit
    local integer steps = 0
    call Fund(1000)
    call TestAssert(IssueBuildOrderById(builder, id, x, y), "the order is taken")
    loop
        exitwhen Find(id) != null
        call TestAssert(steps < 800, "the site is laid")
        call TestWait(0.025)
        set steps = steps + 1
    endloop
    return Find(id)
endfunction

function Make takes integer id, real x, real y returns unit
    return CreateUnit(Player(0), id, x, y, 270)
endfunction

function Mine takes real x, real y returns unit
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'bmin', x, y, 270)
    call SetResourceAmount(mine, 4000)
    return mine
endfunction

function Food takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED)
endfunction

function test_an_orc_builds_from_inside takes nothing returns nothing
    local unit digger = Make('borc', 0, 0)
    local unit croft = Begin(digger, 'kfrm', 256, 0)
    call TestAssert(IsUnitHidden(digger), "inside")
    call TestAssertInt(GetUnitCurrentOrder(digger), 'kfrm', "its order")
    call TestAssert(not IssueTargetOrder(Make('borc', 0, 0), "repair", croft), "nobody can help")
    call TestAssert(not IssueTargetOrder(Make('kwrk', 0, 0), "repair", croft), "nor can a Human")
    call BlzQueuePointOrderById(digger, OrderId("move"), 0, 800)
    call TestReload()
    call TestWait(38)
    call TestAssertString(TestAnimation(croft), "stand", "finished")
    call TestAssert(not IsUnitHidden(digger) and IsUnitInRangeXY(digger, 0, 800, 32), "out, and on to its next order")
endfunction

function test_a_builder_inside_is_never_stranded takes nothing returns nothing
    local unit digger = Make('borc', 0, 0)
    local unit croft
    call KillUnit(Begin(digger, 'kfrm', 256, 0))
    call TestAssert(not IsUnitHidden(digger), "destroyed")
    call RemoveUnit(Begin(digger, 'kfrm', 256, 0))
    call TestAssert(not IsUnitHidden(digger), "removed")
    set croft = Begin(digger, 'kfrm', 256, 0)
    call SetUnitOwner(croft, Player(1), true)
    call PauseUnit(digger, true)
    call TestWait(33)
    call TestAssert(not IsUnitHidden(digger), "finished for another owner")
    call PauseUnit(digger, false)
    set croft = Begin(digger, 'kfrm', -256, 0)
    call RemoveUnit(digger)
    call TestWait(33)
    call TestAssertString(TestAnimation(croft), "stand", "a site outlasts its builder")
endfunction

function test_a_dock_needs_water takes nothing returns nothing
    local unit digger = Make('borc', 0, 0)
    call Fund(1000)
    call TestAssert(not IssueBuildOrderById(digger, 'bdok', 256, 0), "dry")
    call SetTerrainPathable(500, 0, PATHING_TYPE_FLOATABILITY, true)
    call TestAssert(IssueBuildOrderById(digger, 'bdok', 256, 0), "by the water")
endfunction

function test_the_undead_summon_on_blight_and_spread_it takes nothing returns nothing
    local unit caller = Make('bund', 0, 0)
    local unit spire
    call Fund(1000)
    call TestAssert(not IssueBuildOrderById(caller, 'bspr', 256, 0), "no blight")
    call SetBlight(Player(0), 256, 0, 200, true)
    set spire = Begin(caller, 'bspr', 256, 0)
    call TestWait(1.1)
    call TestAssertInt(GetUnitCurrentOrder(caller), 0, "free after a second")
    call KillUnit(caller)
    call TestWait(32)
    call TestAssert(TestAnimation(spire) == "stand" and not IsPointBlighted(896, 0), "finished")
    call TestReload()
    call TestWait(2)
    call TestAssert(IsPointBlighted(896, 0) and not IsPointBlighted(1024, 0), "spread to its radius")
    call Make('bshr', 1408, 0)
    call TestWait(3)
    call TestAssert(IsPointBlighted(640, 0) and not IsPointBlighted(896, 0), "dispelled")
endfunction

function test_an_order_to_haunt_ends_with_its_mine takes nothing returns nothing
    local unit caller = Make('bund', -1500, 0)
    local unit mine = Mine(768, 0)
    call Fund(1000)
    call TestAssert(IssueTargetOrderById(caller, 'bhnt', mine), "taken")
    call TestWait(0.5)
    call RemoveUnit(mine)
    call TestWait(0.1)
    call TestAssertInt(GetUnitCurrentOrder(caller), 0, "order")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 1000, "refunded")
endfunction

function test_a_mine_is_haunted_and_freed takes nothing returns nothing
    local unit caller = Make('bund', 0, 0)
    local unit mine = Mine(768, 0)
    local unit haunt
    call Fund(1000)
    call TestAssert(not IssueBuildOrderById(caller, 'bhnt', -768, 0), "no mine there")
    call TestAssert(IssueTargetOrderById(caller, 'bhnt', mine), "aimed at the mine")
    set haunt = Begin(caller, 'bhnt', 700, 40)
    call TestAssert(GetUnitX(haunt) == 768 and IsUnitHidden(mine), "in the mine's place")
    call TestAssert(not IssueBuildOrderById(caller, 'bhnt', 768, 0), "only once")
    call IssueImmediateOrderById(haunt, 851976)
    call TestWait(3)
    call TestAssert(not IsUnitHidden(mine) and GetResourceAmount(mine) == 4000, "the mine is back")
endfunction

function test_unsummon_salvages takes nothing returns nothing
    local unit caller = Make('bund', 0, 0)
    local unit croft = Make('kfrm', 256, 0)
    call TestAssert(not IssueTargetOrder(caller, "unsummon", CreateUnit(Player(1), 'kfrm', 0, 512, 270)), "not its own")
    call TestAssert(IssueTargetOrder(caller, "unsummon", croft), "its own")
    call TestWait(3)
    call TestReload()
    call TestWait(4)
    call TestAssert(Find('kfrm') == null, "gone")
    call TestAssertInt(Gold(), 34, "0.4 of its price")
endfunction

function test_a_wisp_is_used_up_by_an_ancient_alone takes nothing returns nothing
    local unit spark = Make('belf', 0, 0)
    local unit oak = Begin(spark, 'boak', 256, 0)
    call TestAssertInt(Food(), 0, "it eats no more")
    call IssueImmediateOrderById(oak, 851976)
    call TestAssert(not IsUnitHidden(spark) and Food() == 1, "given back")
    call UnitSetConstructionProgress(Begin(spark, 'kfrm', -256, 0), 100)
    call TestWait(0.1)
    call TestAssert(not IsUnitHidden(spark), "out of a croft")
    call Begin(spark, 'boak', 512, 0)
    call TestReload()
    call TestWait(11)
    call TestAssert(GetUnitTypeId(spark) == 0 and Food() == 0, "used up")
endfunction

function test_renew_starts_switched_on_and_restore_mends takes nothing returns nothing
    local unit oak = Make('boak', 256, 0)
    local unit croft = Make('kfrm', 2048, 0)
    call Fund(1000)
    call Make('belf', 0, 0)
    call SetWidgetLife(oak, 500)
    call SetWidgetLife(croft, 430)
    call TestAssert(IssueTargetOrder(Make('bund', 1900, 0), "restoration", croft), "restore")
    call TestWait(6)
    call TestAssert(GetWidgetLife(oak) == 520 and GetWidgetLife(croft) == 450, "both whole")
endfunction

function test_a_fallen_bridge_is_rebuilt takes nothing returns nothing
    local destructable bridge = CreateDeadDestructable('Bbrg', 512, 0, 270, 1, 0)
    call Fund(100)
    call TestAssert(not IssueTargetOrder(Make('borc', 0, 0), "repair", CreateDestructable('Dtre', 0, 512, 0, 1, 0)), "a tree")
    call TestAssert(IssueTargetOrder(Find('borc'), "repair", bridge), "a bridge")
    call TestWait(18)
    call TestAssertReal(GetDestructableLife(bridge), 2000, 0, "whole")
    call TestAssertInt(Gold(), 70, "0.3 of its price")
    call IssuePointOrder(Find('borc'), "move", 512, 0)
    call TestWait(3)
    call TestAssertReal(GetUnitX(Find('borc')), 512, 16, "it can be walked on")
endfunction

function test_an_ancient_walks_only_while_uprooted takes nothing returns nothing
    local unit oak = Make('boak', 0, 0)
    local unit enemy = CreateUnit(Player(1), 'kfrm', 0, 512, 270)
    call TestAssert(not IssuePointOrder(oak, "move", 512, 0), "rooted")
    call TestAssert(IssueTargetOrder(oak, "attack", enemy), "armed")
    call TestAssert(IssueImmediateOrder(oak, "unroot"), "unroot")
    call TestAssert(not IssuePointOrder(oak, "move", 512, 0), "it takes a while")
    call TestWait(2.1)
    call TestAssert(not IssueTargetOrder(oak, "attack", enemy), "unarmed")
    call TestAssert(not IssuePointOrder(oak, "root", 0, 512), "that place is taken")
    call TestAssert(IssuePointOrder(oak, "root", 520, 10), "root")
    call TestWait(2)
    call TestReload()
    call Begin(Make('kwrk', -200, 0), 'kfrm', 0, 0)
    call TestWait(7)
    call TestAssert(GetUnitX(oak) == 512 and GetUnitY(oak) == 0 and GetUnitMoveSpeed(oak) == 0, "rooted on the grid")
    call TestAssert(not IssueBuildOrderById(Find('kwrk'), 'kfrm', 512, 0), "its footprint is back")
endfunction

function test_a_mine_is_entangled_while_the_tree_is_rooted takes nothing returns nothing
    local unit oak = Make('boak', 0, 0)
    local unit mine = Mine(640, 0)
    call TestAssert(not IssueTargetOrder(oak, "entangle", Mine(-1024, 0)), "too far")
    call TestAssert(IssueTargetOrder(oak, "entangleinstant", mine), "at once")
    call TestAssert(TestAnimation(Find('bvin')) == "stand" and GetResourceAmount(Find('bvin')) == 4000, "entangled")
    call IssueImmediateOrder(oak, "unroot")
    call TestWait(3)
    call TestAssert(Find('bvin') == null and not IsUnitHidden(mine), "let go")
    call IssuePointOrder(oak, "root", 0, 0)
    call TestWait(5)
    call TestAssertString(TestAnimation(Find('bvin')), "birth", "it entangles again by itself")
    call TestReload()
    call TestWait(10)
    call TestAssertString(TestAnimation(Find('bvin')), "stand", "grown")
    call KillUnit(oak)
    call TestAssert(Find('bvin') == null, "it dies with the tree")
endfunction

function test_an_uprooted_tree_walks_to_entangle takes nothing returns nothing
    local unit oak = Make('boak', 0, 0)
    call IssueImmediateOrder(oak, "unroot")
    call TestWait(2.1)
    call TestAssert(IssueTargetOrder(oak, "entangle", Mine(1536, 0)), "from afar")
    call TestWait(16)
    call TestAssert(Find('bvin') != null and GetUnitMoveSpeed(oak) == 0, "rooted and entangling")
endfunction

function CountSite takes nothing returns nothing
    set laid = laid + 1
endfunction

// Whatever befalls builders and sites, only sites that were laid cost anything, and nobody stays inside.
function test_random_mishaps_keep_the_books takes nothing returns nothing
    local unit array diggers
    local trigger listener = CreateTrigger()
    local integer turn = 0
    local integer i
    local integer mishap
    call TriggerRegisterPlayerUnitEvent(listener, Player(0), EVENT_PLAYER_UNIT_CONSTRUCT_START, null)
    call TriggerAddAction(listener, function CountSite)
    call SetRandomSeed(7)
    call Fund(100000)
    loop
        exitwhen turn == 300
        set i = GetRandomInt(0, 5)
        set mishap = GetRandomInt(0, 11)
        if GetWidgetLife(diggers[i]) <= 0 then
            set diggers[i] = Make('borc', 0, 0)
        elseif mishap == 0 then
            call KillUnit(diggers[i])
        elseif mishap == 1 then
            call SetUnitPosition(diggers[i], 0, 0)
        elseif mishap == 2 then
            call KillUnit(Find('kfrm'))
        elseif mishap == 3 then
            call RemoveUnit(Find('kfrm'))
        elseif mishap == 4 then
            call UnitSetConstructionProgress(Find('kfrm'), GetRandomInt(-20, 120))
        else
            call IssueBuildOrderById(diggers[i], 'kfrm', GetRandomReal(-600, 600), GetRandomReal(-600, 600))
        endif
        call TestWait(0.4)
        set turn = turn + 1
    endloop
    call TestReload()
    call TestWait(60)
    call TestAssert(laid > 20, "many were laid")
    call TestAssertInt(Gold(), 100000 - 85 * laid, "gold")
    set i = 0
    loop
        exitwhen i > 5
        call TestAssert(not IsUnitHidden(diggers[i]) and GetUnitCurrentOrder(diggers[i]) == 0, "out and idle")
        set i = i + 1
    endloop
endfunction
