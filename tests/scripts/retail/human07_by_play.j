// run: --map Maps/Campaign/Human07.w3m --difficulty normal
// run: --map Maps/Campaign/Human07.w3m --difficulty normal --seed 2
// run: --map Maps/Campaign/Human07.w3m --difficulty normal --seed 3
// A whole mission, won with nothing but a player's orders. A small bot looks at the game once a second and decides.
// It knows the lie of the land, as one who has played the map does, but aims only at what its units see.

globals
    constant integer MINERS = 5
    constant integer WORKERS = 13
    constant integer MARCH_FOOD = 70 // the army sets out at this size
    constant integer RETREAT_FOOD = 24 // and comes home at this one
    constant real HOME_X = 4608
    constant real HOME_Y = -2304
    constant real CAMP_X = 3900
    constant real CAMP_Y = -1500

    player me = Player(1)
    player green = Player(6)
    integer seconds = 0

    group buildings = CreateGroup()
    group workers = CreateGroup()
    group army = CreateGroup()
    group miners = CreateGroup()
    group busy = CreateGroup() // buildings with a job in hand
    group sites = CreateGroup()
    group scratch = CreateGroup()
    hashtable census = InitHashtable()
    integer armyFood = 0
    integer nextSite = 0
    unit mine = null
    rect woods = Rect(2500, -3500, 5600, -500)
    unit cutter = null
    real treeDistance = 0

    real array routeX
    real array routeY
    integer routeLength = 0
    integer leg = 0
    integer legSince = 0
    boolean mustering = false
    boolean marching = false
    real goalX = 0
    real goalY = 0

    integer trained = 0
    integer researched = 0
    integer raidersSlain = 0
endglobals

// Looking

function Alive takes unit u returns boolean
    return GetUnitTypeId(u) != 0 and not IsUnitType(u, UNIT_TYPE_DEAD)
endfunction

function Gold takes nothing returns integer
    return GetPlayerState(me, PLAYER_STATE_RESOURCE_GOLD)
endfunction

// Counts those on order too: a site that a worker is walking to, and a unit in training.
function Count takes integer kind returns integer
    return LoadInteger(census, 0, kind)
endfunction

function Tally takes integer kind returns nothing
    call SaveInteger(census, 0, kind, Count(kind) + 1)
endfunction

function Sort takes nothing returns boolean
    local unit u = GetFilterUnit()
    if not Alive(u) then
        return false
    endif
    call Tally(GetUnitTypeId(u))
    if IsUnitType(u, UNIT_TYPE_STRUCTURE) then
        call GroupAddUnit(buildings, u)
        if IsUnitInGroup(u, busy) then
            call Tally(LoadInteger(census, 1, GetHandleId(u)))
        endif
    elseif GetUnitTypeId(u) == 'hpea' then
        call GroupAddUnit(workers, u)
        call Tally(GetUnitCurrentOrder(u))
    else
        call GroupAddUnit(army, u)
        set armyFood = armyFood + GetUnitFoodUsed(u)
    endif
    return false
endfunction

function TakeCensus takes nothing returns nothing
    call FlushChildHashtable(census, 0)
    call GroupClear(buildings)
    call GroupClear(workers)
    call GroupClear(army)
    set armyFood = 0
    call GroupEnumUnitsOfPlayer(scratch, me, Filter(function Sort))
endfunction

// A JASS loop over a group empties it, so loops run over a copy.
function Each takes group g returns unit
    call GroupClear(scratch)
    call GroupAddGroup(g, scratch)
    return FirstOfGroup(scratch)
endfunction

function After takes unit u returns unit
    call GroupRemoveUnit(scratch, u)
    return FirstOfGroup(scratch)
endfunction

function IsFoeInSight takes nothing returns boolean
    local unit u = GetFilterUnit()
    return IsUnitEnemy(u, me) and Alive(u) and IsUnitVisible(u, me) and not IsUnitType(u, UNIT_TYPE_SLEEPING)
endfunction

function FoeNear takes real x, real y, real range returns unit
    call GroupEnumUnitsInRange(scratch, x, y, range, Filter(function IsFoeInSight))
    return FirstOfGroup(scratch)
endfunction

