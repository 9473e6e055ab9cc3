// The stock summons, wards and illusions. Places and times follow openwar3's specs 40 and 44.

// An unarmed hero with mana to spare, at the origin and facing east.
function Caster takes integer spell returns unit
    local unit hero = CreateUnit(Player(0), 'Hamg', 0, 0, 0)
    call FogEnable(false)
    call FogMaskEnable(false)
    call UnitRemoveAbility(hero, 'Aatk')
    call UnitAddAbility(hero, spell)
    call BlzSetUnitMaxMana(hero, 2000)
    call SetUnitState(hero, UNIT_STATE_MANA, 2000)
    return hero
endfunction

// It neither fights nor runs.
function Still takes integer owner, integer kind, real x returns unit
    local unit made = CreateUnit(Player(owner), kind, x, 0, 0)
    call UnitRemoveAbility(made, 'Aatk')
    call UnitRemoveAbility(made, 'Amov')
    return made
endfunction

function Count takes integer kind returns integer
    return CountLivingPlayerUnitsOfTypeId(kind, Player(0))
endfunction

function Newest takes integer kind returns unit
    return FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), kind))
endfunction

function IsDead takes unit which returns boolean
    return GetUnitTypeId(which) == 0 or IsUnitType(which, UNIT_TYPE_DEAD)
endfunction

function Calls takes integer spell, string order, integer kind, integer count, integer buffId returns nothing
    local unit hero = Caster(spell)
    call TestAssert(IssueImmediateOrder(hero, order), order)
    call TestWait(0.4)
    call TestAssertInt(Count(kind), count, order)
    call TestAssert(buffId == 0 or GetUnitAbilityLevel(Newest(kind), buffId) == 1, order + "'s buff")
    call RemoveUnit(hero)
endfunction

function test_plain_summons takes nothing returns nothing
    call Calls('AEst', "scout", 'nowl', 1, 'BEst')
    call Calls('AEsv', "spiritofvengeance", 'espv', 1, 'BEsv')
    call Calls('AHpx', "summonphoenix", 'hphx', 1, 0)
    call Calls('ANsg', "summongrizzly", 'ngz1', 1, 'BNsg')
    call Calls('ANsq', "summonquillbeast", 'nqb1', 1, 'BNsq')
    call Calls('ANsw', "summonwareagle", 'nwe1', 1, 'BNsw')
    call Calls('ANwm', "wateryminion", 'ncfs', 2, 'BNwm')
    call Calls('AOsf', "spiritwolf", 'osw1', 2, 'BOsf')
    call Calls('ANlm', "lavamonster", 'nlv1', 1, 'BNlm')
endfunction

function test_water_elemental takes nothing returns nothing
    local unit mage = Caster('AHwe')
    call SetUnitAbilityLevel(mage, 'AHwe', 3)
    call IssueImmediateOrder(mage, "waterelemental")
    call TestWait(0.325)
    call TestAssertReal(GetUnitX(Newest('hwt3')), 200, 0.5, "200 ahead")
    call TestWait(59.9)
    call TestAssertInt(Count('hwt3'), 1, "just before a minute")
    call TestWait(0.2)
    call TestAssertInt(Count('hwt3'), 0, "just after")
endfunction

function Uses takes integer kind, integer made, integer count returns nothing
    local unit hero = Caster(0)
    call TestAssert(UnitUseItem(hero, UnitAddItemById(hero, kind)), GetObjectName(kind))
    call TestAssertInt(Count(made), count, GetObjectName(kind))
endfunction

function test_items_that_summon takes nothing returns nothing
    local unit hero = Caster(0)
    local unit critter = null
    call UnitUseItem(hero, UnitAddItemById(hero, 'mcri'))
    set critter = FirstOfGroup(GetUnitsOfPlayerAll(Player(0)))
    call TestAssert(GetUnitAbilityLevel(critter, 'Bmec') == 1 and GetUnitLevel(critter) <= 1, "a critter")
    call Uses('fgsk', 'nsce', 4)
    call TestAssertInt(Count('nsca'), 4, "and archers")
    call Uses('axas', 'otbk', 2)
