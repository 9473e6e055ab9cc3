// run: --map tests/maps/harvest

globals
    unit hall
    unit mine
endglobals

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Lumber takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function Town takes nothing returns nothing
    set hall = CreateUnit(Player(0), 'khal', 0, 0, 270)
    set mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wmin', 768, 0, 270)
endfunction

function Send takes integer kind, widget source returns unit
    local unit worker = CreateUnit(Player(0), kind, 380, 0, 0)
    call TestAssert(IssueTargetOrder(worker, "smart", source), "the order is valid")
    return worker
endfunction

function Tree takes real x, real y returns destructable
    return CreateDestructable('Dtre', x, y, 270, 1, 0)
endfunction

function AwaitHidden takes unit worker, boolean hidden returns nothing
    local integer waited = 0
    loop
        exitwhen IsUnitHidden(worker) == hidden
        call TestAssert(waited < 400, "it goes in or comes out")
        call TestWait(0.05)
        set waited = waited + 1
    endloop
endfunction

function Loaded takes nothing returns unit
    local unit worker = Send('kwrk', mine)
    call AwaitHidden(worker, true)
    call AwaitHidden(worker, false)
    return worker
endfunction

function AssertOrder takes unit worker, string name returns nothing
    call TestAssertInt(GetUnitCurrentOrder(worker), OrderId(name), "its order is '" + name + "'")
endfunction

function MineAt takes real x, real y returns unit
    local group found = CreateGroup()
    call GroupEnumUnitsInRange(found, x, y, 64, null)
    loop
        exitwhen FirstOfGroup(found) == null or GetUnitTypeId(FirstOfGroup(found)) == 'wmin'
        call GroupRemoveUnit(found, FirstOfGroup(found))
    endloop
    return FirstOfGroup(found)
endfunction

function test_a_load_goes_from_mine_to_hall takes nothing returns nothing
    local unit worker
    call Town()
    call TestAssertInt(GetResourceAmount(mine), 10000, "a new mine")
    set worker = Send('kwrk', mine)
    call AssertOrder(worker, "harvest")
    call AwaitHidden(worker, true)
    call TestReload()
    call AwaitHidden(worker, false)
    call AssertOrder(worker, "resumeharvesting")
    call TestAssertInt(GetResourceAmount(mine), 9990, "dug")
    call TestAssertInt(Gold(), 0, "on its way")
    call TestWait(3)
    call TestAssertInt(Gold(), 10, "delivered")
    call AssertOrder(worker, "harvest")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_GOLD_GATHERED), 10, "gathered")
endfunction

function test_a_crowd_digs_one_load_a_second takes nothing returns nothing
    local integer i = 0
    local integer before
    call Town()
    loop
        exitwhen i == 9
        call Send('kwrk', mine)
        set i = i + 1
    endloop
    call TestWait(20)
    set before = GetResourceAmount(mine)
    call TestReload()
    call TestWait(30)
    call TestAssertInt(before - GetResourceAmount(mine), 300, "dug in 30 seconds")
endfunction

function test_an_empty_mine_collapses takes nothing returns nothing
    local unit first
    local unit second
    call Town()
    call SetResourceAmount(mine, 25)
    set first = Send('kwrk', mine)
    set second = Send('kwrk', mine)
    call TestWait(20)
    call TestAssertInt(Gold(), 25, "all of it")
    call TestAssert(GetWidgetLife(mine) == 0, "collapsed")
    call TestAssert(GetUnitCurrentOrder(first) == 0 and GetUnitCurrentOrder(second) == 0, "both stand")
endfunction

function test_whatever_befalls_the_digger_the_next_gets_in takes nothing returns nothing
    local integer fate = 0
    local unit digger
    local unit next
    call Town()
    loop
        exitwhen fate == 5
        set digger = Send('kwrk', mine)
        call AwaitHidden(digger, true)
        set next = Send('kwrk', mine)
        if fate == 0 then
            call KillUnit(digger)
        elseif fate == 1 then
            call RemoveUnit(digger)
        elseif fate == 2 then
            call PauseUnit(digger, true)
        elseif fate == 3 then
            call IssuePointOrder(digger, "move", 400, 900)
        else
            call SetUnitOwner(digger, Player(2), true)
        endif
        call AwaitHidden(next, true)
        call TestAssert(not IsUnitHidden(digger), "out again after fate " + I2S(fate))
        call RemoveUnit(next)
        call RemoveUnit(digger)
        set fate = fate + 1
    endloop
    call TestAssertInt(GetResourceAmount(mine), 9990, "only the paused one finished its load")
endfunction

