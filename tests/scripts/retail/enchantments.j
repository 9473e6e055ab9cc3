// run: --edition tft
// Spells that give and take buffs, against the figures of the custom tables.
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

function Caster takes integer spell returns unit
    call Research('Rhpt', 2)
    call Research('Rhst', 2)
    call Research('Rost', 2)
    call Research('Rune', 2)
    call Research('Ruba', 2)
    call Research('Redt', 2)
    call Research('Redc', 2)
    call Research('Rowt', 2)
    call Research('Resi', 1)
    call Research('Roen', 1)
    call Research('Ruwb', 1)
    return With('hpea', spell)
endfunction

function Settle takes unit u returns nothing
    loop
        call TestWait(0.05)
        exitwhen GetUnitCurrentOrder(u) == 0
    endloop
endfunction

function CastAt takes unit u, string order, unit target returns nothing
    call TestAssert(IssueTargetOrder(u, order, target), order)
    call Settle(u)
endfunction

// Returns the target, which stands 200 from the caster.
function On takes integer spell, string order, integer owner, integer kind returns unit
    local unit u = Caster(spell)
    local unit target = Paused(owner, kind, 200)
    call CastAt(u, order, target)
    return target
endfunction

function Self takes integer spell, string order returns unit
    local unit u = Caster(spell)
    call TestAssert(IssueImmediateOrder(u, order), order)
    call Settle(u)
    return u
endfunction

// Another caster in the same row.
function Also takes integer spell, string order, unit target returns unit
    local unit u = Make(0, 'hpea', -100)
    call UnitAddAbility(u, spell)
    call CastAt(u, order, target)
    call SetUnitY(u, row + 100)
    return u
endfunction

function Use takes integer what, unit target returns unit
    local unit u = Make(0, 'hpea', -100)
    call UnitAddAbility(u, 'AInv')
    call UnitAddItemById(u, what)
    if target == null then
        call TestAssert(UnitUseItem(u, UnitItemInSlot(u, 0)), "used")
    else
        call TestAssert(UnitUseItemTarget(u, UnitItemInSlot(u, 0), target), "used on it")
    endif
    call Settle(u)
    return u
endfunction

function test_boons takes nothing returns nothing
    local unit u = On('Ainf', "innerfire", 0, 'hfoo')
    call Near(BlzGetUnitArmor(u), 5, "inner fire's armour")
    call Near(Blow(u, Foe(300)), 110, "and damage")
    set u = On('Ablo', "bloodlust", 0, 'hfoo')
    call Near(GetUnitMoveSpeed(u), 337.5, "bloodlust")
    call TestAssertInt(TestEffectCount(u, "Bloodlust"), 2, "on both hands")
    call Near(GetUnitMoveSpeed(Self('Afzy', "frenzy")), 237.5, "frenzy")
    set u = Self('Absk', "berserk")
    call Near(GetUnitMoveSpeed(u), 228, "berserk's speed")
    call Near(Zap(u, 100), 150, "and its price")
    set u = On('Auhf', "unholyfrenzy", 0, 'hfoo')
    call TestWait(46)
    call Near(Taken(u), 180, "unholy frenzy drains 4 for 45 s")
    set u = On('Arej', "rejuvination", 0, 'hfoo')
    call SetWidgetLife(u, 1000)
    call TestWait(6)
    call TestAssertReal(GetWidgetLife(u), 1201.5, 1, "rejuvenation gives 400 in 12 s")
endfunction

function test_roars_and_frost_armour takes nothing returns nothing
    local unit u = Caster('ANht')
    local unit foe = Foe(100)
    call IssueImmediateOrder(u, "howlofterror")
    call Settle(u)
    call Near(Blow(foe, Paused(0, 'hfoo', 200)), 70, "howl of terror")
    set u = Self('Aroa', "roar")
    call Near(Blow(u, Foe(100)), 125, "roar")
    set u = Self('ANbr', "battleroar")
    call Near(Blow(u, Foe(100)), 110, "battle roar")
    call Near(BlzGetUnitArmor(On('AUfa', "frostarmor", 0, 'hfoo')), 3, "frost armour")
    set u = On('AUfu', "frostarmor", 0, 'hfoo')
    set foe = Paused(1, 'hkni', 300)
    call Strike(foe, u)
    call Near(GetUnitMoveSpeed(foe), 175, "chills an attacker")
