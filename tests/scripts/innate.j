// The abilities that follow from a unit's type, and the small passive ones.
// run: --map tests/maps/coven

function test_without_attack_it_does_not_fight takes nothing returns nothing
    local unit fighter = Make(0, 'kswd', 0)
    local unit foe = Dummy(1, 100)
    call TestAssertInt(GetUnitAbilityLevel(fighter, 'Aatk'), 1, "it has Attack")
    call TestAssert(UnitRemoveAbility(fighter, 'Aatk') and not UnitRemoveAbility(fighter, 'Aatk'), "once")
    call TestReload()
    call TestAssert(not IssueTargetOrder(fighter, "attack", foe), "the order")
    call TestWait(3)
    call TestAssertReal(GetWidgetLife(foe), 1000, 0, "unhurt")
    call TestAssert(UnitAddAbility(fighter, 'Aatk'), "given back")
    call TestWait(3)
    call TestAssert(GetWidgetLife(foe) < 1000, "hurt")
endfunction

function test_without_move_it_stands takes nothing returns nothing
    local unit walker = Make(0, 'kswd', 0)
    call TestAssertInt(GetUnitAbilityLevel(Make(0, 'kfrm', 900), 'Amov'), 0, "a building has none")
    call UnitRemoveAbility(walker, 'Amov')
    call TestAssert(not IssuePointOrder(walker, "move", 500, 0), "the order")
    call SetUnitX(walker, 300)
    call TestAssertReal(GetUnitX(walker), 300, 0, "a script still moves it")
endfunction

function test_without_build_it_builds_nothing takes nothing returns nothing
    local unit worker = Make(0, 'kwrk', 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1000)
    call TestAssert(IssueBuildOrderById(worker, 'kfrm', 900, 0), "before")
    call TestAssert(not UnitRemoveAbility(worker, 'AObu') and UnitRemoveAbility(worker, 'AHbu'), "its own race's")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 1000, "the order is given up")
    call TestAssert(not IssueBuildOrderById(worker, 'kfrm', 900, 0), "after")
endfunction

