// run: --map tests/maps/ai-captains
// The computer's hall is in the west. A gated yard lies in the north-east, and an island in the south-east.
globals
    group soldiers = CreateGroup()
    unit hall = null
endglobals

function AskOf takes integer slot, integer command, integer data returns integer
    call SetPlayerState(Player(3), PLAYER_STATE_RESOURCE_LUMBER, 999)
    call CommandAI(Player(slot), command, data)
    call TestWait(0.15)
    call TestAssert(GetPlayerState(Player(3), PLAYER_STATE_RESOURCE_LUMBER) != 999, "the script answers")
    return GetPlayerState(Player(3), PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function Ask takes integer command, integer data returns integer
    return AskOf(1, command, data)
endfunction

function Is takes integer command returns boolean
    return Ask(command, 1) == 1
endfunction

function AskAt takes integer command, integer data, integer x, integer y returns integer
    call Ask('setx', x)
    call Ask('sety', y)
    return Ask(command, data)
endfunction

function Await takes integer command, integer data, real seconds, string what returns nothing
    loop
        exitwhen Ask(command, data) == 1
        set seconds = seconds - 0.15
        call TestAssert(seconds > 0, what)
        exitwhen seconds <= 0
    endloop
endfunction

function Tagged takes integer slot, integer id, real x, real y, integer tag returns unit
    local unit made = CreateUnit(Player(slot), id, x, y, 270)
    call SetUnitUserData(made, tag)
    return made
endfunction

function Enemy takes integer id, real x, real y returns unit
    return Tagged(0, id, x, y, 0)
endfunction

function Own takes integer id returns unit
    local unit made = Tagged(1, id, -1900, 0, 0)
    call GroupAddUnit(soldiers, made)
    return made
endfunction

function Start takes nothing returns nothing
    set hall = Tagged(1, 'khal', -2560, 0, 0)
    call StartCampaignAI(Player(1), "puppet.ai")
endfunction

// Returns the last of them.
function Enlist takes integer count, integer id returns unit
    local unit last = null
    local integer i = 0
    loop
        exitwhen i == count
        set last = Own(id)
        set i = i + 1
    endloop
    call TestAssertInt(AskAt('adda', id, count, 0), 1, "enlisted")
    return last
endfunction

function Lives takes unit which returns boolean
    return GetWidgetLife(which) > 0.405
endfunction

function IsNear takes unit which, real x, real y returns boolean
    return IsUnitInRangeXY(which, x, y, 500)
endfunction

function KillEnum takes nothing returns nothing
    call KillUnit(GetEnumUnit())
endfunction

function test_a_group_forms_to_its_quotas takes nothing returns nothing
    call Start()
    call Own('kswd')
    call TestAssert(Is('none') and Is('home'), "empty at first")
    call TestAssertInt(AskAt('adda', 'kswd', 2, 0), 0, "one short")
    call TestAssert(not Is('full') and not Is('none'), "half full")
    call TestAssertInt(Ask('raze', 1), 0, "a wave that must be full waits")
    call Own('kswd')
    call Own('kswd')
    call TestReload()
    call TestAssert(Ask('adda', 'kswd') == 1 and Is('full'), "full")
    call TestAssertInt(Ask('size', 0), 2, "and no more")
    call Ask('init', 0)
    call AskAt('adda', 'kswd', 1, 0)
    call TestWait(3)
    call TestAssertInt(Ask('size', 0), 1, "the surplus leaves")
    call TestAssertInt(Ask('adda', 'nope'), 0, "an unknown type")
endfunction

function test_readiness_and_dismissals takes nothing returns nothing
    local unit hurt
    call Start()
    call Ask('poli', 'rest')
    call TestAssertInt(Ask('life', 0), 0, "nobody")
    set hurt = Enlist(2, 'kswd')
    call SetWidgetLife(hurt, 80)
    call TestAssertInt(Ask('life', 0), 60, "life")
    call TestAssertInt(Ask('redy', 0), 70, "readiness")
    call SetUnitState(Enlist(1, 'Kcpt'), UNIT_STATE_MANA, 0)
    call TestAssertInt(Ask('mana', 0), 0, "mana")
    call Enlist(1, 'kcat')
    call Ask('sieg', 0)
    call TestAssertInt(Ask('size', 0), 3, "without siege")
    call Ask('hurt', 0)
    call AskAt('adda', 'kswd', 2, 0)
    call TestAssertInt(Ask('size', 0), 2, "the injured rests")
    call SetWidgetLife(hurt, 400)
    call TestWait(3)
    call TestAssertInt(Ask('adda', 'kswd'), 1, "and comes back healed")
endfunction

function test_it_marches_and_goes_home takes nothing returns nothing
    local unit fast
    local unit slow
    call Start()
    set fast = Enlist(1, 'krid')
    set slow = Enlist(1, 'kcat')
    call AskAt('move', 0, 2000, 0)
    call TestAssert(not Is('home') and not Is('goal'), "under way")
    call TestWait(12)
    call TestAssert(GetUnitX(slow) > 0 and IsUnitInRange(fast, slow, 500), "together")
    call TestReload()
    call Await('goal', 0, 20, "it arrives")
    call AskAt('seth', 1, 0, -1500)
    call Ask('goho', 0)
    call Await('home', 0, 20, "it gets home")
    call TestWait(5)
    call TestAssert(IsNear(slow, 0, -1500), "to the new home")
    call Ask('rset', 0)
    call TestWait(20)
    call TestAssert(IsNear(slow, -1900, 0), "and back to the town")
endfunction

function test_a_wave_stages_and_razes_everything takes nothing returns nothing
    local unit first = Enemy('kfrm', 1000, 0)
    local unit second = Enemy('kfrm', -500, 1700)
    local unit worker = Enemy('kwrk', 2800, 300)
    local unit soldier
    call Start()
    set soldier = Enlist(6, 'kswd')
    call PauseUnit(worker, true)
    call AskAt('stag', 0, -1000, -1700)
    call TestAssertInt(Ask('raze', 1), 1, "sent")
    call TestWait(6)
    call TestAssert(GetUnitY(soldier) < -900, "by the stage point")
    call Await('busy', 1, 30, "it fights")
    call TestReload()
    call TestWait(120)
    call TestAssert(not Lives(first) and not Lives(second) and not Lives(worker), "nothing is left")
    call TestAssert(not Is('busy'), "the fight is over")
    call ForGroup(soldiers, function KillEnum)
    call TestWait(1)
    call TestAssert(Is('none') and Is('home'), "ready for the next wave")
endfunction

function test_a_hunt_takes_units_first takes nothing returns nothing
    local unit farm = Enemy('kfrm', -1500, 1600)
    local unit bowman = Enemy('karc', 1500, -300)
    call Start()
    call Enlist(4, 'kswd')
    call Ask('hunt', 0)
    call TestWait(25)
    call TestAssert(not Lives(bowman) and GetWidgetLife(farm) == 450, "the bowman, and not yet the farm")
endfunction

function test_it_breaks_a_gate takes nothing returns nothing
    local unit farm = Enemy('kfrm', 1100, 1700)
    call Start()
    call Enlist(6, 'kswd')
    call Ask('raze', 0)
    call TestWait(22)
    call TestReload()
    call TestWait(60)
    call TestAssert(not Lives(farm), "the farm behind it")
endfunction

function test_it_ferries_to_an_island takes nothing returns nothing
    local unit farm = Enemy('kfrm', 2600, -1700)
    local unit last
    call Start()
    set last = Enlist(3, 'kswd')
    call Own('blmp')
    call Ask('raze', 0)
    call TestWait(30)
    call TestReload()
    call TestWait(150)
    call TestAssert(not Lives(farm), "razed")
    call TestAssert(GetUnitY(last) < -1280 and GetUnitX(last) > 1792, "all crossed, in two trips")
endfunction

function test_a_wave_is_loaded_on_request takes nothing returns nothing
    local unit soldier
    call Start()
    set soldier = Enlist(2, 'kswd')
    call Own('blmp')
    call AskAt('load', 0, 1000, 0)
    call Ask('move', 0)
    call TestWait(4)
    call TestAssert(IsUnitLoaded(soldier), "aboard")
    call Await('goal', 0, 30, "it lands")
endfunction

function test_it_gives_up_on_what_it_cannot_reach takes nothing returns nothing
    call Start()
    call Enlist(2, 'kswd')
    call AskAt('move', 0, 2600, -1700)
    call Await('back', 0, 120, "it turns back")
    call Await('home', 0, 40, "and gets home")
endfunction

function test_it_clears_a_sleeping_camp takes nothing returns nothing
    local unit wolf = Tagged(PLAYER_NEUTRAL_AGGRESSIVE, 'wwlf', 0, -1200, 1)
    local unit mate = Tagged(PLAYER_NEUTRAL_AGGRESSIVE, 'wwlf', 100, -1200, 1)
    local unit brute = Tagged(PLAYER_NEUTRAL_AGGRESSIVE, 'wogr', 0, 1500, 2)
    local unit hawk = Tagged(PLAYER_NEUTRAL_AGGRESSIVE, 'khwk', 100, 1500, 2)
    call Tagged(PLAYER_NEUTRAL_AGGRESSIVE, 'wwlf', 2600, -1700, 3)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call Start()
    call Enlist(5, 'kswd')
    call TestWait(4)
    call TestAssert(Is('crps') and UnitIsSleeping(wolf), "asleep")
    call TestAssertInt(AskAt('camp', 0, 5, 99), 0, "no flyers")
    call TestAssertInt(Ask('camp', 1), 2, "flyers allowed")
    call TestAssertInt(AskAt('camp', 0, 0, 2), 0, "none out of reach")
    call TestAssertInt(AskAt('camp', 0, 4, 4), 1, "by levels")
    call Ask('kill', 0)
    call Await('busy', 1, 20, "it attacks")
    call Await('home', 0, 60, "and comes home")
    call TestAssert(not Lives(wolf) and not Lives(mate) and Lives(brute), "the whole camp, and no other")
endfunction

function test_a_group_flees_by_policy takes nothing returns nothing
    local unit soldier
    call Tagged(0, 'khal', 2000, 0, 1)
    call Enemy('wogr', 1500, 100)
    call Enemy('wogr', 1500, 0)
    call Enemy('wogr', 1500, -100)
    call Start()
    call Ask('poli', 'grup')
    set soldier = Enlist(2, 'krid')
    call Ask('base', 0)
    call Ask('kill', 0)
    call Await('back', 0, 30, "it retreats")
    call TestReload()
    call Await('home', 0, 30, "it gets home")
    call TestAssert(Lives(soldier) and not Is('back'), "alive")
endfunction

function test_the_wounded_flee_by_policy takes nothing returns nothing
    local unit soldier
    call Enemy('khal', 1000, 0)
    call Start()
    call Ask('poli', 'unit')
    set soldier = Enlist(3, 'kswd')
    call Ask('raze', 0)
    call Await('busy', 1, 30, "it fights")
    call SetWidgetLife(soldier, 40)
    call TestWait(15)
    call TestAssert(IsNear(soldier, -1900, 0), "home")
    call TestAssertInt(Ask('size', 0), 2, "the rest stay")
endfunction

function test_artillery_shells_buildings_by_policy takes nothing returns nothing
    local unit farm = Enemy('kfrm', -1200, 400)
    local unit brute = Enemy('wogr', -1200, -400)
    call PauseUnit(brute, true)
    call Start()
    call Ask('poli', 'shel')
    call Enlist(1, 'kcat')
    call TestWait(16)
    call TestAssert(GetWidgetLife(farm) < 300 and GetWidgetLife(brute) > 700, "the farm before the brute")
endfunction

function test_heroes_are_targeted_by_policy takes nothing returns nothing
    local unit brute = Enemy('wogr', -1700, 0)
    local unit hero = Enemy('Kcpt', -1500, 100)
    call PauseUnit(brute, true)
    call PauseUnit(hero, true)
    call Start()
    call Enlist(2, 'karc')
    call TestWait(6)
    call TestAssertReal(GetUnitState(hero, UNIT_STATE_MAX_LIFE), GetWidgetLife(hero), 0, "the nearer one at first")
    call Ask('poli', 'hero')
    call TestWait(8)
    call TestAssert(GetWidgetLife(hero) < GetUnitState(hero, UNIT_STATE_MAX_LIFE) - 20, "then the hero")
endfunction

function test_summons_and_transfers_follow_policy takes nothing returns nothing
    call Start()
    call Enlist(1, 'kswd')
    call UnitApplyTimedLife(Own('wwlf'), 'BTLF', 60)
    call TestWait(3)
    call TestAssert(Ask('size', 0) == 1 and Ask('addd', 'kswd') == 0, "neither at first")
    call Ask('poli', 'time')
    call TestWait(3)
    call TestAssertInt(Ask('size', 0), 2, "the summon joins")
    call Ask('poli', 'swap')
    call TestAssert(Ask('addd', 'kswd') == 1 and Ask('size', 0) == 1, "the swordsman changes captain")
endfunction

function test_a_standing_order_binds_newcomers takes nothing returns nothing
    local unit bowman = Enemy('karc', 1000, 0)
    local unit soldier
    call Start()
    call Ask('vsun', 0)
    set soldier = Enlist(3, 'kswd')
    call TestWait(25)
    call TestAssert(not Lives(bowman), "against a player")
    call AskAt('atxy', 0, 0, 1500)
    call Await('goal', 0, 20, "to a point")
    call Ask('tele', 0)
    call TestWait(20)
    call TestAssert(Is('home') and IsNear(soldier, -1900, 0), "until its targets are cleared")
endfunction

function test_defenders_answer_an_attack takes nothing returns nothing
    local unit farm
    local unit defender
    local unit raider
    call Start()
    set farm = Tagged(1, 'kfrm', -500, 1600, 0)
    set defender = Own('kswd')
    call Own('kswd')
    call TestAssertInt(AskAt('addd', 'kswd', 2, 0), 1, "two defenders")
    call TestAssert(not Is('alrm') and Ask('busy', 0) == 0, "peace")
    set raider = Enemy('kswd', -300, 1600)
    call Await('alrm', 0, 5, "the alarm")
    call TestReload()
    call Await('busy', 0, 15, "they fight")
    call TestWait(45)
    call TestAssert(not Lives(raider) and Lives(farm) and not Is('alrm'), "saved")
    call TestAssert(IsNear(defender, -1900, 0), "home again")
endfunction

function test_a_melee_army_is_called_back takes nothing returns nothing
    local unit raider
    call Start()
    call Ask('poli', 'mele')
    call Enlist(4, 'kswd')
    call AskAt('move', 0, 1500, 0)
    call Await('goal', 0, 20, "away")
    set raider = Enemy('kswd', -2560, 400)
    call TestWait(30)
    call TestAssert(not Lives(raider), "it came back")
    call Await('goal', 0, 30, "and went on")
endfunction

function test_a_melee_army_finishes_a_weak_enemy_unasked takes nothing returns nothing
    local unit farm = Enemy('kfrm', 1500, 0)
    call Start()
    call Own('kswd')
    call Own('kswd')
    call Ask('poli', 'mele')
    call Ask('poli', 'mega')
    call Ask('init', 0)
    call TestWait(170)
    call TestAssertReal(GetWidgetLife(farm), 450, 0, "the script has its chance")
    call TestReload()
    call TestWait(100)
    call TestAssert(not Lives(farm), "razed")
endfunction

function test_an_ally_is_defended_by_policy takes nothing returns nothing
    local unit raider = Enemy('kswd', 1000, -300)
    call Tagged(2, 'khal', 1000, 0, 0)
    call Start()
    call Own('kswd')
    call Own('kswd')
    call AskAt('addd', 'kswd', 2, 0)
    call TestWait(30)
    call TestAssertReal(GetWidgetLife(raider), 400, 0, "not without it")
    call Ask('poli', 'ally')
    call TestWait(40)
    call TestAssert(not Lives(raider), "with it")
endfunction

function GuardAt takes real x, real y returns unit
    local group near = CreateGroup()
    local unit guard
    call GroupEnumUnitsInRange(near, x, y, 100, null)
    loop
        set guard = FirstOfGroup(near)
        exitwhen guard == null or Lives(guard)
        call GroupRemoveUnit(near, guard)
    endloop
    return guard
endfunction

function KeepPosts takes integer seconds returns nothing
    loop
        exitwhen seconds <= 0
        call Ask('fill', 0)
        call TestWait(2)
        set seconds = seconds - 2
    endloop
endfunction

function test_guards_hold_their_posts_and_are_replaced takes nothing returns nothing
    local unit guard = Tagged(1, 'kswd', 0, 0, 0)
    local unit freed = Tagged(1, 'kswd', 0, 800, 0)
    call Tagged(1, 'kbar', -1500, -800, 0)
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call Start()
    call Ask('repl', 1)
    call RemoveGuardPosition(freed)
    call TestAssertInt(AskAt('adda', 'kswd', 1, 0), 0, "neither joins a wave")
    call TestAssertInt(Ask('igno', 'kswd'), 2, "and scripts are told so")
    call SetUnitPosition(guard, 600, 0)
    call SetUnitPosition(freed, 600, 800)
    call KeepPosts(6)
    call TestAssert(GuardAt(0, 0) == guard and GuardAt(600, 800) == freed, "only the guard returns")
    call KillUnit(guard)
    call KillUnit(freed)
    call KeepPosts(10)
    call TestReload()
    call KeepPosts(30)
    call TestAssert(GuardAt(0, 0) != null, "replaced")
    call KillUnit(GuardAt(0, 0))
    call KeepPosts(40)
    call TestAssertInt(GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD), 870, "once only")
    call AskAt('post', 'kswd', -1000, 500)
    call KeepPosts(40)
    call TestAssert(GuardAt(-1000, 500) != null, "a new post is filled")
