// run: --map tests/maps/quirks
// The less obvious fields of abilities, and the gameplay constants that bear on them.
globals
    unit summoned = null
endglobals

function Make takes integer owner, integer kind, real x returns unit
    local unit u = CreateUnit(Player(owner), kind, x, 0, 0)
    call SetUnitAcquireRange(u, 1)
    call UnitIgnoreAlarm(u, true)
    return u
endfunction

function With takes integer kind, integer skill returns unit
    local unit u = Make(0, kind, 0)
    call UnitAddAbility(u, skill)
    return u
endfunction

function Lost takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MAX_LIFE) - GetWidgetLife(u)
endfunction

function Has takes unit u, integer kind returns boolean
    return GetUnitAbilityLevel(u, kind) > 0
endfunction

function Strike takes unit u, unit target returns nothing
    call TestAssert(IssueTargetOrder(u, "attackonce", target), "the attack is ordered")
    loop
        call TestWait(0.025)
        exitwhen Lost(target) > 0
    endloop
    call TestWait(0.5)
endfunction

function test_a_row_may_waive_its_requirements takes nothing returns nothing
    local unit u = Make(1, 'dumy', 300)
    call TestAssert(not IssueTargetOrder(With('dumy', 'net2'), "ensnare", u), "checked")
    call TestAssert(IssueTargetOrder(With('dumy', 'nett'), "ensnare", u), "waived")
endfunction

function test_a_net_lowers_a_flyer_and_lets_it_rise takes nothing returns nothing
    local unit bird = Make(1, 'bird', 330)
    local unit caster = With('dumy', 'nett')
    call IssueTargetOrder(caster, "ensnare", bird)
    loop
        call TestWait(0.025)
        exitwhen Has(bird, 'Bnt1')
    endloop
    call TestWait(0.5)
    call TestAssertReal(GetUnitFlyHeight(bird), 100, 12, "half way down")
    call TestReload()
    call IssueTargetOrder(bird, "attackonce", caster)
    call TestWait(2)
    call TestAssert(GetUnitFlyHeight(bird) == 0 and Lost(caster) > 0, "down, where it has the net's melee range")
    call TestWait(1)
    call TestAssertReal(GetUnitFlyHeight(bird), 100, 12, "half way up")
    call TestReload()
    call TestWait(1)
    call TestAssertReal(GetUnitFlyHeight(bird), 200, 0.01, "as high as before")
endfunction

function test_barrage_is_not_starved_by_a_strong_weapon takes nothing returns nothing
    local unit a = Make(1, 'dumy', -200)
    local unit b = Make(1, 'dumy', -300)
    local unit c = Make(1, 'dumy', -400)
    call Strike(With('bowm', 'rock'), Make(1, 'dumy', 400))
    call TestAssertReal(Lost(a) + Lost(b) + Lost(c), 2000, 0, "the total allows three rockets in all")
endfunction

function test_corrosion_needs_a_buff takes nothing returns nothing
    local unit u = With('bowm', 'bile')
    local unit first = Make(1, 'dumy', 200)
    local unit second = Make(1, 'dumy', 300)
    call Strike(u, first)
    call SetUnitAbilityLevel(u, 'bile', 2)
    call Strike(u, second)
    call TestWait(5)
    call TestAssertReal(Lost(first), 1000, 0, "with none")
    call TestAssertReal(Lost(second), 1150, 0, "50 a second for 3 s")
endfunction

function test_a_spiderling_clings_and_comes_home takes nothing returns nothing
    local unit u = With('bowm', 'spid')
    local unit first = Make(1, 'dumy', 200)
    local unit second = Make(1, 'dumy', 300)
    call Strike(u, first)
    call TestAssert(Has(first, 'Bspa'), "it clings")
    call TestWait(1)
    call TestAssert(not Has(first, 'Bspa'), "for its duration")
    call Strike(u, second)
    call TestAssert(Has(second, 'Bspa'), "the only one is home for the next attack")
endfunction

function Behind takes integer kind returns real
    local unit u = Make(0, kind, 0)
    local unit target = Make(1, 'dumy', 300)
    local unit other = Make(1, 'dumy', 400)
    local real lost = 0
    call Strike(u, target)
    set lost = Lost(other)
    call RemoveUnit(u)
    call RemoveUnit(target)
    call RemoveUnit(other)
    return lost
endfunction