function test_revive_can_be_taken_and_given takes nothing returns nothing
    local unit hall = Make(0, 'khal', 900)
    local unit barracks = Make(0, 'kbar', -900)
    local unit hero = Make(0, 'Kcpt', 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call KillUnit(hero)
    call TestWait(7)
    call UnitRemoveAbility(hall, 'Arev')
    call TestAssert(not IssueTargetOrder(hall, "revive", hero), "the hall has lost it")
    call UnitAddAbility(barracks, 'Crev')
    call TestAssert(IssueTargetOrder(barracks, "revive", hero), "the barracks has gained it")
    call TestWait(40)
    call TestAssert(not IsDead(hero), "revived")
endfunction

function test_without_hero_it_learns_nothing takes nothing returns nothing
    local unit hero = Make(0, 'Kcpt', 0)
    call UnitRemoveAbility(hero, 'AHer')
    call Hurt(hero, Dummy(1, 300), 2000)
    call SelectHeroSkill(hero, 'Kmnd')
    call TestAssertInt(GetHeroXP(hero) + GetUnitAbilityLevel(hero, 'Kmnd'), 0, "experience and skill")
endfunction

function test_a_damaged_building_burns takes nothing returns nothing
    local unit farm = Make(0, 'kfrm', 0)
    call SetWidgetLife(farm, 300)
    call TestWait(0.6)
    call TestAssertInt(TestEffectCount(farm, "embers"), 1, "a little")
    call SetWidgetLife(farm, 50)
    call TestReload()
    call TestWait(0.6)
    call TestAssertInt(TestEffectCount(farm, "blaze") - TestEffectCount(farm, "embers"), 1, "a lot")
    call UnitRemoveAbility(farm, 'Afih')
    call TestAssertInt(TestEffectCount(farm, ""), 0, "without the ability")
endfunction

function test_ornaments_come_and_go_with_ability_and_life takes nothing returns nothing
    local unit hero = Make(0, 'Kcpt', 0)
    call UnitAddAbility(hero, 'Csph')
    call UnitAddAbility(hero, 'Cflg')
    call TestAssertInt(TestEffectCount(hero, "ball"), 2, "one at each point")
    call UnitRemoveAbility(hero, 'Cflg')
    call TestAssertInt(TestEffectCount(hero, "flag"), 0, "removed")
    call KillUnit(hero)
    call TestAssertInt(TestEffectCount(hero, "ball"), 0, "dead")
    call ReviveHero(hero, 0, 0, true)
    call TestWait(1.1)
    call TestAssertInt(TestEffectCount(hero, "ball"), 2, "revived")
endfunction

function test_a_wanderer_strolls takes nothing returns nothing
    local unit stray = Witch('Cwan')
    call TestWait(30)
    call TestAssert(not IsUnitInRangeXY(stray, 0, 0, 1) and IsUnitInRangeXY(stray, 0, 0, 2000), "it has moved")
endfunction

function test_a_turret_shoots_without_turning takes nothing returns nothing
    local unit tank = Make(0, 'cslo', 0)
    local unit foe = Dummy(1, -300)
    call UnitAddAbility(tank, 'Cttu')
    call TestWait(3)
    call TestAssert(GetWidgetLife(foe) < 1000 and GetUnitFacing(tank) == 0, "hit from behind")
endfunction

function test_a_ghost_takes_no_room_and_stays_unseen takes nothing returns nothing
    local unit ghost = Make(0, 'kswd', 0)
    local unit foe = null
    call UnitAddAbility(ghost, 'Cgho')
    set foe = Dummy(1, 0)
    call TestAssertReal(GetUnitX(foe), 0, 1, "in the same place")
    call TestWait(3)
    call TestAssert(GetWidgetLife(foe) < 1000 and IsUnitInvisible(ghost, Player(1)), "unseen as it strikes")
    call UnitAddAbility(foe, 'Ceth')
    call TestAssert(GetUnitX(Dummy(1, 0)) == 0 and not IsUnitInvisible(foe, Player(0)), "the visible kind")
endfunction

function test_a_ghost_blocks_buildings_as_its_data_says takes nothing returns nothing
    local unit worker = Make(0, 'kwrk', 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1000)
    call UnitAddAbility(Dummy(1, 900), 'Ceth')
    call UnitAddAbility(Dummy(1, -900), 'Cetb')
    call TestAssert(not IssueBuildOrderById(worker, 'kfrm', 900, 0), "one that blocks")
    call TestAssert(IssueBuildOrderById(worker, 'kfrm', -900, 0), "one that does not")
endfunction

function test_invisibility_may_forbid_picking_fights takes nothing returns nothing
    local unit lurker = Make(0, 'kswd', 0)
    local unit foe = Dummy(1, 100)
    call UnitAddAbility(lurker, 'Cpiv')
    call TestWait(3)
    call TestAssert(GetWidgetLife(foe) == 1000 and IsUnitInvisible(lurker, Player(1)), "it waits")
endfunction

function test_melding_needs_night_and_stillness takes nothing returns nothing
    local unit elf = Witch('Cshm')
    local unit always = Witch('Chid')
    call TestWait(3)
    call TestAssert(not IsUnitInvisible(elf, Player(1)) and IsUnitInvisible(always, Player(1)), "by day")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call TestWait(1.5)
    call TestAssert(not IsUnitInvisible(elf, Player(1)), "at dusk")
    call TestWait(1.2)
    call TestAssert(IsUnitInvisible(elf, Player(1)), "by night")
    call IssuePointOrder(elf, "move", -300, 0)
    call TestAssert(not IsUnitInvisible(elf, Player(1)), "walking")
    call TestWait(3.5)
    call TestAssert(IsUnitInvisible(elf, Player(1)), "still again")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call TestWait(0.1)
    call TestAssert(not IsUnitInvisible(elf, Player(1)), "at dawn")
endfunction

function test_an_ambush_holds_fire takes nothing returns nothing
    local unit elf = Make(0, 'karc', 0)
    local unit foe = null
    call UnitAddAbility(elf, 'Chid')
    call TestAssert(IssueImmediateOrder(elf, "ambush"), "the order")
    set foe = Dummy(1, 200)
    call TestWait(3)
    call TestAssert(GetWidgetLife(foe) == 1000 and IsUnitInvisible(elf, Player(1)), "hidden")
    call IssueImmediateOrder(elf, "stop")
    call TestWait(3)
    call TestAssert(GetWidgetLife(foe) < 1000 and not IsUnitInvisible(elf, Player(1)), "shooting")
endfunction

function IsFoundInRange takes unit which returns boolean
    local group near = CreateGroup()
    call GroupEnumUnitsInRange(near, 0, 0, 500, null)
    return IsUnitInGroup(which, near)
endfunction

function test_locust_outlasts_its_ability takes nothing returns nothing
    local unit bug = Witch('Aloc')
    call TestAssert(not TestSelectable(bug) and not IsFoundInRange(bug) and Count(0, 'cwit') == 1, "with it")
    call UnitRemoveAbility(bug, 'Aloc')
    call TestAssert(not TestSelectable(bug) and not IsFoundInRange(bug), "removed")
    call ShowUnit(bug, false)
    call ShowUnit(bug, true)
    call Hurt(bug, bug, 100)
    call TestAssert(not TestSelectable(bug) and IsFoundInRange(bug), "shown anew")
    call TestAssertReal(GetWidgetLife(bug), 900, 0, "it can be hurt")
endfunction
