// run: --edition tft
// Auras and what changes an attack, against the figures of the custom tables.
globals
    hashtable book = InitHashtable()
    trigger hurt = CreateTrigger()
    real row = -6000
endglobals

function NoteDamage takes nothing returns nothing
    local integer id = GetHandleId(GetTriggerUnit())
    call SaveReal(book, id, 0, LoadReal(book, id, 0) + GetEventDamage())
    call SaveReal(book, id, 1, RMaxBJ(LoadReal(book, id, 1), GetEventDamage()))
endfunction

function Taken takes unit u returns real
    return LoadReal(book, GetHandleId(u), 0)
endfunction

function Hardest takes unit u returns real
    return LoadReal(book, GetHandleId(u), 1)
endfunction

// Each case has a row of the map to itself.
function NextRow takes nothing returns nothing
    if row == -6000 then
        call TriggerAddAction(hurt, function NoteDamage)
        call FogEnable(false)
        call FogMaskEnable(false)
        call SetPlayerController(Player(1), MAP_CONTROL_USER)
    endif
    set row = row + 1200
    if row > 7000 then
        set row = -7000
    endif
endfunction

// It has 10000 life, 1000 mana and no armour, and its first weapon deals 100.
function Make takes integer owner, integer kind, real x returns unit
    local unit u = CreateUnit(Player(owner), kind, x, row, 0)
    call SetUnitX(u, x)
    call SetUnitY(u, row)
    call BlzSetUnitMaxHP(u, 10000)
    call SetWidgetLife(u, 10000)
    call BlzSetUnitMaxMana(u, 1000)
    call SetUnitState(u, UNIT_STATE_MANA, 1000)
    call BlzSetUnitArmor(u, 0)
    call BlzSetUnitBaseDamage(u, 99, 0)
    call BlzSetUnitDiceNumber(u, 1, 0)
    call BlzSetUnitDiceSides(u, 1, 0)
    call SetUnitAcquireRange(u, 1)
    call UnitIgnoreAlarm(u, true)
    call TriggerRegisterUnitEvent(hurt, u, EVENT_UNIT_DAMAGED)
    return u
endfunction

function Paused takes integer owner, integer kind, real x returns unit
    local unit u = Make(owner, kind, x)
    call PauseUnit(u, true)
    return u
endfunction

function Foe takes real x returns unit
    return Paused(1, 'hfoo', x)
endfunction

function With takes integer kind, integer skill returns unit
    local unit u = null
    call NextRow()
    set u = Make(0, kind, 0)
    call UnitAddAbility(u, skill)
    return u
endfunction

function Has takes unit u, integer kind returns boolean
    return GetUnitAbilityLevel(u, kind) > 0
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function Research takes integer upgrade, integer level returns nothing
    call SetPlayerTechResearched(Player(0), upgrade, level)
endfunction

// One attack, from start to landing.
function Strike takes unit u, unit target returns nothing
    call PauseUnit(u, false)
    call TestAssert(IssueTargetOrder(u, "attackonce", target), "the attack is ordered")
    loop
        call TestWait(0.05)
        exitwhen GetUnitCurrentOrder(u) == 0
    endloop
    call PauseUnit(u, true)
    call TestWait(0.6)
endfunction

// What one attack and its aftermath of 0.6 s did.
function Blow takes unit u, unit target returns real
    local real before = Taken(target)
    call Strike(u, target)
    return Taken(target) - before
endfunction

function Zap takes unit target, real amount returns real
    local real before = Taken(target)
    call UnitDamageTarget(target, target, amount, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_MAGIC, null)
    return Taken(target) - before
endfunction

function Near takes real got, real want, string what returns nothing
    call TestAssertReal(got, want, 0.02, what)
endfunction

function Beside takes integer aura, integer kind returns unit
    local unit friend = null
    call PauseUnit(With('hpea', aura), true)
    set friend = Paused(0, kind, 300)
    call SetWidgetLife(friend, 5000)
    call SetUnitState(friend, UNIT_STATE_MANA, 0)
    call TestWait(0.6)
    return friend
endfunction

