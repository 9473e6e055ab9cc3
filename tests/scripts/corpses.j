// Corpses, returning from death, and taking over or swallowing a unit.
// run: --map tests/maps/coven

function Corpse takes integer owner, real x returns unit
    return CreateCorpse(Player(owner), 'cdum', x, 0, 0)
endfunction

function test_only_a_whole_corpse_is_raised_and_only_once takes nothing returns nothing
    local unit witch = Witch('Crai')
    local unit rival = Witch('Crai')
    local unit burst = Dummy(1, 200)
    call SetUnitExploded(burst, true)
    call KillUnit(burst)
    call KillUnit(Make(1, 'kcat', 300))
    call KillUnit(Make(1, 'Kcpt', 400))
    call TestAssert(not IssueImmediateOrder(witch, "instant"), "a burst body, a machine and a hero")
    call Corpse(1, 500)
    call TestAssert(IssueImmediateOrder(witch, "instant") and IssueImmediateOrder(rival, "instant"), "both try")
    call TestWait(2)
    call TestAssertInt(summons, 2, "one of them succeeds")
    call KillUnit(summoned)
    call TestAssert(not IssueTargetOrder(witch, "raisedead", summoned), "a summon leaves nothing to raise")
endfunction

function test_a_brood_has_a_limit takes nothing returns nothing
    local unit witch = Witch('Cbee')
    local integer i = 0
    loop
        exitwhen i == 3
        call IssueTargetOrder(witch, "carrionscarabs", Corpse(1, 500))
        call TestWait(1)
        set i = i + 1
    endloop
    call TestAssert(summons == 3 and Count(0, 'kwrk') == 2 and not IsDead(summoned), "the oldest makes way")
endfunction

function test_resurrection_returns_the_same_unit takes nothing returns nothing
    local unit friend = Dummy(0, 300)
    local unit foe = Corpse(1, 200)
    call KillUnit(friend)
    call TestWait(10)
    call IssueImmediateOrder(Witch('Cres'), "resurrection")
    call TestWait(100)
    call TestAssert(not IsDead(friend) and IsDead(foe) and IssuePointOrder(friend, "move", 0, 300), "and it decays no more")
endfunction

function test_a_meal_has_only_so_much_in_it takes nothing returns nothing
    local unit ghoul = Witch('Ceat')
    local unit meal = Corpse(1, 300)
    call TestAssert(not IssueImmediateOrder(ghoul, "cannibalize"), "not hungry")
    call SetWidgetLife(ghoul, 100)
    call IssueImmediateOrder(ghoul, "cannibalize")
    call TestWait(2)
    call TestAssert(not IssueImmediateOrder(Witch('Crai'), "instant"), "it is taken")
    call TestReload()
    call TestWait(3)
    call TestAssert(GetWidgetLife(ghoul) == 350 and GetUnitTypeId(meal) == 0, "eaten up")
endfunction

function test_a_wagon_keeps_a_corpse_fresh_and_serves_it takes nothing returns nothing
    local unit wagon = Witch('Clod')
    local unit body = Corpse(1, 300)
    call UnitAddAbility(wagon, 'Chld')
    call IssueImmediateOrder(wagon, "loadcorpse")
    call TestWait(2)
    call TestAssert(not IssueTargetOrder(wagon, "loadcorpse", Corpse(1, 300)), "full")
    call IssuePointOrder(wagon, "move", -700, 0)
    call TestWait(100)
    call TestReload()
    call IssueImmediateOrder(Witch('Crai'), "instant")
    call TestWait(3)
    call TestAssert(summons == 2 and GetUnitX(summoned) < -550 and GetUnitTypeId(body) == 0, "raised from the wagon")
endfunction

function test_reincarnation_is_no_death takes nothing returns nothing
    local unit witch = Witch('Crei')
    local unit killer = Make(1, 'Kcpt', 2000)
    call SetPlayerState(Player(0), PLAYER_STATE_GIVES_BOUNTY, 1)
    call Hurt(killer, witch, 5000)
    call TestAssert(IsDead(witch) and deaths == 0 and GetHeroXP(killer) == 0, "no event and no experience")
    call TestAssertInt(GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD), 0, "no bounty")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 2, "its food is kept")
    call TestAssert(not IssueImmediateOrder(Witch('Crai'), "instant"), "no corpse")
    call TestReload()
    call TestWait(3.1)
    call TestAssertReal(GetWidgetLife(witch), 1000, 0, "back")
    call KillUnit(witch)
    call TestAssertInt(deaths, 1, "too soon for a second time")
endfunction

function test_charm_has_a_limit_for_creeps_alone takes nothing returns nothing
    local unit witch = Witch('Cchm')
    local unit soldier = Dummy(1, 300)
    call TestAssert(not IssueTargetOrder(witch, "charm", Dummy(PLAYER_NEUTRAL_AGGRESSIVE, 500)), "a creep of level 2")
    call IssueTargetOrder(witch, "charm", soldier)
    call TestWait(0.3)
    call TestAssert(GetOwningPlayer(soldier) == Player(0), "a player's unit of level 2")
endfunction

function test_possession_can_be_broken takes nothing returns nothing
    local unit witch = Witch('Cpos')
    local unit body = Dummy(1, 300)
    call IssueTargetOrder(witch, "possession", body)
    call TestWait(1)
    call TestAssert(IsUnitType(body, UNIT_TYPE_STUNNED) and BlzIsUnitInvulnerable(body), "held")
    call IssueImmediateOrder(witch, "stop")
    call TestAssert(not IsUnitType(body, UNIT_TYPE_STUNNED) and GetOwningPlayer(body) == Player(1), "let go")
    call IssueTargetOrder(witch, "possession", body)
    call TestWait(1)
    call TestReload()
    call TestWait(2.5)
    call TestAssert(IsDead(witch) and GetOwningPlayer(body) == Player(0) and not BlzIsUnitInvulnerable(body), "taken")
endfunction

function test_one_meal_at_a_time_is_digested takes nothing returns nothing
    local unit beast = Witch('Cdev')
    local unit prey = Dummy(1, 100)
    local unit next = Dummy(1, -100)
    call UnitAddAbility(beast, 'Cgut')
    call IssueTargetOrder(beast, "devour", prey)
    call TestWait(1)
    call TestAssert(IsUnitHidden(prey) and not IssuePointOrder(prey, "move", 0, 0), "swallowed")
    call TestAssert(not IssueTargetOrder(beast, "devour", next), "full")
    call TestReload()
    call TestWait(5)
    call TestAssert(deaths == 1 and GetUnitTypeId(prey) == 0, "nothing is left")
    call IssueTargetOrder(beast, "devour", next)
    call TestWait(1)
    call RemoveUnit(beast)
    call TestAssert(not IsUnitHidden(next) and IssuePointOrder(next, "move", 0, 0), "freed")
endfunction