endfunction

function test_raiders_attack_alone takes nothing returns nothing
    local unit first = Enemy('kwrk', 500, 0)
    local unit second = Enemy('kfrm', 2000, 0)
    local unit stays
    call PauseUnit(first, true)
    call Start()
    call Own('kswd')
    set stays = Own('kswd')
    call AskAt('raid', 'kswd', 1, 0)
    call TestWait(5)
    call TestReload()
    call TestWait(70)
    call TestAssert(not Lives(first) and GetWidgetLife(second) < 450, "one after the other")
    call TestAssert(IsNear(stays, -1900, 0), "only as many as were sent")
endfunction

function test_it_finds_the_enemys_towns takes nothing returns nothing
    local unit main_hall
    call Start()
    call TestAssert(Ask('base', 0) == 0 and Ask('powr', 0) == 0 and not Is('crps'), "an empty map")
    set main_hall = Tagged(0, 'khal', 2560, 0, 1)
    call TestAssert(Ask('expa', 0) == 0 and Ask('base', 0) == 1 and not Is('towr'), "one open town")
    call Tagged(0, 'ktwr', 2000, 300, 3)
    call TestAssert(Is('towr') and not Is('invi'), "towered")
    call Tagged(0, 'khal', 0, 1536, 2)
    call TestAssert(Ask('expa', 0) == 2 and Ask('base', 0) == 1 and Ask('bldg', 0) == 2, "two towns")
    call StartCampaignAI(Player(2), "puppet.ai")
    call Ask('tell', 0)
    call TestAssertInt(AskOf(2, 'told', 0), 2, "the ally is told")
    call Enemy('kswd', 2000, 0)
    call TestAssertInt(Ask('powr', 0), 2, "its levels")
    call Ask('poli', 'mega')
    call Enlist(2, 'kswd')
    call TestAssertInt(Ask('mega', 0), 0, "too few for an all-out attack")
    call Enlist(12, 'krid')
    call TestAssertInt(Ask('mega', 0), 1, "enough")
    call UnitAddAbility(main_hall, 'Apiv')
    call TestWait(3)
    call TestAssert(Is('invi'), "invisible")
endfunction

function test_heroes_fetch_buy_and_use_items takes nothing returns nothing
    local item ring = CreateItem('irng', -1500, 300)
    local unit hero
    call Start()
    set hero = Own('Kcpt')
    call Tagged(1, 'shop', -1900, -900, 0)
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call TestWait(5)
    call TestAssert(UnitItemInSlot(hero, 0) == null, "not without the policies")
    call Ask('poli', 'take')
    call TestWait(5)
    call TestAssert(UnitHasItem(hero, ring), "fetched")
    call Ask('poli', 'shop')
    call TestWait(2)
    call TestReload()
    call TestWait(15)
    call TestAssertInt(GetItemTypeId(UnitItemInSlot(hero, 1)), 'ipot', "bought")
    call TestAssertInt(GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD), 880, "one")
    call SetWidgetLife(hero, 50)
    call TestWait(1.5)
    call TestAssert(GetWidgetLife(hero) > 240, "drunk when hurt")
endfunction
