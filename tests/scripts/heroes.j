// run: --map tests/maps/trinkets
globals
    integer heard = 0
endglobals

function Hear takes nothing returns nothing
    set heard = heard + 1
endfunction

function Listen takes unit hero, unitevent what returns nothing
    local trigger listener = CreateTrigger()
    call TriggerRegisterUnitEvent(listener, hero, what)
    call TriggerAddAction(listener, function Hear)
endfunction

function Hero takes integer slot, real x returns unit
    return CreateUnit(Player(slot), 'Kcpt', x, 0, 0)
endfunction

function Strike takes unit killer, unit victim returns nothing
    call UnitDamageTarget(killer, victim, 100000, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
endfunction

function Slay takes unit killer, integer slot, integer kind returns nothing
    call Strike(killer, CreateUnit(Player(slot), kind, 0, 200, 0))
endfunction

function test_levels_follow_experience takes nothing returns nothing
    local unit hero = Hero(0, 0)
    call Listen(hero, EVENT_UNIT_HERO_LEVEL)
    call SetHeroXP(hero, 199, false)
    call TestAssertInt(GetHeroLevel(hero), 1, "just short")
    call AddHeroXP(hero, 301, false)
    call TestReload()
    call TestAssertInt(GetHeroLevel(hero), 3, "level")
    call TestAssertInt(heard, 1, "one event for the jump")
    call TestAssertInt(GetHeroSkillPoints(hero), 3, "points")
    call TestAssertInt(GetHeroStr(hero, false), 26, "strength")
    call AddHeroXP(hero, -100, false)
    call TestAssert(GetHeroXP(hero) == 400 and GetHeroLevel(hero) == 3, "a loss keeps the level")
    call SetHeroLevel(hero, 99, false)
    call TestAssert(GetHeroXP(hero) == 5400 and GetHeroLevel(hero) == 10, "the top")
endfunction

function test_attributes_give_life takes nothing returns nothing
    local unit hero = Hero(0, 0)
    local real life = GetWidgetLife(hero)
    call SetHeroStr(hero, 25, true)
    call SetHeroAgi(hero, 30, true)
    call SetHeroInt(hero, 40, true)
    call TestAssertReal(GetWidgetLife(hero), life + 100, 0.01, "life")
    call TestAssert(GetHeroAgi(hero, true) == 30 and GetHeroInt(hero, false) == 40, "as set")
    call TestAssert(StringLength(GetHeroProperName(hero)) > 0, "named")
endfunction

function test_a_kill_is_shared_among_heroes_in_range takes nothing returns nothing
    local unit first = Hero(0, 0)
    local unit second = Hero(0, 1100)
    local unit distant = Hero(0, 1400)
    call Slay(first, 1, 'krid')
    call TestAssertInt(GetHeroXP(first), 43, "half of 85")
    call TestAssertInt(GetHeroXP(second), 43, "the other half")
    call TestAssertInt(GetHeroXP(distant), 0, "out of range")
    call SuspendHeroXP(second, true)
    call Slay(first, 1, 'Kcpt')
    call TestAssert(IsSuspendedXP(second) and GetHeroXP(second) == 43, "suspended")
    call TestAssertInt(GetHeroXP(first), 143, "all of a hero's worth")
endfunction

function test_with_no_hero_in_range_experience_is_global takes nothing returns nothing
    local unit hero = Hero(0, 3000)
    call Slay(CreateUnit(Player(0), 'kswd', 0, 0, 0), 1, 'kswd')
    call TestAssertInt(GetHeroXP(hero), 40, "from afar")
endfunction

function test_allies_share_only_by_that_alliance takes nothing returns nothing
    local unit hero = Hero(0, 0)
    local unit friend = Hero(2, 200)
    call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_PASSIVE, true)
    call Slay(hero, 1, 'kswd')
    call TestAssertInt(GetHeroXP(friend), 0, "merely at peace")
    call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_XP, true)
    call Slay(hero, 1, 'kswd')
    call TestAssert(GetHeroXP(friend) == 20 and GetHeroXP(hero) == 60, "shared")
    call Slay(hero, 2, 'kswd')
    call Slay(hero, 0, 'kswd')
    call TestAssertInt(GetHeroXP(hero), 60, "nothing for friends")
endfunction

