// Walkers cross regions that are reshaped under them, and every crossing must be heard.
// run:
globals
    constant integer WALKERS = 12
    region patchwork = null
    unit array walker
    boolean array isInside
    integer crossings = 0
endglobals

function NoteCrossing takes nothing returns boolean
    local unit which = GetFilterUnit()
    set isInside[GetUnitUserData(which)] = IsUnitInRegion(patchwork, which)
    set crossings = crossings + 1
    return false
endfunction

function AnyCoordinate takes nothing returns real
    return GetRandomReal(-900, 900)
endfunction

function Reshape takes boolean adds returns nothing
    local real x = AnyCoordinate()
    local real y = AnyCoordinate()
    local rect patch = Rect(x, y, x + GetRandomReal(0, 600), y + GetRandomReal(0, 600))
    local integer i = 0
    if adds then
        call RegionAddRect(patchwork, patch)
    else
        call RegionClearRect(patchwork, patch)
    endif
    loop
        exitwhen i == WALKERS
        set isInside[i] = IsUnitInRegion(patchwork, walker[i])
        call IssuePointOrder(walker[i], "move", AnyCoordinate(), AnyCoordinate())
        set i = i + 1
    endloop
endfunction

function CheckWalkers takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i == WALKERS
        call TestAssert(isInside[i] == IsUnitInRegion(patchwork, walker[i]), "the last crossing of " + I2S(i))
        set i = i + 1
    endloop
endfunction

function test_no_crossing_is_missed takes nothing returns nothing
    local trigger watch = CreateTrigger()
    local integer i = 0
    set patchwork = CreateRegion()
    loop
        exitwhen i == WALKERS
        set walker[i] = CreateUnit(Player(0), 'kswd', AnyCoordinate(), AnyCoordinate(), 0)
        call SetUnitUserData(walker[i], i)
        set i = i + 1
    endloop
    call TriggerRegisterEnterRegion(watch, patchwork, Filter(function NoteCrossing))
    call TriggerRegisterLeaveRegion(watch, patchwork, Filter(function NoteCrossing))
    set i = 0
    loop
        exitwhen i == 600
        if i / 60 * 60 == i then
            call Reshape(i / 180 * 180 != i - 120)
        elseif i == 330 then
            call TestReload()
        endif
        call TestWait(0.1)
        call CheckWalkers()
        set i = i + 1
    endloop
    call TestAssert(crossings > 30, "crossings: " + I2S(crossings))
endfunction
