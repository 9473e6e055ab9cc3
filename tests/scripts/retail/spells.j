// run: --edition tft
// The stock spells against their tables, and against the times measured in NCrashed/openwar3's specs 35 to 47. The
// caster is an Archmage, whose cast point is 0.3 s and whose backswing is 2.4 s.

globals
    unit caster
    // By user data: the damage taken, the blows that did any, and when the first of those fell.
    real array taken
    integer array blows
    real array first_blow
    integer dummies = 0
    timer clock = CreateTimer()
    trigger on_damage = null
endglobals

function note_damage takes nothing returns nothing
    local integer i = GetUnitUserData(GetTriggerUnit())
    if GetEventDamage() > 0 then
        if blows[i] == 0 then
            set first_blow[i] = TimerGetElapsed(clock)
        endif
        set taken[i] = taken[i] + GetEventDamage()
        set blows[i] = blows[i] + 1
    endif
endfunction

// A unit that neither moves nor fights of its own accord, and has 1000 of 5000 hit points.
function dummy takes integer owner, integer kind, real x, real y returns unit
    local unit u = CreateUnit(Player(owner), kind, x, y, 180)
    if on_damage == null then
        set on_damage = CreateTrigger()
        call TriggerAddAction(on_damage, function note_damage)
    endif
    set dummies = dummies + 1
    call SetUnitUserData(u, dummies)
    call TriggerRegisterUnitEvent(on_damage, u, EVENT_UNIT_DAMAGED)
    call BlzSetUnitMaxHP(u, 5000)
    call SetWidgetLife(u, 1000)
    call SetUnitX(u, x)
    call SetUnitY(u, y)
    call PauseUnit(u, true)
    return u
endfunction

function foe takes real x, real y returns unit
    return dummy(1, 'hfoo', x, y)
endfunction

function friend takes real x, real y returns unit
    return dummy(0, 'hfoo', x, y)
endfunction

// An unarmed caster at the origin, facing east, with 1000 of 2000 mana.
function start takes integer spell returns nothing
    set caster = CreateUnit(Player(0), 'Hamg', 0, 0, 0)
    call UnitRemoveAbility(caster, 'Aatk')
    call BlzSetUnitMaxMana(caster, 2000)
    call SetUnitState(caster, UNIT_STATE_MANA, 1000)
    call UnitAddAbility(caster, spell)
    call TimerStart(clock, 1000, false, null)
endfunction

function cast takes string order returns nothing
    call TestAssert(IssueImmediateOrder(caster, order), order + " is accepted")
endfunction

function cast_on takes string order, widget target returns nothing
    call TestAssert(IssueTargetOrder(caster, order, target), order + " is accepted")
endfunction

function cast_at takes string order, real x, real y returns nothing
    call TestAssert(IssuePointOrder(caster, order, x, y), order + " is accepted")
endfunction

function took takes unit u, real amount, string what returns nothing
    call TestAssertReal(taken[GetUnitUserData(u)], amount, 0.02, what)
endfunction

function first_hit takes unit u, real time, string what returns nothing
    call TestAssertReal(first_blow[GetUnitUserData(u)], time, 0.03, what)
endfunction

// Loosely, because of regeneration.
function has_life takes unit u, real life, string what returns nothing
    call TestAssertReal(GetWidgetLife(u), life, 6, what)
endfunction

function has_mana takes unit u, real mana, string what returns nothing
    call TestAssertReal(GetUnitState(u, UNIT_STATE_MANA), mana, 6, what)
endfunction

function is_near takes unit u, real x, real y, real range returns boolean
    return IsUnitInRangeXY(u, x, y, range)
endfunction

function is_stunned takes unit u returns boolean
    return GetUnitCurrentOrder(u) == 851973
endfunction

function is_dead takes unit u returns boolean
    return GetWidgetLife(u) < 0.405
endfunction

function bolt takes integer spell, string order, real stun returns nothing
    local unit u = foe(500, 0)
    call start(spell)
    call cast_on(order, u)
    call TestWait(0.8 + stun - 0.1)
    call took(u, 100, order)
    call first_hit(u, 0.8, "the cast point and the flight")
    call TestAssert(is_stunned(u), "stunned")
    call TestWait(0.2)
    call TestAssert(not is_stunned(u), "free again")
endfunction

function test_storm_bolt takes nothing returns nothing
    call bolt('AHtb', "thunderbolt", 5)
endfunction

function test_hurl_boulder takes nothing returns nothing
    call bolt('ACtb', "creepthunderbolt", 2)
endfunction

function test_firebolt takes nothing returns nothing
    call bolt('ANfb', "firebolt", 2)
endfunction

function test_storm_bolt_on_a_hero takes nothing returns nothing
    local unit u = dummy(1, 'Hpal', 200, 0)
    call start('AHtb')
    call cast_on("thunderbolt", u)
    call TestWait(3.4)
    call took(u, 75, "hero armour")
    call TestAssert(is_stunned(u), "stunned")
    call TestWait(0.2)
    call TestAssert(not is_stunned(u), "for the hero duration")