function LifeGain takes unit u returns real
    local real before = GetWidgetLife(u)
    call TestWait(1)
    return GetWidgetLife(u) - before
endfunction

function ManaGain takes unit u returns real
    local real before = Mana(u)
    call TestWait(1)
    return Mana(u) - before
endfunction

function test_auras_of_speed_and_regeneration takes nothing returns nothing
    local unit u = Beside('AOae', 'hfoo')
    call Near(GetUnitMoveSpeed(u), 297, "endurance, as in spec 38")
    set u = Beside('AUau', 'hfoo')
    call Near(GetUnitMoveSpeed(u), 297, "unholy speed")
    call Near(LifeGain(u), 0.75, "unholy regeneration, over the footman's own 0.25")
    call Near(ManaGain(Beside('AHab', 'hmpr')), 1.4167, "brilliance on a priest, as in spec 46")
    call Near(LifeGain(Beside('Aoar', 'hfoo')), 200.25, "a healing ward gives 2 %")
    call Near(LifeGain(Beside('Aabr', 'hfoo')), 40.25, "a statue gives 0.4 %")
    call Near(ManaGain(Beside('ANre', 'hfoo')), 10, "a fountain of mana gives 1 %")
    call With('hpea', 'Aasl')
    set u = Paused(1, 'hkni', 300)
    call TestWait(0.6)
    call Near(GetUnitMoveSpeed(u), 150, "a tornado slows to the least speed")
endfunction

function test_auras_of_battle takes nothing returns nothing
    local unit u = Beside('AEar', 'hrif')
    call Near(Blow(u, Foe(500)), 110, "trueshot")
    call TestAssert(not Has(Beside('AEar', 'hfoo'), 'BEar'), "not for melee")
    set u = Beside('AUav', 'hfoo')
    call Strike(u, Foe(400))
    call TestAssertReal(GetWidgetLife(u), 5015.5, 0.5, "vampiric aura")
    set u = Beside('AEah', 'hfoo')
    set u = Foe(400)
    call Strike(u, Paused(0, 'hfoo', 500))
    call Near(Taken(u), 10, "thorns")
    set u = With('hpea', 'AHad')
    call TestWait(0.6)
    call TestAssertInt(TestEffectCount(u, "DevotionAura"), 1, "the ring")
    call UnitRemoveAbility(u, 'AHad')
    call TestAssertInt(TestEffectCount(u, "DevotionAura"), 0, "gone with the ability")
endfunction

function test_disease takes nothing returns nothing
    local unit u = null
    local unit foe = null
    local unit ghoul = null
    call Research('Rupc', 1)
    set u = With('hpea', 'Aap1')
    set foe = Foe(150)
    set ghoul = Paused(1, 'ugho', -150)
    call TestWait(3.6)
    call Near(Taken(foe), 3, "one a second")
    call TestAssert(IsUnitType(foe, UNIT_TYPE_PLAGUED) and not Has(ghoul, 'Bapl'), "only the living")
    call KillUnit(u)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('uplg', Player(0)), 1, "it leaves a cloud")
    call TestWait(10.1)
    set u = With('hrif', 'Apts')
    set foe = Foe(400)
    call Strike(u, foe)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('uplg', Player(0)), 1, "that is gone, and a shot leaves another")
    call TestAssert(Has(foe, 'Bapl'), "which infects")
endfunction

// 200 attacks in 20 s.
function Flurry takes unit u, unit target returns nothing
    call BlzSetUnitMaxHP(target, 1000000)
    call SetWidgetLife(target, 1000000)
    call BlzSetUnitAttackCooldown(u, 0.1, 0)
    call IssueTargetOrder(u, "attack", target)
endfunction