function test_the_research_behind_a_weapon_button takes nothing returns nothing
    local unit u = Make(0, 'bomb', -600)
    local unit target = Make(1, 'dumy', -900)
    call TestAssert(not IssueTargetOrder(u, "attackonce", target), "no bombs yet")
    call TestAssertReal(Behind('glai') + Behind('pier'), 0, 0, "no bounce and no line yet")
    call SetPlayerTechResearched(Player(0), 'Rbmb', 1)
    call SetPlayerTechResearched(Player(0), 'Rglv', 1)
    call SetPlayerTechResearched(Player(0), 'Rprc', 1)
    call Strike(u, target)
    call TestAssertReal(Lost(target), 1000, 0, "bombs")
    call TestAssertReal(Behind('glai'), 500, 0, "a bounce")
    call TestAssertReal(Behind('pier'), 500, 0, "a line")
endfunction

function test_a_spell_book_follows_its_level takes nothing returns nothing
    local unit u = With('dumy', 'book')
    call IssueImmediateOrder(u, "stomp")
    call SetUnitAbilityLevel(u, 'book', 2)
    call TestAssert(Has(u, 'nett') and Has(u, 'stmp') and not Has(u, 'aura'), "the second list")
    call TestAssert(not IssueImmediateOrder(u, "stomp"), "a spell in both keeps its cooldown")
    call SetUnitAbilityLevel(u, 'book', 1)
    call TestAssert(Has(u, 'aura') and not Has(u, 'nett'), "the first again")
endfunction

function test_a_morph_keeps_only_what_was_made_permanent takes nothing returns nothing
    local unit u = With('dumy', 'burr')
    call UnitAddAbility(u, 'book')
    call UnitAddAbility(u, 'ward')
    call UnitAddAbility(u, 'mend')
    call UnitMakeAbilityPermanent(u, true, 'mend')
    call TestReload()
    call IssueImmediateOrder(u, "burrow")
    call TestWait(0.5)
    call TestAssert(GetUnitTypeId(u) == 'mole' and Has(u, 'mend') and Has(u, 'burr'), "kept")
    call TestAssert(not Has(u, 'ward') and not Has(u, 'book') and not Has(u, 'stmp'), "lost")
endfunction

function Forget takes nothing returns nothing
    call UnitRemoveAbility(GetTriggerUnit(), GetSpellAbilityId())
endfunction

function test_a_spell_lost_as_it_takes_effect_comes_back_ready takes nothing returns nothing
    local unit u = With('dumy', 'stmp')
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_SPELL_EFFECT)
    call TriggerAddAction(t, function Forget)
    call IssueImmediateOrder(u, "stomp")
    call TestAssert(UnitAddAbility(u, 'stmp') and IssueImmediateOrder(u, "stomp"), "no cooldown is left over")
endfunction

function NoteSummon takes nothing returns nothing
    set summoned = GetSummonedUnit()
endfunction

function Summon takes unit caster, string order returns unit
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_SUMMON, null)
    call TriggerAddAction(t, function NoteSummon)
    call TestAssert(IssueImmediateOrder(caster, order), order)
    call TestWait(1)
    return summoned
endfunction

function test_illusions_go_without_what_the_constants_deny takes nothing returns nothing
    local unit original = With('dumy', 'copy')
    local unit image = Summon(original, "mirrorimage")
    local unit priest = With('lord', 'rage')
    call IssueTargetOrder(priest, "bloodlust", image)
    call TestWait(1.5)
    call TestAssert(Has(image, 'Brag') and GetUnitMoveSpeed(image) == 300, "no speed")
    call TestAssert(Has(image, 'Baur') and BlzGetUnitArmor(image) == 0 and BlzGetUnitArmor(original) == 5, "no armour")
    call UnitAddAbility(priest, 'mend')
    call SetWidgetLife(image, 100)
    call SetWidgetLife(original, 5000)
    call IssueImmediateOrder(priest, "healon")
    call TestWait(3)
    call TestAssert(GetWidgetLife(original) > 5000, "autocast passes over it")
    call IssueImmediateOrder(priest, "healoff")
    call TestWait(1)
    call TestAssert(IssueTargetOrder(priest, "heal", image), "an order does not")
    call TestWait(2)
    call TestAssertReal(GetWidgetLife(image), 100, 0, "but heals nothing")
endfunction

function test_the_burrowed_and_the_animated_bestow_no_aura takes nothing returns nothing
    local unit u = With('mole', 'burr')
    local unit husk = null
    call UnitAddAbility(u, 'aura')
    call KillUnit(Make(0, 'lord', 200))
    set husk = Summon(With('dumy', 'rise'), "animatedead")
    call TestAssert(Has(husk, 'aura') and not Has(husk, 'Baur'), "neither has reached it")
endfunction

function test_a_dispel_may_hurt_an_invulnerable_summon takes nothing returns nothing
    local unit u = Make(1, 'dumy', 300)
    call UnitAddType(u, UNIT_TYPE_SUMMONED)
    call UnitAddAbility(u, 'safe')
    call IssuePointOrder(With('dumy', 'wipe'), "dispel", 300, 0)
    call TestWait(1)
    call TestAssertReal(Lost(u), 300, 0, "as the constant allows")