endfunction

function test_shadow_strike takes nothing returns nothing
    local unit u = foe(240, 0)
    call start('AEsh')
    call cast_on("shadowstrike", u)
    call TestWait(0.6)
    call took(u, 75, "at first")
    call TestAssertReal(GetUnitMoveSpeed(u), 150, 1, "slowed to the least speed")
    call TestWait(2.7)
    call TestAssert(GetUnitMoveSpeed(u) > 200, "the slow wears off")
    call TestWait(14)
    call took(u, 125, "five doses")
    call TestAssertReal(GetUnitMoveSpeed(u), 270, 0.1, "over")
endfunction

function test_fan_of_knives takes nothing returns nothing
    local unit near = foe(190, 0)
    local unit fourth = foe(0, 300)
    local unit fifth = foe(0, -380)
    call foe(-200, 0)
    call foe(0, 200)
    call start('AEfk')
    call cast("fanofknives")
    call TestWait(1)
    call took(near, 75, "the nearest")
    call TestAssert(first_blow[1] < 0.3, "with no cast point")
    call took(fourth, 75, "the fourth")
    call took(fifth, 0, "the total is spent")
endfunction

function test_transmute takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('ANtm')
    call TestAssert(not IssueTargetOrder(caster, "transmute", dummy(PLAYER_NEUTRAL_AGGRESSIVE, 'nogl', 0, 300)), "level 7")
    call cast_on("transmute", u)
    call TestWait(1)
    call TestAssert(is_dead(u), "killed")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 108, "0.8 of 135 gold")
endfunction

function test_holy_light takes nothing returns nothing
    local unit hurt = friend(300, 0)
    local unit ghoul = dummy(1, 'ugho', 400, 0)
    call start('AHhb')
    call TestAssert(not IssueTargetOrder(caster, "holybolt", foe(0, 300)), "not a living enemy")
    call TestAssert(not IssueTargetOrder(caster, "holybolt", dummy(0, 'ugho', 0, -300)), "not an undead friend")
    call cast_on("holybolt", hurt)
    call TestWait(0.325)
    call has_life(hurt, 1200, "healed")
    call has_mana(caster, 935, "paid")
    call TestWait(2.35)
    call TestAssertInt(GetUnitCurrentOrder(caster), 852092, "through the backswing")
    call TestWait(0.05)
    call TestAssertInt(GetUnitCurrentOrder(caster), 0, "and no longer")
    call TestAssert(not IssueTargetOrder(caster, "holybolt", ghoul), "cooling down")
    call TestWait(2.7)
    call cast_on("holybolt", ghoul)
    call TestWait(1)
    call took(ghoul, 100, "half to the undead")
endfunction

function test_death_coil takes nothing returns nothing
    local unit u = foe(440, 0)
    local unit ghoul = dummy(0, 'ugho', 300, 0)
    call start('AUdc')
    call cast_on("deathcoil", u)
    call TestWait(1)
    call took(u, 100, "half to the living")
    call first_hit(u, 0.7, "at 1100 a second")
    call UnitResetCooldown(caster)
    call cast_on("deathcoil", ghoul)
    call TestWait(1)
    call has_life(ghoul, 1200, "healed")
endfunction

function test_mana_burn takes nothing returns nothing
    local unit u = dummy(1, 'Hamg', 200, 0)
    local real mana = GetUnitState(u, UNIT_STATE_MANA)
    call start('AEmb')
    call TestAssert(not IssueTargetOrder(caster, "manaburn", foe(0, 200)), "it needs mana to burn")
    call cast_on("manaburn", u)
    call TestWait(1)
    call took(u, 37.5, "as much as was burnt, against hero armour")
    call first_hit(u, 0.55, "after the bolt's delay")
    call has_mana(u, mana - 50, "burnt")
endfunction

function test_finger_of_death takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('ANfd')
    call cast_on("fingerofdeath", u)
    call TestWait(1)
    call took(u, 500, "damage")
    call first_hit(u, 0.55, "after the delay")
endfunction

function test_frost_nova takes nothing returns nothing
    local unit u = foe(300, 0)
    local unit beside = foe(420, 0)
    call start('AUfn')
    call cast_on("frostnova", u)
    call TestWait(1)
    call took(u, 150, "both parts")
    call took(beside, 50, "the area's part")
    call TestAssertInt(GetUnitAbilityLevel(beside, 'Bfro'), 1, "chilled")
endfunction

function slam takes integer spell, string order, real damage returns unit
    local unit u = foe(150, 0)
    local unit far = foe(-300, 0)
    local unit own = friend(0, 150)
    call start(spell)
    call cast(order)
    call TestWait(1)
    call took(u, damage, order)
    call took(far, 0, "outside")
    call took(own, 0, "a friend")
    return u
endfunction