endfunction

function Misses takes unit u returns real
    local unit target = Paused(0, 'hfoo', GetUnitX(u) + 200)
    local unit control = Make(1, 'hrif', 2000)
    local unit sure = Paused(0, 'hfoo', 2200)
    call PauseUnit(u, false)
    call BlzSetUnitBaseDamage(u, 9, 0)
    call BlzSetUnitBaseDamage(control, 9, 0)
    call BlzSetUnitAttackCooldown(u, 0.1, 0)
    call BlzSetUnitAttackCooldown(control, 0.1, 0)
    call IssueTargetOrder(u, "attack", target)
    call IssueTargetOrder(control, "attack", sure)
    call TestWait(10)
    return 1 - Taken(target) / Taken(sure)
endfunction

function test_curses takes nothing returns nothing
    local unit u = On('Aslo', "slow", 1, 'hkni')
    call Near(GetUnitMoveSpeed(u), 150, "slow, down to the least speed")
    set u = On('Acri', "cripple", 1, 'hfoo')
    call Near(Blow(u, Paused(0, 'hfoo', 300)), 50, "cripple")
    call TestAssertReal(Misses(On('Acrs', "curse", 1, 'hrif')), 0.33, 0.18, "curse")
    set u = On('ANdh', "drunkenhaze", 1, 'hrif')
    call Near(GetUnitMoveSpeed(u), 229.5, "drunken haze")
    call TestAssertReal(Misses(u), 0.45, 0.18, "makes it miss")
    set u = On('ANmr', "mindrot", 1, 'hfoo')
    call SetUnitState(u, UNIT_STATE_MANA, 100)
    call TestWait(2)
    call TestAssertReal(Mana(u), 90, 0.2, "mind rot")
    set u = On('ANab', "acidbomb", 1, 'hfoo')
    call Near(BlzGetUnitArmor(u), -3, "acid bomb")
    call TestWait(16)
    call Near(Taken(u), 75, "5 for 15 s")
    set u = On('ANso', "soulburn", 1, 'hfoo')
    call UnitAddAbility(u, 'Absk')
    call TestAssert(not IssueImmediateOrder(u, "berserk"), "soul burn silences")
    call TestWait(15)
    call TestAssertReal(Taken(u), 100, 0.1, "and burns 100")
endfunction

function test_silence_banish_and_sight takes nothing returns nothing
    local unit u = Caster('ANsi')
    local unit foe = Make(1, 'hpea', 400)
    call UnitAddAbility(foe, 'Absk')
    call IssuePointOrder(u, "silence", 400, row)
    call Settle(u)
    call TestAssert(not IssueImmediateOrder(foe, "berserk"), "silenced")
    set foe = On('AHbn', "banish", 1, 'hkni')
    call Near(Zap(foe, 100), 166, "the banished take more from spells")
    call TestAssert(not IssueTargetOrder(Make(0, 'hfoo', 400), "attack", foe), "and nothing from swords")
    set u = On('Afae', "faeriefire", 1, 'hfoo')
    call Near(BlzGetUnitArmor(u), -4, "faerie fire")
    call NextRow()
    set foe = Foe(200)
    call Use('wshs', foe)
    call FogEnable(true)
    call FogMaskEnable(true)
    call SetUnitX(u, 5000)
    call SetUnitX(foe, -5000)
    call TestWait(1)
    call TestAssert(IsUnitVisible(u, Player(0)), "faerie fire shows it")
    call TestAssert(IsUnitVisible(foe, Player(0)), "so does shadow sight")
    call UnitRemoveBuffs(foe, false, true)
    call TestWait(1)
    call TestAssert(not IsUnitVisible(foe, Player(0)), "until it ends")
endfunction