function test_creeps_are_worth_less_to_a_higher_hero takes nothing returns nothing
    local unit hero = Hero(0, 0)
    call Slay(hero, PLAYER_NEUTRAL_AGGRESSIVE, 'whar')
    call TestAssertInt(GetHeroXP(hero), 20, "level 1")
    call SetHeroLevel(hero, 2, false)
    call Slay(hero, PLAYER_NEUTRAL_AGGRESSIVE, 'whar')
    call TestAssertInt(GetHeroXP(hero), 218, "17.5 rounds up")
    call SetHeroLevel(hero, 5, false)
    call Slay(hero, PLAYER_NEUTRAL_AGGRESSIVE, 'wogr')
    call TestAssertInt(GetHeroXP(hero), 1400, "level 5")
endfunction

function test_summons_towers_handicap_and_top_heroes takes nothing returns nothing
    local unit hero = Hero(0, 0)
    local unit summon = CreateUnit(Player(1), 'kswd', 0, 200, 0)
    call UnitAddType(summon, UNIT_TYPE_SUMMONED)
    call Strike(hero, summon)
    call TestAssertInt(GetHeroXP(hero), 20, "half for a summon")
    call Slay(CreateUnit(Player(0), 'ktwr', 500, 0, 0), 1, 'kswd')
    call Slay(hero, 1, 'kfrm')
    call TestAssertInt(GetHeroXP(hero), 20, "nothing by or for a building")
    call SetPlayerHandicapXP(Player(0), 2)
    call Slay(hero, 1, 'kswd')
    call TestAssertInt(GetHeroXP(hero), 100, "doubled")
    call SetHeroLevel(Hero(0, -200), 10, false)
    call Slay(hero, 1, 'kswd')
    call TestAssertInt(GetHeroXP(hero), 140, "a top hero drains its half")
endfunction

function test_skills_are_learned_by_order takes nothing returns nothing
    local unit hero = Hero(0, 0)
    call Listen(hero, EVENT_UNIT_HERO_SKILL)
    call IssuePointOrder(hero, "move", 2000, 0)
    call TestAssert(IssueImmediateOrderById(hero, 'Kmnd'), "the first level")
    call TestAssertInt(GetUnitCurrentOrder(hero), OrderId("move"), "it walks on")
    call TestAssert(not IssueImmediateOrderById(hero, 'Tamk'), "no point left")
    call SetHeroLevel(hero, 2, false)
    call TestAssert(not IssueImmediateOrderById(hero, 'Kmnd'), "the second needs level 3")
    call TestAssert(not IssueImmediateOrderById(hero, 'Avul'), "not its skill")
    call SetHeroLevel(hero, 3, false)
    call SelectHeroSkill(hero, 'Kmnd')
    call TestAssert(GetUnitAbilityLevel(hero, 'Kmnd') == 2 and GetHeroSkillPoints(hero) == 1 and heard == 2, "learned")
    call TestAssert(UnitStripHeroLevel(hero, 2), "stripped")
    call TestAssert(GetHeroLevel(hero) == 1 and GetUnitAbilityLevel(hero, 'Kmnd') == 1, "unlearned")
endfunction

function test_the_attribute_skill_is_a_bonus takes nothing returns nothing
    local unit hero = Hero(0, 0)
    call SelectHeroSkill(hero, 'Tamk')
    call TestAssert(GetHeroStr(hero, true) == 24 and GetHeroStr(hero, false) == 21, "strength")
    call SetHeroLevel(hero, 3, false)
    call SelectHeroSkill(hero, 'Tamk')
    call TestAssertInt(GetHeroInt(hero, true) - GetHeroInt(hero, false), 6, "level 2")
    call TestAssert(UnitModifySkillPoints(hero, 50), "more points")
    call TestAssertInt(GetHeroSkillPoints(hero), 3, "no more than it can spend")
endfunction

function test_a_script_revives_a_hero takes nothing returns nothing
    local unit hero = Hero(0, 0)
    call TestAssert(not ReviveHero(hero, 0, 0, false), "alive")
    call KillUnit(hero)
    call TestWait(10)
    call TestReload()
    call TestAssert(ReviveHeroLoc(hero, Location(500, 0), false), "revived")
    call TestAssert(GetWidgetLife(hero) > 600 and GetUnitX(hero) == 500, "whole, and there")
endfunction