function test_thunder_clap takes nothing returns nothing
    call TestAssertReal(GetUnitMoveSpeed(slam('AHtc', "thunderclap", 60)), 150, 0.1, "slowed to the least speed")
endfunction

function test_slam takes nothing returns nothing
    call TestAssertReal(GetUnitMoveSpeed(slam('ACtc', "creepthunderclap", 70)), 202.5, 0.1, "slowed by a quarter")
endfunction

function test_war_stomp takes nothing returns nothing
    call TestAssert(is_stunned(slam('AOws', "stomp", 25)), "stunned")
endfunction

function test_bladestorm takes nothing returns nothing
    local unit u = foe(150, 0)
    call start('AOww')
    call cast("whirlwind")
    call TestWait(1)
    call TestAssert(IsUnitType(caster, UNIT_TYPE_MAGIC_IMMUNE), "immune")
    call TestWait(8)
    call took(u, 770, "seven seconds")
    call TestAssert(not IsUnitType(caster, UNIT_TYPE_MAGIC_IMMUNE), "over")
endfunction

function test_taunt takes nothing returns nothing
    local unit u = CreateUnit(Player(1), 'hfoo', 400, 0, 0)
    call start('Atau')
    call IssuePointOrder(u, "move", 400, 2000)
    call cast("taunt")
    call TestWait(0.4)
    call TestAssertInt(GetUnitCurrentOrder(u), OrderId("attack"), "drawn in")
endfunction

function test_chain_lightning takes nothing returns nothing
    local unit a = foe(300, 0)
    local unit c = foe(600, 100)
    local unit b = foe(444, 0)
    call start('AOcl')
    call cast_on("chainlightning", a)
    call TestWait(2)
    call took(a, 85, "first")
    call took(b, 72.25, "the nearest next")
    call took(c, 61.41, "third")
    call first_hit(a, 0.55, "a quarter of a second after the cast point")
    call first_hit(c, 1.05, "and as long for each jump")
endfunction

function test_healing_wave takes nothing returns nothing
    local unit a = friend(300, 0)
    local unit near = friend(400, 0)
    local unit worst = friend(600, 0)
    call SetWidgetLife(worst, 500)
    call start('AOhw')
    call cast_on("healingwave", a)
    call TestWait(2)
    call has_life(a, 1130, "first")
    call has_life(worst, 597.5, "the most wounded next")
    call has_life(near, 1073.1, "third")
endfunction

function test_forked_lightning takes nothing returns nothing
    local unit a = foe(300, 0)
    local unit b = foe(500, 100)
    local unit behind = foe(-100, 0)
    local unit fourth = foe(800, 0)
    call foe(600, -100)
    call start('ANfl')
    call cast_on("forkedlightning", a)
    call TestWait(1)
    call took(a, 85, "the target")
    call took(b, 85, "in the cone")
    call took(behind, 0, "behind")
    call took(fourth, 0, "only three")
endfunction

function test_shockwave takes nothing returns nothing
    local unit a = foe(300, 0)
    local unit b = foe(600, 120)
    local unit c = foe(1100, 0)
    local unit between = foe(400, 180)
    local unit beyond = foe(1150, 0)
    call start('ACsh')
    call cast_at("shockwave", 600, 0)
    call TestWait(2)
    call took(a, 75, "once")
    call first_hit(a, 0.3, "at the effect")
    call first_hit(b, 0.6, "by the fourth circle")
    call first_hit(c, 1.06, "at the end")
    call took(between, 0, "between two circles")
    call took(beyond, 0, "beyond the end")
endfunction

function test_carrion_swarm takes nothing returns nothing
    local unit a = foe(290, 0)
    local unit b = foe(590, 0)
    local unit wide = foe(800, 250)
    local unit aside = foe(200, 250)
    call start('AUcs')
    call cast_at("carrionswarm", 600, 0)
    call TestWait(2)
    call first_hit(a, 0.3, "at the effect")
    call first_hit(b, 0.5, "two sweeps later")
    call took(wide, 75, "it widens")
    call took(aside, 0, "from a narrow start")
endfunction

function test_breath_of_fire takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('ANbf')
    call cast_at("breathoffire", 300, 0)
    call TestWait(7)
    call took(u, 65, "no haze, no burning")
    call UnitAddAbility(caster, 'ANdh')
    call UnitResetCooldown(caster)
    call cast_on("drunkenhaze", u)
    call TestWait(1)
    call cast_at("breathoffire", 300, 0)
    call TestWait(7)
    call TestAssertReal(taken[1], 161.5, 3.6, "with it, 7 a second for 5 s")
endfunction

function test_breath_of_frost takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('ACbf')
    call cast_at("breathoffrost", 300, 0)
    call TestWait(7)
    call TestAssertReal(taken[1], 81.5, 3.6, "50, and 7 a second for 5 s")
endfunction