function test_disables takes nothing returns nothing
    local unit u = On('AEer', "entanglingroots", 1, 'hfoo')
    call TestAssert(IsUnitType(u, UNIT_TYPE_SNARED), "entangled")
    call TestWait(10)
    call Near(Taken(u), 135, "nine times 15, as in spec 41")
    set u = On('Aens', "ensnare", 1, 'hfoo')
    call TestAssert(Has(u, 'Beng') and IsUnitType(u, UNIT_TYPE_SNARED), "ensnared")
    call TestWait(12)
    call TestAssert(not Has(u, 'Beng'), "for 12 s")
    set u = On('Aweb', "web", 1, 'hgry')
    call TestWait(0.6)
    call Near(GetUnitFlyHeight(u), 0, "webbed down")
    call Near(Blow(Make(0, 'hfoo', 300), u), 100, "where swords reach it")
    call NextRow()
    set u = Paused(1, 'hgry', 200)
    call Use('silk', u)
    call TestWait(0.5)
    call TestAssert(IsUnitType(u, UNIT_TYPE_GROUND), "spider silk")
    set u = On('AUsl', "sleep", 1, 'hfoo')
    call Near(Zap(u, 10), 0, "nothing wakes it for 2 s")
    call TestWait(18)
    call TestAssert(IsUnitType(u, UNIT_TYPE_SLEEPING), "asleep")
    call TestWait(2)
    call TestAssert(not Has(u, 'BUsl'), "for 20 s")
    set u = On('Acyc', "cyclone", 1, 'hfoo')
    call TestAssert(GetUnitFlyHeight(u) > 0 and Zap(u, 10) == 0, "a cyclone lifts it out of reach")
    call TestAssertInt(TestEffectCount(null, "Cyclone"), 1, "the funnel")
    call Near(GetUnitMoveSpeed(On('AOhx', "hex", 1, 'hfoo')), 100, "hex")
    set u = On('Aply', "polymorph", 1, 'hfoo')
    call TestAssert(IsUnitType(u, UNIT_TYPE_POLYMORPHED) and not IssueTargetOrder(u, "attack", Make(0, 'hpea', 400)), "a sheep")
    set u = Caster('Aply')
    call TestAssert(not IssueTargetOrder(u, "polymorph", Paused(PLAYER_NEUTRAL_AGGRESSIVE, 'nogl', 200)), "not an ogre lord")
endfunction

function test_stealth takes nothing returns nothing
    local unit u = On('Aivs', "invisibility", 0, 'hfoo')
    local unit foe = Foe(300)
    call TestAssert(IsUnitInvisible(u, Player(1)), "invisibility")
    call Strike(u, foe)
    call TestAssert(not Has(u, 'Binv'), "an attack ends it")
    call NextRow()
    call TestAssert(IsUnitInvisible(Use('pinv', null), Player(1)), "the potion")
    set u = Self('AOwk', "windwalk")
    call TestAssert(not IsUnitInvisible(u, Player(1)), "wind walk fades")
    call TestWait(0.6)
    call TestAssert(IsUnitInvisible(u, Player(1)), "in 0.6 s")
    call Near(GetUnitMoveSpeed(u), 209, "faster")
    call Near(Blow(u, Foe(100)), 140, "the backstab")
    set u = Caster('Apsh')
    call IssueImmediateOrder(u, "phaseshift")
    call TestWait(1.3)
    call Near(Zap(u, 10), 0, "phase shift")
    call TestWait(0.3)
    call Near(Zap(u, 10), 10, "for 1.5 s")
endfunction

function test_shields takes nothing returns nothing
    local unit u = Self('AHds', "divineshield")
    local unit other = null
    call TestWait(14.8)
    call Near(Zap(u, 10), 0, "divine shield")
    call TestWait(0.3)
    call Near(Zap(u, 10), 10, "for 15 s, as in spec 45")
    set u = Self('AHav', "avatar")
    call TestAssertReal(GetWidgetLife(u), 10500, 0.1, "avatar's life")
    call TestAssert(Zap(u, 10) == 0 and BlzGetUnitArmor(u) == 5, "immunity and armour")
    call Near(Blow(u, Foe(100)), 120, "and damage")
    call Near(Zap(On('Aams', "antimagicshell", 0, 'hfoo'), 1000), 0, "the old shell")
    call Near(Zap(On('Aam2', "antimagicshell", 0, 'hfoo'), 1000), 700, "the new one takes 300")
    call NextRow()
    call TestAssert(IsUnitType(Use('pams', null), UNIT_TYPE_MAGIC_IMMUNE), "the potion")
    set u = Self('ANms', "manashieldon")
    call Near(Zap(u, 1000), 25, "mana shield takes what 975 mana pays for")
    call TestAssert(not Has(u, 'BNms'), "and ends")
    set u = Caster('AOvd')
    set other = Paused(0, 'hfoo', 300)
    call IssueImmediateOrder(u, "voodoo")
    call TestWait(2)
    call TestAssert(Zap(other, 10) == 0 and Zap(u, 10) == 10, "voodoo covers all but the dancer")
    call IssueImmediateOrder(u, "stop")
    call TestWait(0.4)
    call Near(Zap(other, 10), 10, "until it stops")
    set u = Caster('Aspl')
    set other = Paused(0, 'hfoo', 300)
    call CastAt(u, "spiritlink", other)
    call Near(Zap(other, 100), 75, "spirit link")
    call Near(Taken(u), 25, "shares half between the two")
