// Many regions, which come, grow and go while a unit jumps about.
globals
    constant integer REGIONS = 150
    region array areas
    trigger array watchers
    integer entered = 0
    integer left = 0
endglobals

function CountCrossing takes nothing returns nothing
    if GetTriggerEventId() == EVENT_GAME_ENTER_REGION then
        set entered = entered + 1
    else
        set left = left + 1
    endif
endfunction

// Some reach past the map's edge.
function Grow takes region area returns nothing
    local real x = GetRandomReal(-10000, 8000)
    local real y = GetRandomReal(-10000, 8000)
    call RegionAddRect(area, Rect(x, y, x + GetRandomReal(0, 7000), y + GetRandomReal(0, 7000)))
endfunction

function Renew takes integer i returns nothing
    call DestroyTrigger(watchers[i])
    set areas[i] = CreateRegion()
    set watchers[i] = CreateTrigger()
    call Grow(areas[i])
    call TriggerAddAction(watchers[i], function CountCrossing)
    call TriggerRegisterEnterRegion(watchers[i], areas[i], null)
    call TriggerRegisterLeaveRegion(watchers[i], areas[i], null)
endfunction

// How many regions hold the first point and not the second.
function HoldingOnly takes real x, real y, real otherX, real otherY returns integer
    local integer count = 0
    local integer i = 0
    loop
        exitwhen i == REGIONS
        if IsPointInRegion(areas[i], x, y) and not IsPointInRegion(areas[i], otherX, otherY) then
            set count = count + 1
        endif
        set i = i + 1
    endloop
    return count
endfunction

function test_every_border_that_is_crossed_is_heard takes nothing returns nothing
    local unit walker = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    local integer i = 0
    local integer total = 0
    local real x
    local real y
    loop
        exitwhen i == REGIONS
        set watchers[i] = CreateTrigger()
        call Renew(i)
        set i = i + 1
    endloop
    loop
        exitwhen i == REGIONS + 300
        set x = GetUnitX(walker)
        set y = GetUnitY(walker)
        set entered = 0
        set left = 0
        call SetUnitPosition(walker, GetRandomReal(-7500, 7500), GetRandomReal(-7500, 7500))
        call TestWait(0.05)
        call TestAssertInt(entered, HoldingOnly(GetUnitX(walker), GetUnitY(walker), x, y), "entered")
        call TestAssertInt(left, HoldingOnly(x, y, GetUnitX(walker), GetUnitY(walker)), "left")
        set total = total + entered
        if GetRandomInt(0, 1) == 0 then
            call Grow(areas[GetRandomInt(0, REGIONS - 1)])
        else
            call Renew(GetRandomInt(0, REGIONS - 1))
        endif
        set i = i + 1
    endloop
    call TestAssert(total > 1000, "many were crossed")
endfunction