function test_impale takes nothing returns nothing
    local unit a = foe(290, 0)
    local unit b = foe(510, 0)
    call start('AUim')
    call cast_at("impale", 500, 0)
    call TestWait(0.9)
    call TestAssert(is_stunned(a) and GetUnitFlyHeight(a) > 100, "in the air")
    call TestAssertInt(GetUnitCurrentOrder(caster), 0, "the caster is free after 0.4 s")
    call TestWait(2.4)
    call took(a, 50, "on landing")
    call first_hit(a, 1.36, "the first step")
    call first_hit(b, 1.42, "the second")
    call TestAssertReal(GetUnitFlyHeight(a), 0, 0, "down again")
    call TestAssert(is_stunned(a), "stunned")
    call TestWait(0.1)
    call TestAssert(not is_stunned(a), "for 2 s from the landing")
endfunction

function test_stampede takes nothing returns nothing
    local unit u = foe(300, 0)
    call BlzSetUnitMaxHP(u, 50000)
    call start('ANst')
    call cast_at("stampede", 200, 0)
    call TestWait(35)
    call TestAssert(blows[1] > 3 and blows[1] < 30, "some of 60 beasts")
    call took(u, blows[1] * 60, "each")
endfunction

function test_blizzard takes nothing returns nothing
    local unit inside = foe(729.9, 0)
    local unit outside = foe(268.9, 0)
    local unit own = friend(500, 100)
    local unit farm = dummy(1, 'hhou', 512, -128)
    call start('AHbz')
    call cast_at("blizzard", 500, 0)
    call TestWait(6.25)
    call TestAssertInt(GetUnitCurrentOrder(caster), 852089, "channelling")
    call TestWait(0.1)
    call TestAssertInt(GetUnitCurrentOrder(caster), 0, "over, with no backswing")
    call took(inside, 180, "six waves")
    call first_hit(inside, 1.2, "the first")
    call took(outside, 0, "its edge is outside")
    call took(own, 180, "friends too")
    call took(farm, 90, "half to buildings")
endfunction

function test_blizzard_shares_its_total takes nothing returns nothing
    local integer i = 0
    local unit u
    loop
        exitwhen i == 9
        set u = foe(436 + 64 * ModuloInteger(i, 3), 64 * (i / 3) - 64)
        set i = i + 1
    endloop
    call start('AHbz')
    call cast_at("blizzard", 500, 0)
    call TestWait(1.5)
    call took(u, 16.67, "150 among nine")
endfunction

function test_rain_of_fire takes nothing returns nothing
    local unit u = foe(500, 0)
    call start('ANrf')
    call cast_at("rainoffire", 500, 0)
    call TestWait(11)
    call TestAssertReal(taken[1], 187.5, 2.6, "six waves of 25, and 5 a second until 3 s after the last")
endfunction

function test_flame_strike takes nothing returns nothing
    local unit u = foe(500, 60)
    local destructable tree = CreateDestructable('LTlt', 512, -128, 0, 1, 0)
    call start('AHfs')
    call cast_at("flamestrike", 500, 0)
    call TestWait(4.5)
    call first_hit(u, 1.63, "after the delay")
    call took(u, 135, "nine in full")
    call TestWait(8)
    call took(u, 159, "and six embers")
    call TestAssert(GetWidgetLife(tree) <= 0, "trees burn")
endfunction

function test_monsoon takes nothing returns nothing
    local unit u = foe(400, 0)
    call start('ANmo')
    call cast_at("monsoon", 400, 0)
    call TestWait(14)
    call took(u, 160, "eight strikes")
endfunction

function test_starfall takes nothing returns nothing
    local unit u = foe(900, 0)
    local unit farm = dummy(1, 'hhou', 512, 512)
    call start('AEsf')
    call cast("starfall")
    call TestWait(5)
    call took(u, 150, "three waves")
    call took(farm, 52.5, "less to buildings")
endfunction

function test_tranquility takes nothing returns nothing
    local unit u = friend(800, 0)
    local unit enemy = foe(0, 800)
    call start('AEtq')
    call cast("tranquility")
    call TestWait(5.5)
    call has_life(u, 1100, "20 a second")
    call has_life(enemy, 1000, "not enemies")
endfunction

function test_death_and_decay takes nothing returns nothing
    local unit u = foe(600, 0)
    local destructable tree = CreateDestructable('LTlt', 640, 192, 0, 1, 0)
    call start('AUdd')
    call cast_at("deathanddecay", 600, 0)
    call TestWait(3.5)
    call took(u, 600, "4% a second")
    call TestAssert(GetWidgetLife(tree) <= 0, "trees die")
endfunction

function test_earthquake takes nothing returns nothing
    local unit u = foe(600, 150)
    local unit farm = dummy(1, 'hhou', 640, 0)
    call start('AOeq')
    call cast_at("earthquake", 600, 0)
    call TestWait(3)
    call took(farm, 150, "50 a second")
    call took(u, 0, "units are only slowed")
    call TestAssertReal(GetUnitMoveSpeed(u), 150, 0.1, "to the least speed")