endfunction

function Singed takes unit u returns real
    local unit foe = Foe(100)
    call PauseUnit(u, true)
    call TestWait(3.6)
    return Taken(foe)
endfunction

function test_flames takes nothing returns nothing
    local unit u = Self('AEim', "immolation")
    call Near(Singed(u), 30, "immolation")
    call Near(Mana(u), 954, "25, then 7 a second")
    call Near(Singed(With('hpea', 'AIcf')), 30, "cloak of flames")
    call Near(Singed(With('hpea', 'ANpi')), 30, "an infernal's")
    call Near(Singed(With('hpea', 'Apig')), 30, "a fire spirit's")
    set u = On('Alsh', "lightningshield", 1, 'hfoo')
    call TestAssertReal(Singed(u), 75, 5, "lightning shield")
    call Near(Taken(u), 0, "spares its bearer")
endfunction

// A slowed enemy summon.
function Marked takes nothing returns unit
    local unit u = On('Aslo', "slow", 1, 'hfoo')
    call UnitAddType(u, UNIT_TYPE_SUMMONED)
    return u
endfunction

function Dispelled takes integer spell, string order returns real
    local unit u = Marked()
    call Also(spell, order, u)
    call TestAssert(not Has(u, 'Bslo'), order)
    return Taken(u)
endfunction

function test_dispels takes nothing returns nothing
    local unit u = null
    local unit other = null
    call Near(Dispelled('Adis', "dispel"), 200, "dispel magic")
    call Near(Dispelled('Adch', "disenchant"), 300, "disenchant")
    call Near(Dispelled('Aprg', "purge"), 400, "purge")
    call Near(Dispelled('Advm', "devourmagic"), 180, "devour magic")
    set u = Marked()
    call Use('wneg', u)
    call TestAssert(not Has(u, 'Bslo') and Taken(u) == 200, "wand of negation")
    call Near(Dispelled('Aadm', "autodispel"), 300, "abolish magic")
    set u = On('Ainf', "innerfire", 0, 'hfoo')
    set other = Foe(400)
    call UnitAddAbility(other, 'Afzy')
    call PauseUnit(other, false)
    call IssueImmediateOrder(other, "frenzy")
    call Settle(other)
    call PauseUnit(other, true)
    call Use('wneu', u)
    call TestWait(1.5)
    call TestAssert(not Has(u, 'Binf') and not Has(other, 'Bfzy'), "the chain goes on")
endfunction

function test_purge_devour_and_steal takes nothing returns nothing
    local unit u = On('Apg2', "purge", 1, 'hkni')
    local unit other = null
    call TestAssert(IsUnitType(u, UNIT_TYPE_SNARED), "purge holds it for 3 s")
    call TestWait(10)
    call Near(GetUnitMoveSpeed(u), 210, "three fifths of its speed are back")
    set u = On('Aslo', "slow", 1, 'hfoo')
    set other = Make(0, 'hpea', -100)
    call UnitAddAbility(other, 'Advm')
    call SetUnitState(other, UNIT_STATE_MANA, 0)
    call CastAt(other, "devourmagic", u)
    call Near(Mana(other), 75, "devouring feeds")
    set u = On('Ainf', "innerfire", 0, 'hfoo')
    call SetUnitOwner(u, Player(1), false)
    set other = Also('Asps', "spellsteal", u)
    call TestAssert(not Has(u, 'Binf') and Has(other, 'Binf'), "spell steal")
endfunction
