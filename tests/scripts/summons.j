// Summons, wards, illusions and what a death sets off.
// run: --map tests/maps/coven

function test_a_summon_is_born_marked_and_expires takes nothing returns nothing
    local unit witch = Witch('Csum')
    call IssueImmediateOrder(witch, "waterelemental")
    call TestWait(0.25)
    call TestAssert(summons == 2 and IsUnitType(summoned, UNIT_TYPE_SUMMONED), "two")
    call TestAssertString(TestAnimation(summoned), "birth", "at first")
    call TestAssertInt(GetUnitAbilityLevel(summoned, 'Bsum'), 1, "its buff")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 2, "only the witch eats")
    call TestReload()
    call TestWait(1)
    call TestAssertString(TestAnimation(summoned), "stand", "then")
    call SetUnitAbilityLevel(witch, 'Csum', 2)
    call IssueImmediateOrder(witch, "waterelemental")
    call TestWait(9)
    call TestAssert(Count(0, 'cdum') == 0 and Count(0, 'kwrk') == 3, "each level has its own")
endfunction

function test_a_new_pack_replaces_the_old takes nothing returns nothing
    local unit witch = Witch('Cpck')
    local unit stolen = null
    call IssueImmediateOrder(witch, "spiritwolf")
    call TestWait(1)
    set stolen = summoned
    call SetUnitOwner(stolen, Player(1), true)
    call IssueImmediateOrder(witch, "spiritwolf")
    call TestWait(1)
    call TestAssert(Count(0, 'cdum') == 2 and deaths == 1 and not IsDead(stolen), "but not one that was stolen")
endfunction

function test_nonsense_does_no_harm takes nothing returns nothing
    call IssueImmediateOrder(Witch('Cbad'), "waterelemental")
    call IssuePointOrder(Witch('Cran'), "rainofchaos", 300, 0)
    call TestWait(1)
    call TestAssertInt(summons, 0, "an unknown type, and a rain of rains")
    call IssueImmediateOrder(Witch('Cmob'), "waterelemental")
    call TestWait(0.5)
    call TestAssertInt(summons, 256, "a billion")
endfunction

function test_a_trap_hides_then_springs takes nothing returns nothing
    local unit far = Dummy(1, 950)
    local unit near = null
    call IssuePointOrder(Witch('Ctrp'), "stasistrap", 600, 0)
    call TestWait(0.5)
    call TestAssert(not IsUnitInvisible(summoned, Player(1)), "while it arms")
    call TestWait(1)
    call TestAssert(IsUnitInvisible(summoned, Player(1)), "armed")
    call TestReload()
    set near = Dummy(1, 750)
    call TestWait(0.3)
    call TestAssert(IsDead(summoned) and IsUnitType(near, UNIT_TYPE_STUNNED), "sprung")
    call TestAssert(IsUnitType(far, UNIT_TYPE_STUNNED), "it reaches further than it looks")
endfunction

function Illusionist takes nothing returns unit
    local unit hero = Make(0, 'Kcpt', 0)
    call SetHeroLevel(hero, 3, false)
    call UnitAddItemById(hero, 'irng')
    call UnitAddAbility(hero, 'Cimg')
    call UnitAddAbility(hero, 'Crei')
    call SetWidgetLife(hero, 400)
    call IssueImmediateOrder(hero, "mirrorimage")
    call TestWait(0.6)
    call TestReload()
    call TestWait(0.5)
    return hero
endfunction

function test_an_illusion_looks_real takes nothing returns nothing
    local unit hero = Illusionist()
    call TestAssert(IsUnitIllusion(summoned) and not IsUnitIllusion(hero) and not IsUnitHidden(hero), "one of each")
    call TestAssert(GetHeroLevel(summoned) == 3 and not IsUnitType(summoned, UNIT_TYPE_HERO), "its level")
    call TestAssertReal(GetWidgetLife(summoned), GetWidgetLife(hero), 0.1, "its life")
    call TestAssertReal(BlzGetUnitArmor(summoned), BlzGetUnitArmor(hero), 0, "its ring")
    call TestAssert(not IssueImmediateOrder(summoned, "mirrorimage"), "it casts nothing")
    call TestAssert(not UnitDropItemPoint(summoned, UnitItemInSlot(summoned, 0), 0, 0), "and drops nothing")
endfunction

function NoteItem takes nothing returns nothing
    set summons = -1
endfunction