endfunction

function test_cloud takes nothing returns nothing
    local unit tower = CreateUnit(Player(1), 'hgtw', 960, 0, 0)
    local unit u
    call SetPlayerTechResearched(Player(0), 'Rhcd', 1)
    call start('Aclf')
    call cast_at("cloudoffog", 960, 0)
    call TestWait(1)
    set u = friend(600, 0)
    call TestWait(4)
    call took(u, 0, "the tower is blind")
    call cast("stop")
    call TestWait(4)
    call TestAssert(taken[1] > 0, "until the cloud lifts")
endfunction

function test_cluster_rockets takes nothing returns nothing
    local unit u = foe(350, 0)
    call start('ANcs')
    call cast_at("clusterrockets", 350, 0)
    call TestWait(1.7)
    call took(u, 35, "four salvos")
    call TestAssert(is_stunned(u), "stunned")
endfunction

function test_healing_spray takes nothing returns nothing
    local unit u = friend(500, 0)
    call start('ANhs')
    call cast_at("healingspray", 500, 0)
    call TestWait(5)
    call has_life(u, 1120, "three waves")
endfunction

function test_volcano takes nothing returns nothing
    local unit near = foe(700, 230)
    local unit far = foe(700, -450)
    local unit farm = dummy(1, 'hhou', 1088, 0)
    call start('ANvc')
    call cast_at("volcano", 700, 0)
    call TestWait(7)
    call took(near, 200, "two waves")
    call took(far, 100, "half further out")
    call took(farm, 200, "twice that to buildings")
    call TestAssert(is_stunned(near), "stunned")
endfunction

function test_life_drain takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('ANdr')
    call SetWidgetLife(caster, 100)
    call cast_on("drain", u)
    call TestWait(3.5)
    call took(u, 75, "25 a second")
    call has_life(caster, 178, "gained")
endfunction

function test_siphon_mana takes nothing returns nothing
    local unit enemy = dummy(1, 'hsor', 300, 0)
    local unit own = dummy(0, 'hsor', 400, 0)
    call start('AHdr')
    call SetUnitState(enemy, UNIT_STATE_MANA, 150)
    call SetUnitState(caster, UNIT_STATE_MANA, 2000)
    call cast_on("drain", enemy)
    call TestWait(3.5)
    call has_mana(enemy, 107, "15 a second")
    call has_mana(caster, 2000, "the custom tables' constants allow no surplus")
    call cast("stop")
    call TestWait(20)
    call SetUnitState(own, UNIT_STATE_MANA, 0)
    call TestAssert(not IssueTargetOrder(caster, "drain", own), "and no gift")
endfunction

function test_aerial_shackles takes nothing returns nothing
    local unit u = dummy(1, 'hgry', 300, 0)
    call start('Amls')
    call cast_on("magicleash", u)
    call TestWait(3.5)
    call took(u, 90, "30 a second")
    call TestAssert(is_stunned(u), "held")
    call cast("stop")
    call TestAssert(not is_stunned(u), "let go")
endfunction

function test_mana_flare takes nothing returns nothing
    local unit priest = dummy(1, 'hmpr', 500, 0)
    local unit hurt = foe(600, 0)
    local real armor
    call start('Amfl')
    set armor = BlzGetUnitArmor(caster)
    call cast("manaflareon")
    call TestWait(0.5)
    call TestAssertReal(BlzGetUnitArmor(caster), armor + 12, 0.01, "armoured")
    call PauseUnit(priest, false)
    call TestAssert(IssueTargetOrder(priest, "heal", hurt), "the enemy casts")
    call TestWait(1)
    call took(priest, 15, "three for each point of mana")
    call took(hurt, 0, "it splashes only casters")
endfunction

function test_death_pact_and_dark_ritual takes nothing returns nothing
    local unit ghoul = CreateUnit(Player(0), 'ugho', 200, 0, 0)
    call start('AUdp')
    call UnitAddAbility(caster, 'AUdr')
    call SetWidgetLife(caster, 50)
    call SetWidgetLife(ghoul, 300)
    call TestAssert(not IssueTargetOrder(caster, "deathpact", friend(0, 200)), "only the undead")
    call cast_on("deathpact", ghoul)
    call TestWait(0.5)
    call has_life(caster, 350, "all of its life")
    call TestAssert(is_dead(ghoul), "consumed")
    call cast_on("darkritual", dummy(0, 'ugho', 300, 0))
    call TestWait(0.5)
    call has_mana(caster, 1255, "a third of its life, less both costs")
endfunction

function test_absorb_mana takes nothing returns nothing
    local unit u = dummy(0, 'hsor', 300, 0)
    call SetUnitState(u, UNIT_STATE_MANA, 150)
    call start('Aabs')
    call cast_on("absorb", u)
    call TestWait(1)
    call has_mana(u, 0, "emptied")
    call has_mana(caster, 1150, "gained")