endfunction

function test_force_of_nature takes nothing returns nothing
    local unit keeper = Caster('AEfn')
    local destructable far = CreateDestructable('LTlt', 640, 128, 0, 1, 0)
    call TestAssert(not IssuePointOrder(keeper, "forceofnature", -500, 0), "no trees")
    call CreateDestructable('LTlt', 512, 0, 0, 1, 0)
    call CreateDestructable('LTlt', 512, 128, 0, 1, 0)
    call IssuePointOrder(keeper, "forceofnature", 512, 64)
    call TestWait(1)
    call TestAssert(Count('efon') == 2 and GetDestructableLife(far) > 0, "the two nearest")
endfunction

function Plants takes integer spell, string order, integer kind returns unit
    local unit hero = Caster(spell)
    call SetPlayerTechResearched(Player(0), 'Rowd', 2)
    call TestAssert(IssuePointOrder(hero, order, 400, 0), order)
    call TestWait(0.5)
    call TestAssertInt(Count(kind), 1, order)
    call RemoveUnit(hero)
    return Newest(kind)
endfunction

function test_wards takes nothing returns nothing
    call TestAssertReal(GetUnitX(Plants('AOsw', "ward", 'osp1')), 400, 1, "a serpent")
    call TestAssert(not IsUnitInvisible(Plants('Ahwd', "healingward", 'ohwd'), Player(1)), "a healing ward")
    call TestAssert(IsUnitInvisible(Plants('Aeye', "evileye", 'oeye'), Player(1)), "a sentry")
    call TestWait(41)
    call TestAssertInt(Count('osp1') + Count('ohwd') + 10 * Count('oeye'), 10, "only the sentry is left")
endfunction

function test_stasis_trap takes nothing returns nothing
    local unit trap = Plants('Asta', "stasistrap", 'otot')
    local unit foe = Still(1, 'hfoo', 600)
    call TestWait(9)
    call TestAssert(not IsDead(trap), "not armed yet")
    call TestWait(1.2)
    call TestAssert(IsDead(trap) and GetUnitAbilityLevel(foe, 'Bsta') == 1, "sprung")
    call TestWait(5)
    call TestAssert(IsUnitType(foe, UNIT_TYPE_STUNNED), "still stunned")
endfunction

function test_land_mine takes nothing returns nothing
    local unit hero = Caster(0)
    local unit foe = null
    call UnitUseItemPoint(hero, UnitAddItemById(hero, 'gobm'), 100, 0)
    call TestWait(11)
    call TestAssert(IsUnitInvisible(Newest('nglm'), Player(1)), "hidden")
    set foe = Still(1, 'otau', 200)
    call TestWait(1)
    call TestAssertReal(GetUnitState(foe, UNIT_STATE_MAX_LIFE) - GetWidgetLife(foe), 700, 1, "the blast")
endfunction

function test_lure_and_tiny_building takes nothing returns nothing
    local unit hero = Caster(0)
    local unit creep = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'nogr', 1900, 0, 0)
    call UnitUseItemPoint(hero, UnitAddItemById(hero, 'lure'), 400, 0)
    call TestWait(1)
    call UnitUseItemPoint(hero, UnitAddItemById(hero, 'tfar'), -256, 0)
    call TestWait(4)
    call TestAssert(GetUnitX(creep) > 1800 and GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP) == 0, "not yet")
    call TestWait(3)
    call TestAssert(GetUnitX(creep) < 1500, "drawn in")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP), 6, "a farm in five seconds")
endfunction

function test_inferno takes nothing returns nothing
    local unit foe = Still(1, 'hkni', 600)
    local real life = GetWidgetLife(foe)
    call IssuePointOrder(Caster('AUin'), "dreadlordinferno", 500, 0)
    call TestWait(1.2)
    call TestAssertInt(Count('ninf'), 0, "still falling")
    call TestWait(0.2)
    call TestAssertReal(life - GetWidgetLife(foe), 50, 0.5, "the impact")
    call TestAssert(Count('ninf') == 1 and IsUnitType(foe, UNIT_TYPE_STUNNED), "landed")
    call IssuePointOrder(Caster('ANin'), "inferno", -700, 0)
    call TestWait(2)
    call TestAssertInt(Count('ninf'), 2, "the neutral one")
