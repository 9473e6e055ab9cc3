// run: --strict
// The bundled game's spells and wares do what their tooltips say.
globals
    unit caster = null
    unit target = null
endglobals

function SetUp takes integer kind, integer skill, integer targetSlot returns nothing
    set caster = CreateUnit(Player(0), kind, 0, 0, 0)
    set target = CreateUnit(Player(targetSlot), 'krid', 300, 0, 0)
    call PauseUnit(target, true)
    call SetHeroLevel(caster, 6, false)
    call SelectHeroSkill(caster, skill)
    call SetUnitState(caster, UNIT_STATE_MANA, 1000)
endfunction

function Lost takes nothing returns real
    return GetUnitState(target, UNIT_STATE_MAX_LIFE) - GetWidgetLife(target)
endfunction

function test_hurled_hammer takes nothing returns nothing
    call SetUp('Kcpt', 'Kham', 1)
    call IssueTargetOrder(caster, "thunderbolt", target)
    call TestWait(1)
    call TestAssert(Lost() >= 89 and GetUnitAbilityLevel(target, 'Bdaz') == 1, "hurt and dazed")
endfunction

function test_sundering_blow takes nothing returns nothing
    call SetUp('Kcpt', 'Ksun', 1)
    call IssuePointOrder(caster, "shockwave", 300, 0)
    call TestWait(1)
    call TestAssertReal(Lost(), 70, 1, "damage")
endfunction

function test_last_stand takes nothing returns nothing
    local real before
    call SetUp('Kcpt', 'Ksta', 0)
    set before = GetUnitState(caster, UNIT_STATE_MAX_LIFE)
    call IssueImmediateOrder(caster, "avatar")
    call TestWait(2)
    call TestAssertReal(GetUnitState(caster, UNIT_STATE_MAX_LIFE) - before, 420, 1, "more life")
endfunction

function test_grave_chill takes nothing returns nothing
    call SetUp('Gqun', 'Gchi', 1)
    call IssueTargetOrder(caster, "frostnova", target)
    call TestWait(0.8)
    call TestAssert(Lost() >= 94 and GetUnitMoveSpeed(target) < 340, "hurt and slowed")
endfunction

function test_call_the_hounds_and_restless_march takes nothing returns nothing
    call SetUp('Gqun', 'Gpac', 0)
    call SelectHeroSkill(caster, 'Gmar')
    call IssueImmediateOrder(caster, "spiritwolf")
    call TestWait(3)
    call TestAssertInt(GetPlayerTechCount(Player(0), 'gwlf', true), 2, "hounds")
    call TestAssertReal(GetUnitMoveSpeed(caster), 324, 1, "speed")
endfunction

function test_night_of_ashes takes nothing returns nothing
    call SetUp('Gqun', 'Gash', 1)
    call IssueImmediateOrder(caster, "starfall")
    call TestWait(6)
    call TestAssert(Lost() > 120, "three waves")
endfunction

function test_the_lamplighter_heals_and_needs_lore_for_zeal takes nothing returns nothing
    call SetUp('klmp', 0, 0)
    call SetWidgetLife(target, 680)
    call TestWait(10)
    call TestAssert(Lost() < 24, "healed unasked")
    call TestAssert(not IssueTargetOrder(caster, "innerfire", target), "no zeal without lore")
    call SetPlayerTechResearched(Player(0), 'Rlor', 1)
    call IssueTargetOrder(caster, "innerfire", target)
    call TestWait(2)
    call TestAssertInt(GetUnitAbilityLevel(target, 'Bzea'), 1, "zeal")
endfunction

function test_the_bonecaller_slows_and_raises takes nothing returns nothing
    call SetUp('gcal', 0, 1)
    call SetPlayerTechResearched(Player(0), 'Rdir', 1)
    call IssueTargetOrder(caster, "slow", target)
    call TestWait(1)
    call TestAssertReal(GetUnitMoveSpeed(target), 187, 1, "speed")
    call KillUnit(target)
    call TestWait(4)
    call IssueImmediateOrder(caster, "raisedead")
    call TestWait(2)
    call TestAssertInt(GetPlayerTechCount(Player(0), 'grat', true), 2, "rattlers")
endfunction

function test_the_spring_heals_and_a_bought_scroll_leads_home takes nothing returns nothing
    local unit stall = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wshp', 0, 400, 270)
    call SetUp('Kcpt', 0, 0)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wfnt', 300, -300, 270)
    call SetWidgetLife(target, 680)
    call PauseUnit(target, false)
    call TestWait(12)
    call TestAssertReal(Lost(), 0, 1, "healed")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 260)
    call TestAssert(IssueNeutralImmediateOrderById(Player(0), stall, 'ihom'), "bought")
    call UnitUseItemTarget(caster, UnitItemInSlot(caster, 0), CreateUnit(Player(0), 'khal', 4000, 0, 270))
    call TestWait(6)
    call TestAssert(GetUnitX(caster) > 3000 and GetUnitX(target) > 3000, "both are home")
endfunction