endfunction

function test_kaboom takes nothing returns nothing
    local unit u = foe(400, 0)
    local unit outer = foe(550, 0)
    set caster = CreateUnit(Player(0), 'ngsp', 0, 0, 0)
    call BlzSetUnitArmor(u, 0)
    call BlzSetUnitArmor(outer, 0)
    call cast_on("selfdestruct", u)
    call TestWait(3)
    call took(u, 250, "in full")
    call took(outer, 100, "in part")
    call TestAssert(is_dead(caster), "gone")
endfunction

function test_unstable_concoction takes nothing returns nothing
    local unit u = dummy(1, 'hgry', 600, 0)
    local unit beside = dummy(1, 'hgry', 700, 0)
    set caster = CreateUnit(Player(0), 'otbr', 0, 0, 0)
    call cast_on("unstableconcoction", u)
    call TestWait(2)
    call took(u, 600, "the target")
    call took(beside, 140, "beside it")
    call TestAssert(is_dead(caster), "gone")
endfunction

function test_detonate takes nothing returns nothing
    local unit u = dummy(1, 'hsor', 200, 0)
    local unit summon = foe(0, 200)
    call UnitAddType(summon, UNIT_TYPE_SUMMONED)
    call SetUnitState(u, UNIT_STATE_MANA, 150)
    set caster = CreateUnit(Player(0), 'ewsp', 0, 0, 0)
    call cast_at("detonate", 50, 0)
    call TestWait(1)
    call has_mana(u, 100, "drained")
    call took(summon, 225, "summons are hurt")
    call took(u, 0, "and others are not")
    call TestAssert(is_dead(caster), "gone")
endfunction

function test_priests_heal_unasked takes nothing returns nothing
    local unit u = friend(200, 0)
    set caster = CreateUnit(Player(0), 'hmpr', 0, 0, 0)
    call TestWait(1.2)
    call has_life(u, 1025, "healed once")
    call cast("healoff")
    call TestWait(4)
    call has_life(u, 1025, "and no more")
endfunction

function test_creep_heal takes nothing returns nothing
    local unit u = friend(200, 0)
    call start('Anhe')
    call cast_on("heal", u)
    call TestWait(1)
    call has_life(u, 1015, "healed")
endfunction

function test_moon_well takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'earc', 900, 0, 0)
    set caster = CreateUnit(Player(0), 'emow', 0, 0, 0)
    call SetWidgetLife(u, 45)
    call SetUnitState(caster, UNIT_STATE_MANA, 60)
    call TestWait(10)
    call TestAssertReal(GetUnitState(caster, UNIT_STATE_MANA), 60, 0.01, "it does not fill by day")
    call IssueTargetOrder(u, "smart", caster)
    call TestWait(4)
    call has_life(u, 165, "two hit points for each of mana")
    call has_mana(caster, 0, "drunk dry")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call TestWait(10)
    call TestAssert(GetUnitState(caster, UNIT_STATE_MANA) > 10, "it fills by night")
endfunction

function replenish takes integer spell, string order, real life, real mana, real cost returns nothing
    local unit u
    local integer i = 0
    loop
        exitwhen i == 6
        set u = dummy(0, 'hsor', 200, 70 * i)
        call SetUnitState(u, UNIT_STATE_MANA, 0)
        set i = i + 1
    endloop
    call start(spell)
    call cast(order)
    call TestWait(0.35)
    call TestAssertReal(GetWidgetLife(u), 1000 + life, 1, "life")
    call TestAssertReal(GetUnitState(u, UNIT_STATE_MANA), mana, 1, "mana")
    call TestAssertReal(GetUnitState(caster, UNIT_STATE_MANA), 1000 - 5 * cost, 1, "five of six are paid for")
endfunction

function test_essence_of_blight takes nothing returns nothing
    call replenish('Arpl', "replenishlife", 10, 0, 2)
endfunction

function test_spirit_touch takes nothing returns nothing
    call replenish('Arpm', "replenishmana", 0, 3, 2)
endfunction

function test_replenish takes nothing returns nothing
    call replenish('Arpb', "replenish", 25, 25, 6)
endfunction

function test_eat_tree takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 256, 0, 0, 1, 0)
    set caster = CreateUnit(Player(0), 'etol', 0, 0, 0)
    call SetWidgetLife(caster, 100)
    call cast("unroot")
    call TestWait(3)
    call cast_on("eattree", tree)
    call TestWait(38)
    call TestAssert(GetWidgetLife(tree) <= 0, "eaten")
    call has_life(caster, 600, "500 over 30 s")
endfunction

function test_blink takes nothing returns nothing
    call start('AEbl')
    call cast_at("blink", 3000, 0)
    call TestWait(0.35)
    call TestAssertReal(GetUnitX(caster), 1000, 20, "as far as it goes")
endfunction