endfunction

function test_rain_of_chaos_and_dark_portal takes nothing returns nothing
    call IssuePointOrder(Caster('ANrc'), "rainofchaos", 900, 0)
    call IssuePointOrder(Caster('ANdp'), "darkportal", -600, 0)
    call TestWait(8)
    call TestAssertInt(Count('ninf'), 2, "infernals")
    call TestAssert(Count('nbal') + Count('nfel') >= 3 and Count('nbal') + Count('nfel') <= 5, "demons")
endfunction

function test_doom_and_parasite takes nothing returns nothing
    local unit doomed = Still(1, 'hfoo', 400)
    local unit host = Still(1, 'hfoo', 500)
    call IssueTargetOrder(Caster('ANdo'), "doom", doomed)
    call IssueTargetOrder(Caster('ANpa'), "parasite", host)
    call TestWait(3.6)
    call TestAssertReal(GetWidgetLife(doomed), 420 - 3 * 40, 2, "three seconds of doom")
    call TestAssert(GetWidgetLife(host) < 415, "gnawed")
    call KillUnit(host)
    call TestWait(9)
    call TestAssert(Count('nba2') == 1 and Count('ncfs') == 1, "a demon and a minion")
endfunction

function test_black_arrow_and_orb_of_darkness takes nothing returns nothing
    local unit ranger = CreateUnit(Player(0), 'Nbrn', 0, 0, 0)
    local unit foe = Still(1, 'hfoo', 400)
    call SelectHeroSkill(ranger, 'ANba')
    call SetWidgetLife(foe, 5)
    call IssueTargetOrder(ranger, "blackarrow", foe)
    call TestWait(2)
    call TestAssertInt(Count('ndr1'), 1, "the arrow")
    call RemoveUnit(ranger)
    call RemoveUnit(Newest('ndr1'))
    call UnitAddItemById(CreateUnit(Player(0), 'Hpal', 300, 0, 0), 'odef')
    call SetWidgetLife(Still(1, 'hfoo', 400), 5)
    call TestWait(3)
    call TestAssertInt(Count('ndr1'), 1, "the orb")
endfunction

function Leaves takes integer spell, integer kind, integer count returns nothing
    local unit parent = Still(0, 'hfoo', 0)
    call UnitAddAbility(parent, spell)
    call KillUnit(parent)
    call TestAssertInt(Count(kind), count, GetObjectName(spell))
endfunction

function test_young_crawl_out takes nothing returns nothing
    call Leaves('Asod', 'nsce', 1)
    call Leaves('Aspd', 'nspr', 2)
    call Leaves('Assp', 'nspd', 2)
endfunction

function test_factories takes nothing returns nothing
    call IssuePointOrder(Caster('ANsy'), "summonfactory", 400, 0)
    call TestWait(12)
    call TestAssert(Count('nfac') == 1 and Count('ncgb') == 2, "one each five seconds")
    call KillUnit(Newest('nfac'))
    call TestWait(13)
    call UnitAddAbility(Still(0, 'hhou', -1000), 'ANfy')
    call TestWait(6.5)
    call TestAssertInt(Count('ncgb'), 1, "the passive one")
endfunction

function test_locust_swarm takes nothing returns nothing
    local unit lord = Caster('AUls')
    local unit foe = Still(1, 'otau', 400)
    call SetWidgetLife(lord, 50)
    call IssueImmediateOrder(lord, "locustswarm")
    call TestWait(5)
    call TestAssertInt(Count('uloc'), 20, "the swarm")
    call TestWait(30)
    call TestAssert(GetWidgetLife(foe) < 800 and GetWidgetLife(lord) > 400, "life is carried over")
    call TestAssertInt(Count('uloc'), 0, "gone home")