function test_an_illusion_is_weak_and_leaves_nothing takes nothing returns nothing
    local unit hero = Illusionist()
    local unit foe = Dummy(1, 900)
    local unit victor = Make(1, 'Kcpt', 1900)
    local real life = GetWidgetLife(summoned)
    call PauseUnit(hero, true)
    call Hurt(foe, summoned, 10)
    call TestAssertReal(life - GetWidgetLife(summoned), 30, 0.01, "it takes more")
    call IssueTargetOrder(summoned, "attackonce", foe)
    loop
        exitwhen GetWidgetLife(foe) < 1000
        call TestWait(0.1)
    endloop
    call TestAssert(GetWidgetLife(foe) > 1000 - 0.5 * (GetHeroStr(hero, true) + 20), "it deals half")
    call Hurt(victor, summoned, 1000)
    call TestWait(0.1)
    call EnumItemsInRect(GetWorldBounds(), null, function NoteItem)
    call TestAssert(GetUnitTypeId(summoned) == 0 and summons == 1 and GetHeroXP(victor) == 0, "no body, item or reward")
endfunction

function test_a_factory_keeps_its_workers_near takes nothing returns nothing
    call IssuePointOrder(Witch('Cfac'), "summonfactory", 400, 0)
    call TestWait(4.5)
    call TestAssertInt(Count(0, 'cdum'), 2, "one each two seconds")
    call SetUnitX(summoned, 1000)
    call TestWait(0.3)
    call TestAssert(IsDead(summoned), "past its leash")
endfunction

function test_a_spawn_splits_for_so_many_generations takes nothing returns nothing
    call Dummy(1, 350)
    call IssueImmediateOrder(Witch('Clav'), "lavamonster")
    call TestWait(2)
    call TestAssertInt(Count(0, 'kswd'), 1, "before its second strike")
    call TestWait(15)
    call TestAssertInt(Count(0, 'kswd'), 2, "once only")
endfunction

function test_a_split_hero_lives_as_long_as_one_part takes nothing returns nothing
    local unit witch = Witch('Cele')
    call IssueImmediateOrder(witch, "elementalfury")
    call TestWait(1)
    call KillUnit(FirstOfGroup(Living(0, 'cdum')))
    call SetUnitX(summoned, 900)
    call TestReload()
    call TestWait(9.5)
    call TestAssert(not IsUnitHidden(witch) and GetUnitX(witch) > 850 and IsDead(summoned), "where the last one stood")
    call IssueImmediateOrder(witch, "elementalfury")
    call TestWait(1)
    call KillUnit(FirstOfGroup(Living(0, 'cdum')))
    call KillUnit(summoned)
    call TestWait(0.3)
    call TestAssert(IsDead(witch) and not IsUnitHidden(witch), "with the last one")
endfunction

function test_showing_a_split_hero_ends_the_spell takes nothing returns nothing
    local unit witch = Witch('Cele')
    call IssueImmediateOrder(witch, "elementalfury")
    call TestWait(1)
    call TestAssert(Count(0, 'cdum') == 1 and IsUnitHidden(witch), "split")
    call ShowUnit(witch, true)
    call TestWait(0.3)
    call TestAssert(Count(0, 'cdum') == 0 and not IsDead(witch), "whole again")
    call TestAssert(IssuePointOrder(witch, "move", 0, 300), "and free")
endfunction

function test_a_swarm_heals_and_dies_with_its_master takes nothing returns nothing
    local unit witch = Witch('Cswm')
    local unit foe = Dummy(1, 300)
    call SetWidgetLife(witch, 100)
    call IssueImmediateOrder(witch, "locustswarm")
    call TestWait(8)
    call TestAssertInt(Count(0, 'cbug'), 3, "the swarm")
    call TestAssert(GetWidgetLife(witch) > 100 and GetWidgetLife(witch) - 100 <= 1000.1 - GetWidgetLife(foe), "fed")
    call KillUnit(witch)
    call TestAssertInt(Count(0, 'cbug'), 0, "gone")
endfunction

function test_a_curse_hatches_after_its_caster_is_gone takes nothing returns nothing
    local unit witch = Witch('Cdom')
    call IssueTargetOrder(witch, "doom", Dummy(1, 500))
    call TestWait(1)
    call RemoveUnit(witch)
    call TestWait(2.5)
    call TestAssert(deaths == 1 and Count(0, 'kwrk') == 2, "for the caster's player")
endfunction

function test_an_explosion_has_two_rings takes nothing returns nothing
    local unit near = Dummy(1, 100)
    local unit far = Dummy(1, 400)
    local unit friend = Dummy(0, -100)
    call KillUnit(Witch('Cexp'))
    call TestWait(0.4)
    call TestAssertReal(GetWidgetLife(near), 1000, 0, "before the delay")
    call TestWait(0.2)
    call TestAssert(GetWidgetLife(near) == 700 and GetWidgetLife(far) == 900 and GetWidgetLife(friend) == 1000, "after")
endfunction