function test_mass_teleport takes nothing returns nothing
    local unit near = CreateUnit(Player(0), 'hfoo', -300, 0, 0)
    local unit far = CreateUnit(Player(0), 'hfoo', -900, 0, 0)
    call start('AHmt')
    call cast_on("massteleport", friend(4000, 0))
    call TestWait(3.2)
    call TestAssert(is_near(caster, 0, 0, 10), "not yet")
    call TestWait(0.2)
    call TestAssert(is_near(caster, 4000, 0, 200) and is_near(near, 4000, 0, 200), "there")
    call TestAssert(is_near(far, -900, 0, 10), "left behind")
endfunction

function test_dark_summoning takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'ugho', 3000, 0, 0)
    call start('AUds')
    call cast_at("darksummoning", 3000, 0)
    call TestWait(1.4)
    call TestAssert(is_near(u, 0, 0, 200), "brought")
endfunction

function holding takes integer kind returns item
    call start(0)
    return UnitAddItemById(caster, kind)
endfunction

function test_amulet_of_recall takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'hfoo', 3000, 0, 0)
    local item amulet = holding('amrc')
    call UnitUseItemPoint(caster, amulet, 3000, 0)
    call TestWait(0.1)
    call TestAssert(is_near(u, 0, 0, 200), "brought")
endfunction

function test_town_portal takes nothing returns nothing
    local item scroll = holding('stwp')
    local unit u = CreateUnit(Player(0), 'hfoo', -1000, 0, 0)
    call TestAssert(not UnitUseItem(caster, scroll), "it needs a town hall")
    call CreateUnit(Player(0), 'htow', 4096, 0, 0)
    call TestAssert(UnitUseItem(caster, scroll), "used")
    call TestWait(4.9)
    call TestAssert(BlzIsUnitInvulnerable(caster), "safe meanwhile")
    call TestAssert(not IssueImmediateOrder(caster, "stop"), "and past recall")
    call TestWait(0.2)
    call TestAssert(is_near(caster, 4096, 0, 400) and is_near(u, 4096, 0, 400), "home")
    call TestAssert(not BlzIsUnitInvulnerable(caster) and UnitItemInSlot(caster, 0) == null, "spent")
endfunction

function sent_home takes integer staff returns unit
    local unit u = CreateUnit(Player(0), 'hfoo', 300, 0, 0)
    local item held = holding(staff)
    call CreateUnit(Player(0), 'hbar', -4096, 0, 0)
    call CreateUnit(Player(0), 'htow', 4096, 0, 0)
    call SetWidgetLife(u, 270)
    call UnitUseItemTarget(caster, held, u)
    call TestWait(0.1)
    call TestAssert(is_near(u, 4096, 0, 400), "the town hall comes first")
    return u
endfunction

function test_staff_of_preservation takes nothing returns nothing
    call TestAssert(not is_stunned(sent_home('spre')), "free to go")
endfunction

function test_staff_of_sanctuary takes nothing returns nothing
    local unit u = sent_home('ssan')
    call TestWait(10)
    call TestAssert(is_stunned(u), "held")
    call has_life(u, 347, "15 a second after 5 s")
    call TestWait(6)
    call TestAssert(not is_stunned(u), "until it is whole")
endfunction

function spy takes real x, real y returns unit
    local unit u = foe(x, y)
    call UnitAddAbility(u, 'Apiv')
    return u
endfunction

function seen_for takes unit u, real seconds returns nothing
    call TestWait(seconds - 0.2)
    call TestAssert(IsUnitVisible(u, Player(0)), "revealed")
    call TestWait(1.6)
    call TestAssert(not IsUnitVisible(u, Player(0)), "hidden again")
endfunction

function test_far_sight takes nothing returns nothing
    call start('AOfs')
    call cast_at("farsight", 5000, 0)
    call seen_for(spy(5500, 0), 8)
endfunction

function test_flare takes nothing returns nothing
    call start('Afla')
    call TestAssert(not IssuePointOrder(caster, "flare", 5000, 0), "it needs research")
    call SetPlayerTechResearched(Player(0), 'Rhfl', 1)
    call cast_at("flare", 5000, 0)
    call seen_for(spy(6500, 0), 15)
endfunction

function test_flare_gun takes nothing returns nothing
    local item gun = holding('fgun')
    call UnitUseItemPoint(caster, gun, 5000, 0)
    call seen_for(spy(6500, 0), 45)
endfunction

function test_crystal_ball takes nothing returns nothing
    local item ball = holding('crys')
    call UnitUseItemPoint(caster, ball, 5000, 0)
    call seen_for(spy(5800, 0), 10)
endfunction

function test_potion_of_omniscience takes nothing returns nothing
    local item potion = holding('pomn')
    call UnitUseItem(caster, potion)
    call seen_for(spy(-7000, 7000), 5)
endfunction