function test_a_removed_mine_lets_its_digger_out takes nothing returns nothing
    local unit worker
    call Town()
    set worker = Send('kwrk', mine)
    call AwaitHidden(worker, true)
    call RemoveUnit(mine)
    call TestAssert(not IsUnitHidden(worker), "out at once")
    call TestWait(5)
    call TestAssertInt(GetUnitCurrentOrder(worker) + Gold(), 0, "idle and empty-handed")
endfunction

function test_a_load_waits_for_a_new_hall takes nothing returns nothing
    local unit worker
    call Town()
    set worker = Loaded()
    call SetUnitOwner(hall, Player(2), true)
    call TestWait(5)
    call TestAssert(not IssueImmediateOrder(worker, "returnresources"), "nowhere to go")
    call CreateUnit(Player(0), 'kyrd', 500, 400, 270)
    call TestAssert(not IssueImmediateOrder(worker, "returnresources"), "a timber yard takes no gold")
    call CreateUnit(Player(0), 'khal', 768, -900, 270)
    call TestAssert(IssueImmediateOrder(worker, "returnresources"), "a new hall")
    call TestWait(5)
    call TestAssertInt(Gold(), 10, "delivered")
    call AssertOrder(worker, "harvest")
endfunction

function test_the_nearest_hall_is_measured_on_foot takes nothing returns nothing
    local integer i = -12
    local unit worker
    call Town()
    call CreateUnit(Player(0), 'khal', 2048, 0, 270)
    loop
        exitwhen i > 12
        call Tree(320, i * 128 + 64)
        set i = i + 1
    endloop
    set worker = CreateUnit(Player(0), 'kwrk', 520, 0, 0)
    call IssueImmediateOrder(worker, "autoharvestgold")
    call AwaitHidden(worker, true)
    loop
        exitwhen Gold() > 0 or i > 300
        call TestWait(0.1)
        set i = i + 1
    endloop
    call TestAssert(Gold() == 10 and GetUnitX(worker) > 1700, "to the hall on this side of the trees")
endfunction

function test_an_interrupted_worker_keeps_its_load_and_its_mine takes nothing returns nothing
    local unit worker
    call Town()
    set worker = Loaded()
    call IssuePointOrder(worker, "move", 400, 500)
    call TestWait(5)
    call TestAssertInt(Gold(), 0, "it keeps its load")
    call IssueTargetOrder(worker, "smart", hall)
    call TestWait(3)
    call TestAssertInt(Gold(), 10, "a right click on the hall")
    call IssueImmediateOrder(worker, "stop")
    call TestAssert(IssueImmediateOrder(worker, "resumeharvesting"), "it remembers its mine")
    call AwaitHidden(worker, true)
endfunction

function test_choppers_fell_trees_and_move_on takes nothing returns nothing
    local destructable first = Tree(448, 576)
    local destructable second = Tree(576, 576)
    local unit worker
    call Town()
    call SetDestructableLife(first, 13)
    set worker = Send('ksaw', first)
    call TestWait(4)
    call TestReload()
    call TestWait(40)
    call TestAssert(GetDestructableLife(first) + GetDestructableLife(second) == 0, "both are felled")
    call TestAssertInt(Lumber(), 63, "all their lumber")
    call TestAssertInt(GetUnitCurrentOrder(worker), 0, "nothing is left")
    call TestAssert(not IssueTargetOrder(worker, "harvest", mine), "a sawyer digs no gold")
endfunction

function test_a_tree_out_of_reach_gives_way_to_one_at_the_edge takes nothing returns nothing
    local integer i = 0
    local destructable middle = Tree(64, 1088)
    call Town()
    loop
        exitwhen i == 25
        if i != 12 then
            call Tree(-192 + 128 * (i - i / 5 * 5), 832 + 128 * (i / 5))
        endif
        set i = i + 1
    endloop
    loop
        exitwhen i == 31
        call Send('kwrk', middle)
        set i = i + 1
    endloop
    call TestWait(35)
    call TestAssertInt(Lumber(), 60, "a load from each of six")
endfunction

function test_sprites_take_a_tree_each_and_harm_none takes nothing returns nothing
    local destructable first = Tree(576, 64)
    local destructable second = Tree(576, 320)
    local unit sprite = Send('kspr', first)
    local unit other = Send('kspr', first)
    call TestWait(3.5)
    call TestAssertInt(TestEffectCount(first, "glow") * TestEffectCount(second, "glow"), 1, "one in each")
    call TestReload()
    call TestWait(8)
    call TestAssertInt(Lumber(), 12, "with no hall")
    call TestAssertReal(GetDestructableLife(first), 50, 0, "unharmed")
    call RemoveDestructable(first)
    call IssuePointOrder(sprite, "move", -500, 0)
    call IssuePointOrder(other, "move", -500, 200)
    call TestWait(9)
    call TestAssert(GetUnitX(sprite) < -450 and GetUnitX(other) < -450, "both walk away")
