// Abilities that change a unit's type, or what it fights with.
// run: --map tests/maps/coven

function test_a_morph_holds_the_unit_and_keeps_its_share_of_life takes nothing returns nothing
    local unit witch = Witch('Cber')
    call SetWidgetLife(witch, 500)
    call IssueImmediateOrder(witch, "bearform")
    call TestWait(0.5)
    call TestAssert(GetUnitTypeId(witch) == 'cwit', "changing")
    call TestReload()
    call TestWait(0.6)
    call TestAssert(GetUnitTypeId(witch) == 'cbig' and GetWidgetLife(witch) == 1000, "changed")
    call TestAssert(not IssueImmediateOrder(witch, "bearform") and IssueImmediateOrder(witch, "unbearform"), "orders")
    call TestWait(1.1)
    call TestAssertInt(GetUnitTypeId(witch), 'cwit', "changed back")
endfunction

function test_the_last_order_given_during_a_morph_waits_for_it takes nothing returns nothing
    local unit witch = Witch('Cber')
    call IssueImmediateOrder(witch, "bearform")
    call TestWait(0.3)
    call TestAssert(IssuePointOrder(witch, "move", -500, 0) and IssuePointOrder(witch, "move", 500, 0), "accepted")
    call TestWait(0.5)
    call TestAssertReal(GetUnitX(witch), 0, 0, "it stands while it changes")
    call TestWait(3)
    call TestAssertInt(GetUnitTypeId(witch), 'cbig', "changed")
    call TestAssertReal(GetUnitX(witch), 500, 20, "it has walked")
endfunction

function test_an_uninterruptible_morph_outlasts_a_pause takes nothing returns nothing
    local unit witch = Witch('Cber')
    call IssueImmediateOrder(witch, "bearform")
    call TestWait(0.5)
    call PauseUnit(witch, true)
    call TestWait(0.6)
    call TestAssertInt(GetUnitTypeId(witch), 'cbig', "on time")
endfunction

function test_adding_and_removing_a_morph_changes_only_the_alternate_form takes nothing returns nothing
    local unit beast = Make(0, 'cbig', 0)
    local unit other = Dummy(0, 300)
    call UnitAddAbility(beast, 'Cber')
    call UnitRemoveAbility(beast, 'Cber')
    call UnitAddAbility(other, 'Cber')
    call UnitRemoveAbility(other, 'Cber')
    call TestAssert(GetUnitTypeId(beast) == 'cwit' and GetUnitTypeId(other) == 'cdum', "types")
endfunction

function test_a_timed_form_ends_with_death takes nothing returns nothing
    local unit hero = Make(0, 'Kcpt', 0)
    local real life = GetWidgetLife(hero)
    call UnitAddItemById(hero, 'irng')
    call UnitAddAbility(hero, 'Cmet')
    call IssueImmediateOrder(hero, "metamorphosis")
    call TestWait(1)
    call TestAssert(GetUnitTypeId(hero) == 'Cdem' and GetWidgetLife(hero) == life + 300, "changed")
    call KillUnit(hero)
    call ReviveHero(hero, 0, 0, false)
    call TestAssert(GetUnitTypeId(hero) == 'Kcpt' and UnitItemInSlot(hero, 0) != null, "itself again")
    call TestAssertReal(GetWidgetLife(hero), life, 0.01, "with its own life")
endfunction

function test_the_burrowed_need_their_own_kind_of_detector takes nothing returns nothing
    local unit witch = Witch('Cbur')
    local unit seer = Dummy(1, 300)
    call IssueImmediateOrder(witch, "burrow")
    call UnitAddAbility(seer, 'Csee')
    call TestWait(0.1)
    call TestAssert(IsUnitInvisible(witch, Player(1)), "one for the invisible")
    call UnitAddAbility(seer, 'Atru')
    call TestAssert(not IsUnitInvisible(witch, Player(1)), "one for both")
endfunction

function test_an_egg_hatches_unless_it_is_broken takes nothing returns nothing
    local unit bird = Witch('Cegg')
    call Hurt(bird, bird, 5000)
    call TestAssert(GetUnitTypeId(bird) == 'cwrd' and deaths == 0, "an egg")
    call TestWait(5.1)
    call TestAssert(GetUnitTypeId(bird) == 'cwit' and GetWidgetLife(bird) == 1000, "hatched")
    call KillUnit(bird)
    call KillUnit(bird)
    call TestAssertInt(deaths, 1, "broken")
endfunction

function test_a_levy_goes_back_to_its_work takes nothing returns nothing
    local unit hall = Make(0, 'khal', -512)
    local unit worker = Make(0, 'kwrk', 0)
    call UnitAddAbility(hall, 'Cbel')
    call UnitAddAbility(worker, 'Cmil')
    call IssueTargetOrder(worker, "harvest", CreateDestructable('Dtre', 256, 0, 0, 1, 0))
    call TestWait(3)
    call IssueImmediateOrder(hall, "townbellon")
    call TestWait(4)
    call TestAssertInt(GetUnitTypeId(worker), 'cmil', "armed")
    call TestReload()
    call TestWait(10)
    call TestAssert(GetUnitTypeId(worker) == 'kwrk' and GetUnitCurrentOrder(worker) != 0, "at work")
endfunction

function test_partners_pool_their_health takes nothing returns nothing
    local unit witch = Witch('Ccpl')
    call TestAssert(not IssueImmediateOrder(witch, "coupleinstant"), "alone")
    call SetWidgetLife(Dummy(0, 500), 500)
    call IssueImmediateOrder(witch, "coupleinstant")
    call TestWait(3)
    call TestAssertReal(GetWidgetLife(FirstOfGroup(Living(0, 'cbig'))), 1500, 0.1, "three quarters")
    call TestAssert(deaths == 0 and Count(0, 'cwit') + Count(0, 'cdum') == 0, "both are gone, and neither died")
endfunction

function test_engineering_swaps_a_skill_and_swaps_it_back takes nothing returns nothing
    local unit hero = Make(0, 'Ctnk', 0)
    call SetHeroLevel(hero, 2, false)
    call SelectHeroSkill(hero, 'Csum')
    call SelectHeroSkill(hero, 'Ceng')
    call TestAssert(GetUnitAbilityLevel(hero, 'Cpck') == 1 and GetUnitAbilityLevel(hero, 'Csum') == 0, "swapped")
    call TestReload()
    call UnitRemoveAbility(hero, 'Ceng')
    call TestAssert(GetUnitAbilityLevel(hero, 'Cpck') == 0 and GetUnitAbilityLevel(hero, 'Csum') == 1, "back")
endfunction