function AnyNear takes group g, real x, real y, real range returns boolean
    local unit u = Each(g)
    loop
        exitwhen u == null or IsUnitInRangeXY(u, x, y, range)
        set u = After(u)
    endloop
    return u != null
endfunction

function NoteEvent takes nothing returns nothing
    local eventid what = GetTriggerEventId()
    local unit u = GetTriggerUnit()
    if what == EVENT_PLAYER_UNIT_CONSTRUCT_START then
        call GroupAddUnit(sites, u)
    elseif what == EVENT_PLAYER_UNIT_DEATH then
        call GroupRemoveUnit(sites, u)
        call GroupRemoveUnit(miners, u)
        if GetOwningPlayer(u) == green and IsUnitInRangeXY(u, HOME_X, HOME_Y, 3000) then
            set raidersSlain = raidersSlain + 1
        endif
    else
        call GroupRemoveUnit(sites, u)
        call GroupRemoveUnit(busy, u)
        if what == EVENT_PLAYER_UNIT_TRAIN_FINISH then
            set trained = trained + 1
        elseif what == EVENT_PLAYER_UNIT_RESEARCH_FINISH then
            set researched = researched + 1
        endif
    endif
endfunction

function Watch takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, me, EVENT_PLAYER_UNIT_CONSTRUCT_START, null)
    call TriggerRegisterPlayerUnitEvent(t, me, EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, null)
    call TriggerRegisterPlayerUnitEvent(t, me, EVENT_PLAYER_UNIT_TRAIN_FINISH, null)
    call TriggerRegisterPlayerUnitEvent(t, me, EVENT_PLAYER_UNIT_RESEARCH_FINISH, null)
    call TriggerRegisterPlayerUnitEvent(t, me, EVENT_PLAYER_UNIT_UPGRADE_FINISH, null)
    call TriggerRegisterPlayerUnitEvent(t, me, EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerRegisterPlayerUnitEvent(t, green, EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(t, function NoteEvent)
endfunction

// The town

// A woodcutter if there is one, else a miner, for the farm that lets woodcutters be trained.
function SpareWorker takes nothing returns unit
    local unit spare = null
    local unit u = Each(workers)
    loop
        exitwhen u == null
        if GetUnitCurrentOrder(u) == OrderId("harvest") and not IsUnitHidden(u) then
            if not IsUnitInGroup(u, miners) then
                return u
            elseif Count('hpea') <= MINERS and Count('hhou') < 3 then
                set spare = u
            endif
        endif
        set u = After(u)
    endloop
    return spare
endfunction

// Tries the next few points of a spiral. The game says which will do; the gaps keep lanes and the mine open.
function Build takes integer kind, integer wanted, real aroundX, real aroundY, real gap returns nothing
    local unit builder
    local integer tries = 0
    local real x
    local real y
    if Count(kind) >= wanted or Gold() < 100 then
        return
    endif
    set builder = SpareWorker()
    loop
        exitwhen builder == null or tries == 12
        set tries = tries + 1
        set nextSite = ModuloInteger(nextSite + 1, 251)
        set x = aroundX + 90 * SquareRoot(nextSite) * Cos(2.4 * nextSite)
        set y = aroundY + 90 * SquareRoot(nextSite) * Sin(2.4 * nextSite)
        if IsVisibleToPlayer(x, y, me) and not IsUnitInRangeXY(mine, x, y, 700) then
            exitwhen not AnyNear(buildings, x, y, gap) and IssueBuildOrderById(builder, kind, x, y)
        endif
    endloop
endfunction

// Trains, researches or upgrades in the first idle building that takes the order.
function Produce takes integer kind, integer wanted returns nothing
    local unit u
    if Count(kind) >= wanted then
        return
    endif
    set u = Each(buildings)
    loop
        exitwhen u == null
        if not IsUnitInGroup(u, busy) and not IsUnitInGroup(u, sites) and IssueImmediateOrderById(u, kind) then
            call GroupAddUnit(busy, u)
            call SaveInteger(census, 1, GetHandleId(u), kind)
            return
        endif
        set u = After(u)
    endloop
endfunction

// The last order that is taken stands, and that is for the tree nearest home. A barricade refuses it.
function TryTree takes nothing returns nothing
    local destructable tree = GetEnumDestructable()
    local real distance = Pow(GetWidgetX(tree) - HOME_X, 2) + Pow(GetWidgetY(tree) - HOME_Y, 2)
    if distance < treeDistance and IsVisibleToPlayer(GetWidgetX(tree), GetWidgetY(tree), me) then
        if GetWidgetLife(tree) > 0 and IssueTargetOrder(cutter, "harvest", tree) then
            set treeDistance = distance
        endif
    endif
endfunction

function Employ takes nothing returns nothing
    local unit u = GetEnumUnit()
    local boolean mineOpen = Alive(mine) and IsUnitVisible(mine, me)
    if GetUnitCurrentOrder(u) != 0 then
        return
    elseif mineOpen and (IsUnitInGroup(u, miners) or CountUnitsInGroup(miners) < MINERS) then
        call GroupAddUnit(miners, u)
        call IssueTargetOrder(u, "harvest", mine)
    else
        set treeDistance = Pow(3000, 2)
        set cutter = u
        call EnumDestructablesInRect(woods, null, function TryTree)
    endif
endfunction

// Also finishes a site whose builder was killed.
function Mend takes nothing returns nothing
    local unit u = GetEnumUnit()
    local integer repair = OrderId("repair")
    if Count(repair) < 2 and GetUnitLifePercent(u) < 70 and not AnyNear(workers, GetUnitX(u), GetUnitY(u), 300) then
        call IssueTargetOrderById(SpareWorker(), repair, u)
        call Tally(repair)
    endif
endfunction

// Only an altar takes the order, and only for a dead hero.
function Revive takes nothing returns nothing
    call IssueTargetOrder(GetEnumUnit(), "revive", udg_Arthas)
    call IssueTargetOrder(GetEnumUnit(), "revive", udg_Muradin)
endfunction

// Upkeep starts above 40 food, so the army stays small until the gold for all of it is saved.
function Recruit takes integer kind, integer wanted returns nothing
    if mustering or GetPlayerState(me, PLAYER_STATE_RESOURCE_FOOD_USED) + GetFoodUsed(kind) <= 40 then
        call Produce(kind, wanted)
    endif
endfunction

function RunTown takes nothing returns nothing
    local integer farms = (GetPlayerState(me, PLAYER_STATE_RESOURCE_FOOD_USED) + 3) / 6
    set mustering = mustering or Gold() > 2500
    if mustering or researched >= 9 then
        set farms = 13
    endif
    call ForGroup(workers, function Employ)
    call ForGroup(buildings, function Mend)
    call ForGroup(buildings, function Revive)
    call Produce('hpea', WORKERS)
    call Build('hhou', farms, 4700, -2800, 200)
    call Build('htow', 1 - Count('hkee') - Count('hcas'), HOME_X, HOME_Y, 300)
    call Build('hlum', 1, 4400, -1700, 400)
    call Build('hbla', 1, 3500, -2000, 400)
    call Build('hbar', 1, 3500, -2000, 400)
    call Produce('hgtw', 4)
    if Count('hpea') >= WORKERS then
        call Build('hwtw', 4 - Count('hgtw'), 4100, -1900, 200)
        call Build('halt', 1, 3500, -2000, 400)
        call Produce('hkee', 1)
        call Produce('hcas', 1)
        call Produce('Rhra', 1)
        call Produce('Rhri', 1)
        call Produce('Rhla', 1)
        call Produce('Rhar', 1)
        call Produce('Rhme', 1)
        call Produce('Rhan', 1)
    endif
    if Count('hcas') > 0 then
        call Build('harm', 1, 3500, -2000, 400)
        call Build('hbar', 2, 3500, -2000, 400)
    endif
    call Recruit('hmtm', 3)
    call Recruit('hkni', Count('hrif') / 2)
    call Recruit('hrif', 30)
endfunction

// The army

function Via takes real x, real y returns nothing
    set routeX[routeLength] = x
    set routeY[routeLength] = y
    set routeLength = routeLength + 1
endfunction

// Soldiers in a fight are left to it, unless the goal has moved.
function Send takes real x, real y returns nothing
    local boolean moved = RAbsBJ(x - goalX) + RAbsBJ(y - goalY) > 500
    local unit u = Each(army)
    if moved then
        set goalX = x
        set goalY = y
    endif
    loop
        exitwhen u == null
        if moved or (GetUnitCurrentOrder(u) == 0 and not IsUnitInRangeXY(u, x, y, 400)) then
            call IssuePointOrder(u, "attack", x, y)
        endif
        set u = After(u)
    endloop
endfunction

function FoodNear takes real x, real y, real range returns integer
    local integer food = 0
    local unit u = Each(army)
    loop
        exitwhen u == null
        if IsUnitInRangeXY(u, x, y, range) then
            set food = food + GetUnitFoodUsed(u)
        endif
        set u = After(u)
    endloop
    return food
endfunction

// Goes on to the next point when this one is clear and the army has closed up.
function March takes nothing returns nothing
    local real x = routeX[leg]
    local real y = routeY[leg]
    local unit foe = FoeNear(x, y, 800)
    if foe != null then
        call Send(GetUnitX(foe), GetUnitY(foe))
    elseif FoodNear(x, y, 600) * 4 >= armyFood * 3 or seconds - legSince > 40 then
        set leg = leg + 1
        set legSince = seconds
    else
        call Send(x, y)
    endif
endfunction

function RunArmy takes integer firstLegInBase returns nothing
    local unit raider = FoeNear(3600, -2100, 2100)
    if not marching and armyFood >= MARCH_FOOD and raider == null then
        set marching = true
        set leg = 0
        set legSince = seconds
    elseif armyFood < RETREAT_FOOD then
        set marching = false
    endif
    if marching then
        call March()
        if leg == routeLength then
            set leg = firstLegInBase
        endif
    elseif raider != null then
        call Send(GetUnitX(raider), GetUnitY(raider))
    else
        call Send(CAMP_X, CAMP_Y)
    endif
endfunction

// The mission

function Tick takes nothing returns nothing
    call TestWait(1)
    set seconds = seconds + 1
    call TestAssert(TestOutcome(me) != "defeat", "not defeated, at second " + I2S(seconds))
    call TakeCensus()
endfunction

function MeetMuradin takes nothing returns nothing
    call Via(-2700, -7100)
    call Via(-1000, -7200)
    call Via(600, -7200)
    call Via(1600, -6300)
    call Via(2600, -5600)
    call Via(4200, -5200)
    loop
        call Tick()
        exitwhen udg_BuildingDefeatActive or seconds > 600
        if bj_cineModeAlreadyIn then
            call TestSkipCinematic(me)
        elseif GetUnitLifePercent(udg_Arthas) < 40 or leg == routeLength then
            // His death here loses the mission, so he runs for it.
            call IssuePointOrder(udg_Arthas, "move", 4200, -5200)
        else
            call March()
        endif
    endloop
endfunction

function RazeGreenBase takes nothing returns nothing
    local integer firstLegInBase
    set routeLength = 0
    call Via(3300, 300)
    call Via(1400, 700)
    call Via(900, 2200)
    call Via(-500, 3400)
    call Via(-1400, 4200)
    set firstLegInBase = routeLength
    call Via(-2400, 4200)
    call Via(-3500, 3700)
    call Via(-4400, 4500)
    call Via(-4000, 5400)
    call Via(-3100, 5000)
    set mine = gg_unit_ngol_0004
    call GroupAddGroup(workers, miners)
    loop
        exitwhen udg_GameOver or seconds > 3600
        call RunTown()
        call RunArmy(firstLegInBase)
        call Tick()
    endloop
endfunction

function test_the_mission_is_won_by_play_alone takes nothing returns nothing
    local integer deadline
    call Watch()
    call MeetMuradin()
    call TestAssert(udg_BuildingDefeatActive and GetOwningPlayer(udg_Muradin) == me, "Muradin joins")
    call RazeGreenBase()
    call TestAssert(IsQuestCompleted(udg_QuestUndeadCitadel), "the green base falls within an hour")
    call TestAssert(Count('hcas') == 1 and Count('hgtw') > 1 and Count('hhou') > 8, "a town was built")
    call TestAssert(trained >= 20 and researched >= 6, "an army was trained and armed")
    call TestAssert(raidersSlain >= 8, "the green waves came and were beaten")
    set deadline = seconds + 240
    loop
        exitwhen TestOutcome(me) != "" or seconds > deadline
        call TestSkipCinematic(me)
        call Tick()
    endloop
    call TestAssertString(TestOutcome(me), "victory", "outcome")
endfunction
