// The test natives that act and look as a player does.
// run: --map tests/maps/idioms

function test_orders_are_commands_of_the_player takes nothing returns nothing
    local unit own = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    local unit foe = CreateUnit(Player(1), 'idum', 1500, 0, 0)
    call TestOrderPoint(Player(1), own, OrderId("move"), 500, 0)
    call TestWait(0.1)
    call TestAssertString(TestRefusal(Player(1)), "You do not control that unit.", "another's unit")
    call TestOrderPoint(Player(0), own, OrderId("move"), 500, 0)
    call TestAssertInt(GetUnitCurrentOrder(own), 0, "not before the next step")
    call TestReload()
    call TestWait(4)
    call TestAssertString(TestRefusal(Player(0)), "", "accepted")
    call TestAssertReal(GetUnitX(own), 500, 20, "it has walked")
    call TestOrderTarget(Player(0), own, OrderId("attack"), foe)
    call TestWait(8)
    call TestAssert(GetWidgetLife(foe) < 1000, "it has struck")
    call TestAssertInt(GetUnitCurrentOrder(own), OrderId("attack"), "it is at it")
    call TestOrder(Player(0), own, OrderId("stop"))
    call TestWait(0.1)
    call TestAssertInt(GetUnitCurrentOrder(own), 0, "it has dropped the order")
endfunction

function test_a_selection_replaces_the_last takes nothing returns nothing
    local unit first = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    local unit second = CreateUnit(Player(0), 'kswd', 200, 0, 0)
    call TestSelect(Player(0), first)
    call TestSelect(Player(0), second)
    call TestWait(0.1)
    call TestAssert(IsUnitSelected(second, Player(0)) and not IsUnitSelected(first, Player(0)), "the second alone")
    call TestSelect(Player(0), null)
    call TestWait(0.1)
    call TestAssert(not IsUnitSelected(second, Player(0)), "none")
endfunction

function test_dialogs_and_text_can_be_read takes nothing returns nothing
    local dialog question = DialogCreate()
    call DialogAddButton(question, "Easy", 0)
    call DialogDisplay(Player(0), question, true)
    call TestAssertString(TestDialogButton(Player(0), 0), "Easy", "its button")
    call TestAssertString(TestDialogButton(Player(0), 1), null, "past the last")
    call TestAssertString(TestDialogButton(Player(1), 0), null, "another player")
    call DisplayTextToPlayer(Player(0), 0, 0, "Wave 1 of 9")
    call DisplayTextToPlayer(Player(1), 0, 0, "Wave 2 of 9")
    call TestAssertInt(TestMessageCount("wave"), 1, "what the local player saw")
endfunction