function test_chances takes nothing returns nothing
    local unit array foe
    local unit u = With('hgyr', 'AOcr')
    set foe[0] = Paused(1, 'hgry', 200)
    call UnitRemoveAbility(foe[0], 'Asth')
    call Flurry(u, foe[0])
    set u = With('hrif', 'ANdb')
    set foe[1] = Foe(200)
    call Flurry(u, foe[1])
    set u = With('hrif', 'AHbh')
    set foe[2] = Foe(200)
    call Flurry(u, foe[2])
    call Research('Rows', 1)
    set u = With('hfoo', 'Awar')
    call Flurry(u, Foe(100))
    set foe[3] = Foe(-200)
    set foe[4] = Foe(-340)
    loop
        call TestWait(0.1)
        exitwhen IsUnitType(foe[2], UNIT_TYPE_STUNNED)
    endloop
    call Near(ModuloReal(Taken(foe[2]), 100), 25, "bash adds 25, as in spec 37")
    call TestWait(25)
    call Near(Hardest(foe[0]), 400, "a critical strike doubles, and pierce doubles on light armour")
    call Near(Hardest(foe[1]), 200, "drunken brawler")
    call Near(Hardest(foe[3]), 60, "pulverize")
    call Near(Hardest(foe[4]), 30, "further out")
    call Near(Blow(With('hfoo', 'ANde'), Paused(1, 'hhou', 150)), 140, "demolish doubles the 70 that a farm takes")
    set u = With('hpea', 'ACes')
    call Near(Blow(Foe(100), u), 0, "evasion")
endfunction

function test_poisons_and_frost takes nothing returns nothing
    local unit u = With('hfoo', 'Apoi')
    local unit foe = Foe(100)
    call Strike(u, foe)
    call TestAssert(IsUnitType(foe, UNIT_TYPE_POISONED), "poisoned")
    call TestWait(11)
    call Near(Taken(foe), 140, "4 a second for 10 s")
    call Research('Rovs', 1)
    set u = With('hfoo', 'Aven')
    set foe = Foe(100)
    call Strike(u, foe)
    call TestWait(26)
    call Near(Taken(foe), 200, "envenomed spears")
    set u = With('hfoo', 'Aspo')
    set foe = Paused(1, 'hkni', 100)
    call Strike(u, foe)
    call Near(GetUnitMoveSpeed(foe), 175, "slow poison")
    call TestWait(5)
    call Near(Taken(foe), 120, "and its damage")
    set u = With('hfoo', 'Afra')
    set foe = Paused(1, 'hkni', 100)
    call Strike(u, foe)
    call Near(GetUnitMoveSpeed(foe), 175, "frost attack")
    call Research('Rufb', 1)
    set u = With('ufro', 'Afrb')
    set foe = Paused(1, 'hkni', 450)
    call Strike(u, Foe(350))
    call Near(GetUnitMoveSpeed(foe), 175, "frost breath slows those whom it splashes")
    set foe = Make(1, 'hbar', -400)
    call Strike(u, foe)
    call TestAssert(Has(foe, 'Bfrz') and IsUnitType(foe, UNIT_TYPE_STUNNED), "freezing breath")
    call Research('Rolf', 1)
    set u = With('hfoo', 'Aliq')
    set foe = Paused(1, 'hhou', 150)
    call Strike(u, foe)
    call TestWait(4)
    call Near(Taken(foe), 94, "liquid fire adds 8 for 3 s")
endfunction

function Archer takes integer arrow, string on returns unit
    local unit u = With('hrif', arrow)
    call TestAssert(IssueImmediateOrder(u, on), on)
    return u
endfunction

function test_arrows takes nothing returns nothing
    local unit u = Archer('AHfa', "flamingarrows")
    local unit foe = Foe(300)
    local unit other = null
    call Near(Blow(u, foe), 110, "searing arrows")
    call Near(Mana(u), 992, "their cost")
    set u = Archer('AHca', "coldarrows")
    set foe = Foe(300)
    call Near(Blow(u, foe), 105, "cold arrows")
    call Near(GetUnitMoveSpeed(foe), 189, "slow by 30 %")
    set u = Archer('AEpa', "poisonarrows")
    set foe = Foe(300)
    call Strike(u, foe)
    call TestWait(11)
    call Near(Taken(foe), 150, "poison arrows")
    set u = Archer('Afak', "flamingattack")
    set other = Foe(380)
    call Near(Blow(u, Foe(300)), 120, "orb of annihilation")
    call Near(Taken(other), 54, "its splash")
    set u = Archer('ANia', "incineratearrowon")
    call Near(Blow(u, Foe(300)), 101, "incinerate as an arrow")
    set u = With('hrif', 'ANic')
    set foe = Foe(300)
    set other = Foe(380)
    call Strike(u, foe)
    call Near(Blow(u, foe), 102, "the second hit burns more")
    call KillUnit(foe)
    call TestWait(0.3)
    call Near(Taken(other), 30, "it bursts")