endfunction

function test_a_haunted_mine_pays_by_the_seat takes nothing returns nothing
    local unit haunted = CreateBlightedGoldmine(Player(0), 768, 0, 270)
    local unit first = Send('kcul', haunted)
    local unit extra
    local integer before
    call TestAssertInt(GetResourceAmount(haunted), 10000, "as a new mine")
    call TestAssert(not IssueTargetOrder(CreateUnit(Player(0), 'kwrk', 0, 600, 0), "harvest", haunted), "not for all")
    call TestWait(5)
    call TestAssertReal(SquareRoot(Pow(GetUnitX(first) - 768, 2) + Pow(GetUnitY(first), 2)), 210, 17, "in the ring")
    set before = Gold()
    call TestWait(8)
    call TestAssertInt(Gold() - before, 16, "one seat of four")
    call Send('kcul', haunted)
    call Send('kcul', haunted)
    call Send('kcul', haunted)
    call TestWait(8)
    set extra = Send('kcul', haunted)
    set before = Gold()
    call TestReload()
    call TestWait(8)
    call TestAssertInt(Gold() - before, 64, "a full ring")
    call TestAssertInt(GetUnitCurrentOrder(extra), 0, "no seat for a fifth")
    call KillUnit(haunted)
    call TestWait(1)
    call TestAssertInt(GetResourceAmount(MineAt(768, 0)), 10000 - Gold(), "a plain mine has the rest")
    call TestAssertInt(GetUnitCurrentOrder(first), 0, "out of work")
endfunction

function test_sprites_enter_and_leave_an_entangled_mine takes nothing returns nothing
    local unit vines = CreateUnit(Player(0), 'kvin', 768, 0, 270)
    local unit first = Send('kspr', vines)
    local unit second = CreateUnit(Player(0), 'kspr', 380, 100, 0)
    local integer before
    call TestAssert(IssueTargetOrder(vines, "load", second), "the mine calls one in")
    call TestWait(4)
    set before = Gold()
    call TestReload()
    call TestWait(4)
    call TestAssertInt(Gold() - before, 48, "both seats")
    call TestAssert(IssueTargetOrder(vines, "unload", first), "unload")
    call TestAssert(not IsUnitHidden(first) and IsUnitHidden(second), "only that one")
    call TestAssert(IssueImmediateOrder(vines, "unloadall") and not IsUnitHidden(second), "unload all")
    call IssueImmediateOrder(first, "autoharvestgold")
    call AwaitHidden(first, true)
    call PauseUnit(first, true)
    call SetUnitOwner(vines, Player(2), true)
    call TestAssert(not IsUnitHidden(first), "a new owner turns it out")
endfunction

function test_an_exhausted_cover_leaves_nothing takes nothing returns nothing
    local unit vines = CreateUnit(Player(0), 'kvin', 768, 0, 270)
    local unit sprite = Send('kspr', vines)
    call SetResourceAmount(vines, 20)
    call TestWait(10)
    call TestAssertInt(Gold(), 20, "all of it")
    call TestAssert(GetWidgetLife(vines) == 0 and MineAt(768, 0) == null, "no mine")
    call TestAssert(GetWidgetLife(sprite) > 0 and not IsUnitHidden(sprite), "the sprite is free")
endfunction

function test_upkeep_follows_the_map_and_tax_goes_to_the_ally takes nothing returns nothing
    call Town()
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, 20)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_GOLD_UPKEEP_RATE), 0, "at the limit")
    call SetPlayerTaxRate(Player(0), Player(1), PLAYER_STATE_RESOURCE_GOLD, 30)
    call Loaded()
    call TestWait(3)
    call TestAssertInt(Gold(), 5, "7 after upkeep, less tax")
    call TestAssertInt(GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD), 2, "tax")
    call TestAssertInt(GetPlayerScore(Player(0), PLAYER_SCORE_GOLD_LOST_UPKEEP), 3, "upkeep")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, 31)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_GOLD_UPKEEP_RATE), 60, "high")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_LUMBER_UPKEEP_RATE), 20, "lumber too")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, 5)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_GOLD_UPKEEP_RATE), 0, "none again")
    call TestAssertInt(GetPlayerScore(Player(0), PLAYER_SCORE_FOOD_MAXUSED), 31, "most used")
    call TestAssertInt(GetPlayerScore(Player(0), PLAYER_SCORE_FOOD_MAXPROD), 12, "most made")
endfunction
