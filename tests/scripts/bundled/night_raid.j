// run: --map Campaign/night-raid --strict
// The first mission, played only by the orders that a player can give.
globals
    group army = CreateGroup()
endglobals

function Order takes string order, real column, real row, real seconds returns nothing
    call GroupEnumUnitsOfPlayer(army, User(), null)
    call GroupPointOrder(army, order, TileX(column), TileY(row))
    call TestWait(seconds)
endfunction

function ReachTheFord takes nothing returns nothing
    call TestWait(1)
    call TestSkipCinematic(User())
    call TestWait(1)
    call TestAssert(IsQuestOpen(rescue), "Escape ends the opening")
    call Order("move", 14, 35, 5)
    call IssueImmediateOrderById(captain, 'Ksun')
    call Order("attack", 24, 27, 30)
    call TestAssertInt(CountLiving(scouts), 0, "scouts")
endfunction

function test_it_is_won_by_orders takes nothing returns nothing
    local integer i = 0
    call ReachTheFord()
    call Order("move", 13, 21, 10)
    loop
        exitwhen CountLiving(poachers) == 0 or i == 30
        call GroupTargetOrder(army, "attack", BlzGroupUnitAt(poachers, i / 10))
        call TestWait(1.5)
        set i = i + 1
    endloop
    call Order("move", 30, 26, 20)
    call TestAssert(IsQuestCompleted(lostLamp) and GetOwningPlayer(lamplighter) == User(), "the Lamplighter is freed")
    call Order("move", 42, 27, 7)
    call TestAssert(IsUnitType(FirstOfGroup(sleepers), UNIT_TYPE_SLEEPING), "the golem sleeps on")
    call Order("move", 48.5, 21, 10)
    call TestAssert(IsQuestCompleted(stealth), "nothing woke")
    call Order("attack", 50, 9, 45)
    set i = 0
    loop
        exitwhen i == CAGES
        call GroupTargetOrder(army, "attack", cages[i])
        call TestWait(8)
        set i = i + 1
    endloop
    call TestWait(7)
    call TestAssertString(TestOutcome(User()), "victory", "outcome")
endfunction

function test_striking_a_sleeper_fails_the_optional_quest takes nothing returns nothing
    call ReachTheFord()
    call Order("move", 36, 26, 10)
    call GroupTargetOrder(army, "attack", FirstOfGroup(sleepers))
    call TestWait(8)
    call TestAssert(IsQuestFailed(stealth), "the quest")
endfunction

function test_it_is_lost_by_doing_nothing takes nothing returns nothing
    call TestWait(700)
    call TestAssertString(TestOutcome(User()), "", "before dawn")
    call TestWait(60)
    call TestAssertString(TestOutcome(User()), "defeat", "at dawn")
endfunction