function test_dust_of_appearance takes nothing returns nothing
    local unit u = spy(500, 0)
    local item dust = holding('dust')
    call UnitUseItem(caster, dust)
    call TestAssert(not IsUnitVisible(spy(0, 500), Player(0)), "only those that it fell on")
    call seen_for(u, 20)
endfunction

function test_a_laboratory_sells_a_look takes nothing returns nothing
    local unit lab = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngad', 0, 320, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 60)
    call TestAssert(not IssueNeutralPointOrder(Player(0), lab, "neutraldetectaoe", 5000, 0), "nobody is near")
    call start(0)
    call TestAssert(IssueNeutralPointOrder(Player(0), lab, "neutraldetectaoe", 5000, 0), "bought")
    call seen_for(spy(5000, 0), 6)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 10, "paid")
endfunction

function test_sentinel takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 768, 0, 0, 1, 0)
    local unit u = spy(1500, 0)
    call SetPlayerTechResearched(Player(0), 'Resc', 1)
    call start('Aesn')
    call cast_on("sentinel", tree)
    call TestWait(60)
    call TestAssert(IsUnitVisible(u, Player(0)), "the owl sees")
    call SetDestructableLife(tree, 40)
    call TestWait(1)
    call TestAssert(not IsUnitVisible(u, Player(0)), "until its tree is hurt")
endfunction

function test_wand_of_mana_stealing takes nothing returns nothing
    local unit u = dummy(1, 'hsor', 300, 0)
    local item wand = holding('woms')
    call SetUnitState(u, UNIT_STATE_MANA, 150)
    call UnitUseItemTarget(caster, wand, u)
    call TestWait(0.1)
    call has_mana(u, 100, "taken")
    call has_mana(caster, 1050, "gained")
endfunction

function bolt_twice takes unit u returns nothing
    call start('ANfd')
    call cast_on("fingerofdeath", u)
    call TestWait(1)
    call took(u, 0, "the first is blocked")
    call UnitResetCooldown(caster)
    call cast_on("fingerofdeath", u)
    call TestWait(1)
    call took(u, 500, "and not the second")
endfunction

function test_spell_shield takes nothing returns nothing
    local unit u = foe(300, 0)
    call UnitAddAbility(u, 'ANss')
    call bolt_twice(u)
endfunction

function test_rune_of_shielding takes nothing returns nothing
    local unit u = foe(300, 0)
    call UnitAddItemById(dummy(1, 'Hpal', 300, 300), 'rsps')
    call bolt_twice(u)
endfunction

function test_tome_of_retraining takes nothing returns nothing
    local item tome = holding('tret')
    call SetHeroLevel(caster, 3, false)
    call SelectHeroSkill(caster, 'AHbz')
    call SelectHeroSkill(caster, 'AHbz')
    call UnitUseItem(caster, tome)
    call TestAssertInt(GetUnitAbilityLevel(caster, 'AHbz'), 0, "forgotten")
    call TestAssertInt(GetHeroSkillPoints(caster), 3, "refunded")
endfunction

function test_glyph_of_fortification takes nothing returns nothing
    call holding('gfor')
    call TestAssertInt(GetPlayerTechCount(Player(0), 'Rgfo', true), 1, "researched")
endfunction

function test_moonstone takes nothing returns nothing
    local item stone = holding('moon')
    call UnitUseItem(caster, stone)
    call TestWait(29)
    call TestAssertReal(GetTimeOfDay(), 0, 0.01, "midnight")
    call TestWait(2)
    call TestAssertReal(GetTimeOfDay(), 13.55, 0.01, "the day went on meanwhile")
endfunction

function test_sacrificial_skull takes nothing returns nothing
    local item skull = holding('skul')
    call UnitUseItemPoint(caster, skull, 512, 0)
    call TestWait(1)
    call TestAssert(IsPointBlighted(768, 0) and not IsPointBlighted(1024, 0), "blighted over its area")
endfunction

function test_spell_book takes nothing returns nothing
    local item book = holding('sbok')
    call TestAssertInt(GetUnitAbilityLevel(caster, 'AEer') + GetUnitAbilityLevel(caster, 'Aroa'), 2, "its spells")
    call UnitRemoveItem(caster, book)
    call TestAssertInt(GetUnitAbilityLevel(caster, 'AEer'), 0, "go with it")
endfunction

function test_a_creep_saves_its_shockwave_for_a_crowd takes nothing returns nothing
    local unit ogre = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'nogl', 0, 0, 180)
    local unit side = dummy(0, 'hkni', -160, 100)
    call dummy(0, 'hkni', -160, 0)
    call TestWait(5)
    call TestAssertReal(GetUnitState(ogre, UNIT_STATE_MANA), GetUnitState(ogre, UNIT_STATE_MAX_MANA), 0.1, "two are too few")
    call dummy(0, 'hkni', -160, -100)
    call TestWait(4)
    call TestAssertReal(BlzGetUnitAbilityCooldownRemaining(ogre, 'ACsh'), 6, 2, "three are enough")
endfunction