endfunction

function test_spiderlings_cling_and_return takes nothing returns nothing
    local unit foe = Still(1, 'otau', 500)
    local unit fiend = CreateUnit(Player(0), 'ucry', 0, 0, 0)
    call IssueTargetOrder(fiend, "attackonce", foe)
    loop
        exitwhen GetUnitLifePercent(foe) < 100
        call TestWait(0.025)
    endloop
    call UnitRemoveAbility(fiend, 'Aatk')
    call TestAssertInt(TestEffectCount(foe, "CryptFiendMissileTarget"), 1, "it clings")
    call TestWait(1.1)
    call TestAssert(GetUnitAbilityLevel(foe, 'Bspa') == 0 and TestEffectCount(null, "CryptFiendMissile") == 1, "it returns")
endfunction

function test_storm_earth_and_fire takes nothing returns nothing
    local unit brewer = Caster('ANef')
    call IssueImmediateOrder(brewer, "elementalfury")
    call TestWait(44)
    call TestAssert(IsUnitHidden(brewer) and Count('npn1') + Count('npn2') + Count('npn3') == 3, "split")
    call UnitDamageTarget(Newest('npn1'), Still(1, 'hfoo', 600), 999, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call TestAssert(GetHeroXP(brewer) > 0, "their kills are his")
    call TestWait(2)
    call TestAssert(not IsUnitHidden(brewer) and not IsDead(brewer) and Count('npn1') == 0, "whole")
endfunction

function test_tornado takes nothing returns nothing
    local unit witch = Caster('ANto')
    local unit farm = Still(1, 'hbar', 1024)
    local unit foe = Still(1, 'hfoo', 600)
    local unit whirl = null
    call IssuePointOrder(witch, "tornado", 500, 0)
    call TestWait(0.4)
    set whirl = Newest('ntor')
    call IssueImmediateOrder(whirl, "holdposition")
    call TestWait(4.1)
    call TestAssertReal(GetUnitState(farm, UNIT_STATE_MAX_LIFE) - GetWidgetLife(farm), 4 * 7, 0.1, "the building")
    call TestAssertInt(GetUnitAbilityLevel(foe, 'Btsp'), 1, "tossed")
    call IssueImmediateOrder(whirl, "stop")
    call TestWait(5)
    call TestAssert(not IsUnitInRangeXY(whirl, 500, 0, 30), "it drifts")
    call IssueImmediateOrder(witch, "stop")
    call TestAssert(IsDead(whirl), "it ends with the channel")
endfunction

function IsTaken takes real x, real y returns boolean
    return FirstOfGroup(GetUnitsInRangeOfLocAll(1, Location(x, y))) != null
endfunction

function test_mirror_image takes nothing returns nothing
    local unit master = CreateUnit(Player(0), 'Obla', -90, 400, 0)
    call UnitAddAbility(master, 'AOmi')
    call SetUnitAbilityLevel(master, 'AOmi', 3)
    call IssueImmediateOrder(master, "mirrorimage")
    call TestWait(0.775)
    call TestAssert(IsUnitHidden(master), "out of sight")
    call TestWait(0.05)
    call TestAssertInt(Count('Obla'), 4, "three images")
    call TestAssert(IsTaken(-112, 464) and IsTaken(16, 336) and IsTaken(-112, 208) and IsTaken(-240, 336), "places")
    call TestWait(60)
    call TestAssertInt(Count('Obla'), 1, "a minute later")
endfunction

function test_wand_of_illusion takes nothing returns nothing
    local unit hero = Caster(0)
    local unit double = null
    call UnitUseItemTarget(hero, UnitAddItemById(hero, 'will'), Still(0, 'hfoo', 300))
    call TestWait(0.2)
    set double = Newest('hfoo')
    call UnitDamageTarget(hero, double, 50, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call TestAssert(IsUnitIllusion(double), "an illusion")
    call TestAssertReal(GetWidgetLife(double), 320, 0.1, "double damage")
endfunction