endfunction

function Carrier takes integer what returns unit
    local unit u = With('hfoo', 'AInv')
    call UnitAddItemById(u, what)
    return u
endfunction

function test_orbs takes nothing returns nothing
    local unit u = Carrier('ofir')
    local unit foe = Foe(200)
    call Near(Blow(u, Foe(100)), 105, "orb of fire")
    call Near(Taken(foe), 5, "its splash")
    set u = Carrier('ofro')
    set foe = Paused(1, 'hkni', 100)
    call Near(Blow(u, foe), 106, "orb of frost")
    call Near(GetUnitMoveSpeed(foe), 175, "chills")
    set u = Carrier('ocor')
    set foe = Foe(100)
    call Strike(u, foe)
    call Near(BlzGetUnitArmor(foe), -5, "orb of corruption")
    set u = Carrier('oven')
    set foe = Foe(100)
    call Strike(u, foe)
    call TestWait(7)
    call Near(Taken(foe), 159, "orb of venom")
    set u = Carrier('olig')
    set foe = Foe(100)
    call UnitAddType(foe, UNIT_TYPE_SUMMONED)
    call Near(Blow(u, foe), 141, "the old orb of lightning purges a summon")
    call Near(Blow(With('hfoo', 'AIzb'), Foe(100)), 109, "orb of freezing")
    set u = Carrier('oslo')
    set foe = Foe(100)
    call Flurry(u, foe)
    call TestWait(30)
    call TestAssert(Has(foe, 'Bslo'), "orb of slow")
endfunction

function test_leeches_and_tomes takes nothing returns nothing
    local unit u = Carrier('modt')
    local unit foe = null
    call SetWidgetLife(u, 5000)
    call Strike(u, Foe(100))
    call TestAssertReal(GetWidgetLife(u), 5050.5, 0.5, "mask of death")
    set u = Carrier('vamp')
    call SetWidgetLife(u, 5000)
    call TestAssert(UnitUseItem(u, UnitItemInSlot(u, 0)), "drunk")
    call Near(Blow(u, Foe(100)), 112, "vampiric potion")
    call TestAssertReal(GetWidgetLife(u), 5084.5, 0.5, "steals 75 %")
    set u = With('hfoo', 'Afbk')
    set foe = Foe(100)
    call Near(Blow(u, foe), 120, "feedback")
    call Near(Mana(foe), 980, "burns 20")
    call Research('Ropg', 1)
    set u = With('hfoo', 'Asal')
    set foe = Paused(1, 'hhou', 150)
    call BlzSetUnitMaxHP(foe, 140)
    call Strike(u, foe)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 20, "half a farm, at half its 80 gold")
endfunction

function test_attacks_that_spread takes nothing returns nothing
    local unit u = With('hfoo', 'ANca')
    local unit other = Foe(250)
    local unit far = null
    call Strike(u, Foe(100))
    call Near(Taken(other), 30, "cleave")
    call Research('Rhfc', 1)
    set u = With('hgyr', 'Aflk')
    set other = Paused(1, 'hgry', 420)
    set far = Paused(1, 'hgry', 600)
    call Strike(u, Paused(1, 'hgry', 300))
    call Near(Taken(other), 6, "flak")
    call Near(Taken(far), 5, "further out")
    call Research('Rhfs', 1)
    set u = With('hrif', 'Afsh')
    set other = Paused(1, 'hrif', 380)
    set far = Foe(460)
    call Strike(u, Foe(300))
    call Near(Taken(other), 25, "shards on medium armour")
    call Near(Taken(far), 0, "and not on heavy")
    call Research('Robf', 1)
    set u = With('hrif', 'Abof')
    set other = Foe(400)
    call Strike(u, Foe(300))
    call TestWait(3)
    call Near(Taken(other), 24, "burning oil: three of 6, then two of 3")
    call Research('Rhrt', 1)
    set u = With('hrif', 'Aroc')
    set other = Paused(1, 'hgry', -300)
    call Strike(u, Paused(1, 'hgry', 300))
    call Near(Taken(other), 200, "barrage")
    set u = With('hpea', 'Apxf')
    set other = Foe(300)
    call TestWait(4)
    call Near(Hardest(other), 20, "phoenix fire")
    call TestAssertReal(Taken(other), 25, 1, "and 2 a second")
    set u = With('hrif', 'Alit')
    set other = Foe(300)
    call IssueTargetOrder(u, "attack", other)
    loop
        call TestWait(0.025)
        exitwhen Taken(other) > 0
    endloop
    call TestAssertInt(TestEffectCount(u, ""), 1, "a lightning attack draws a bolt")
    call TestWait(0.25)
    call TestAssertInt(TestEffectCount(u, ""), 0, "for 0.25 s")