endfunction

function test_magic_attacks_may_reach_the_immune takes nothing returns nothing
    local unit u = Make(1, 'dumy', 300)
    call UnitAddAbility(u, 'ward')
    call Strike(Make(0, 'mage', 0), u)
    call TestAssertReal(Lost(u), 1000, 0, "as the constant allows")
endfunction

function test_a_drain_may_neither_give_nor_overfill takes nothing returns nothing
    local unit u = With('dumy', 'suck')
    local unit friend = Make(0, 'dumy', -200)
    local unit foe = Make(1, 'dumy', 200)
    call SetWidgetLife(friend, 100)
    call TestAssert(not IssueTargetOrder(u, "drain", friend), "it gives nothing")
    call IssueTargetOrder(u, "drain", foe)
    call TestWait(1.5)
    call TestAssert(Lost(foe) == 100 and GetWidgetLife(u) == 10000, "and gains nothing past full")
endfunction

function AddAndRemove takes unit u, integer bonus returns nothing
    call UnitAddAbility(u, bonus)
    call SetUnitAbilityLevel(u, bonus, 2)
    call UnitRemoveAbility(u, bonus)
endfunction

function test_a_bonus_removed_at_another_level_leaves_the_difference takes nothing returns nothing
    local unit u = Make(0, 'dumy', 0)
    call AddAndRemove(u, 'life')
    call AddAndRemove(u, 'life')
    call AddAndRemove(u, 'mana')
    call TestAssertReal(GetUnitState(u, UNIT_STATE_MAX_LIFE), 10200, 0, "life")
    call TestAssertReal(GetUnitState(u, UNIT_STATE_MAX_MANA), 800, 0, "mana")
endfunction

function test_a_sight_bonus_lifts_more_fog takes nothing returns nothing
    local unit u = Make(0, 'dumy', 0)
    call FogEnable(true)
    call TestWait(1)
    call TestAssert(not IsVisibleToPlayer(1700, 0, Player(0)), "before")
    call UnitAddAbility(u, 'look')
    call TestWait(1)
    call TestAssert(IsVisibleToPlayer(1700, 0, Player(0)), "after")
endfunction

function test_the_arrow_of_a_dark_orb_raises_a_minion takes nothing returns nothing
    local unit foe = Make(1, 'dumy', 300)
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_SUMMON, null)
    call TriggerAddAction(t, function NoteSummon)
    call SetWidgetLife(foe, 1005)
    call TestAssert(IssueTargetOrder(With('bowm', 'dark'), "blackarrow", foe), "ordered")
    call TestWait(2)
    call TestAssertInt(GetUnitTypeId(summoned), 'mole', "its extra damage kills")
endfunction

function Use takes unit hero, integer kind returns nothing
    call TestAssert(UnitUseItem(hero, UnitAddItemById(hero, kind)), "it is used")
endfunction

function test_potions_scrolls_and_tomes takes nothing returns nothing
    local unit hero = Make(0, 'Kcpt', 0)
    local unit u = Make(0, 'dumy', 300)
    local integer agility = GetHeroAgi(hero, false)
    local integer strength = GetHeroStr(hero, false)
    local real speed = GetUnitMoveSpeed(hero)
    call SetWidgetLife(hero, 10)
    call SetWidgetLife(u, 10)
    call SetUnitState(u, UNIT_STATE_MANA, 0)
    call Use(hero, 'ibot')
    call TestAssert(GetWidgetLife(hero) == 510 and GetWidgetLife(u) == 10, "restores its user")
    call Use(hero, 'ifes')
    call TestAssert(GetWidgetLife(u) == 310 and GetUnitState(u, UNIT_STATE_MANA) == 150, "restores those near")
    call Use(hero, 'ihar')
    call TestAssertReal(BlzGetUnitArmor(u), 2, 0, "armour for those near")
    call Use(hero, 'idas')
    call TestAssertReal(GetUnitMoveSpeed(hero), speed * 1.1, 0.1, "speed for its user")
    call Use(hero, 'irus')
    call TestAssertReal(GetUnitMoveSpeed(u), 360, 0.1, "speed for those near")
    call TestWait(5.1)
    call TestAssert(GetUnitMoveSpeed(u) == 300 and BlzGetUnitArmor(u) == 0, "for a while")
    call Use(hero, 'idef')
    call Use(hero, 'iwis')
    call TestAssert(GetHeroAgi(hero, false) == agility + 3 and GetHeroStr(hero, false) == strength + 1, "tomes")
endfunction
