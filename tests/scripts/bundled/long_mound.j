// run: --map Campaign/long-mound --strict
// The second mission, played only by the orders that a player can give.
globals
    group own = CreateGroup()
    integer miners = 0
    integer crofts = 0
    integer turn = 0
    unit builder = null
    boolean isMarching = false
endglobals

function Direct takes nothing returns nothing
    local unit each = GetEnumUnit()
    if GetUnitCurrentOrder(each) != 0 or each == builder or IsUnitType(each, UNIT_TYPE_STRUCTURE) then
        return
    elseif GetUnitTypeId(each) != 'kwrk' then
        if isMarching then
            call IssuePointOrder(each, "attack", GetUnitX(barrow), GetUnitY(barrow))
        endif
    elseif builder == null then
        set builder = each
    elseif miners < 5 then
        set miners = miners + 1
        call IssueTargetOrder(each, "harvest", mine)
    else
        call IssueImmediateOrder(each, "autoharvestlumber")
    endif
endfunction

function Build takes nothing returns nothing
    local integer spare = GetPlayerState(User(), PLAYER_STATE_RESOURCE_FOOD_CAP) - GetPlayerState(User(), PLAYER_STATE_RESOURCE_FOOD_USED)
    if GetUnitCurrentOrder(builder) != 0 then
        return
    elseif Owned('kbar') == 0 then
        call IssueBuildOrderById(builder, 'kbar', TileX(15.5), TileY(34.5))
    elseif spare < 8 and IssueBuildOrderById(builder, 'kfrm', TileX(7 + crofts), TileY(34)) then
        set crofts = crofts + 1
    endif
endfunction

function Train takes nothing returns nothing
    local unit garrison = NearestUnit(User(), 'kbar', 0, 0)
    local integer kind = 'kswd'
    if turn < 6 then
        call IssueImmediateOrderById(hall, 'kwrk')
    endif
    if Owned('karc') < Owned('kswd') then
        set kind = 'karc'
    endif
    if GetPlayerState(User(), PLAYER_STATE_RESOURCE_GOLD) > 230 then
        call IssueImmediateOrderById(garrison, kind)
    endif
endfunction

function test_it_is_won_by_orders takes nothing returns nothing
    call TestWait(1)
    call TestSkipCinematic(User())
    loop
        exitwhen TestOutcome(User()) != "" or turn == 600
        call GroupEnumUnitsOfPlayer(own, User(), null)
        call ForGroup(own, function Direct)
        call Build()
        call Train()
        call IssueTargetOrder(hall, "revive", captain)
        call IssueImmediateOrderById(captain, 'Kmnd')
        set isMarching = Owned('kswd') + Owned('karc') >= 20 or (isMarching and Owned('kswd') + Owned('karc') > 4)
        call TestWait(3)
        set turn = turn + 1
    endloop
    call TestAssertString(TestOutcome(User()), "victory", "outcome")
    call TestAssert(raids >= 2 and IsQuestCompleted(buildUp) and IsQuestCompleted(raze), "raids came, and the quests are done")
endfunction

function test_it_is_lost_by_doing_nothing takes nothing returns nothing
    loop
        exitwhen TestOutcome(User()) != "" or raids > 6
        call TestWait(10)
    endloop
    call TestAssertString(TestOutcome(User()), "defeat", "outcome")
endfunction