endfunction

function Bystander takes integer kind, integer upgrade, real x returns real
    local unit u = null
    local unit other = null
    call Research(upgrade, 1)
    set u = With(kind, 0)
    set other = Foe(x)
    call Strike(u, Foe(300))
    call TestWait(1)
    return Taken(other)
endfunction

function test_the_buttons_of_weapon_upgrades takes nothing returns nothing
    local unit u = With('hgyr', 0)
    local unit foe = Foe(150)
    call TestAssert(not IssueTargetOrder(u, "attack", foe), "no bombs yet")
    call Research('Rhgb', 1)
    call TestAssertReal(Blow(u, foe), 7.5, 0.5, "flying machine bombs")
    call TestAssert(Bystander('hgry', 'Rhhb', 400) > 0, "storm hammers")
    call TestAssert(Bystander('ebal', 'Repb', 480) > 0, "vorpal blades")
    call Research('Remg', 1)
    set u = With('esen', 0)
    call Foe(250)
    set foe = Foe(350)
    call Strike(u, Foe(150))
    call Near(Taken(foe), 25, "the glaive's second bounce")
    call Research('Recb', 1)
    set u = With('echm', 0)
    set foe = Paused(1, 'hhou', 300)
    call Near(Blow(u, foe), 150, "corrosive breath is the siege weapon")
endfunction

function test_defences takes nothing returns nothing
    local unit u = With('hfoo', 'AUts')
    local unit foe = Foe(100)
    call PauseUnit(u, true)
    call Near(Blow(foe, u), 100 / 1.18, "spiked carapace has 3 armour")
    call Near(Taken(foe), 15, "and returns 15 %")
    call Research('Rehs', 1)
    call Research('Rers', 1)
    set u = With('hfoo', 'Assk')
    call PauseUnit(u, true)
    call Near(Blow(Foe(100), u), 88, "hardened skin")
    call TestAssert(IsUnitType(With('hfoo', 'Arsk'), UNIT_TYPE_RESISTANT), "resistant skin")
    set u = Carrier('brac')
    call UnitAddItemById(u, 'brac')
    call Near(Zap(u, 100), 67, "runed bracers do not stack")
    set u = With('hfoo', 'Aegr')
    call Near(Zap(u, 100), 80, "Elune's grace against spells")
    call PauseUnit(u, true)
    call Near(Blow(Paused(1, 'hrif', 300), u), 65, "and against pierce")
    set u = With('hfoo', 'Amdf')
    call TestAssert(IssueImmediateOrder(u, "magicdefense"), "raised")
    call Near(Zap(u, 100), 33, "magic defence")
    call Research('Rhde', 1)
    set u = With('hfoo', 0)
    call TestAssert(IssueImmediateOrder(u, "defend"), "raised")
    call Near(GetUnitMoveSpeed(u), 189, "defend slows")
    call PauseUnit(u, true)
    set foe = Paused(1, 'hrif', 300)
    call PauseUnit(foe, false)
    call Flurry(foe, u)
    call TestWait(8)
    call Near(Hardest(u), 50, "halves pierce")
    call Near(Taken(foe), 0, "these tables switch deflection off")
endfunction
