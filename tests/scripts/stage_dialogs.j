globals
    dialog menu
    button first
    button second
    string heard = ""
endglobals

function OnMenu takes nothing returns nothing
    if GetClickedDialog() == menu and GetClickedButton() == second and GetTriggerPlayer() == Player(0) then
        set heard = heard + "menu "
    endif
endfunction

function OnFirst takes nothing returns nothing
    set heard = heard + "first "
endfunction

function OnSecond takes nothing returns nothing
    set heard = heard + "second "
endfunction

function DestroyMenu takes nothing returns nothing
    call DialogDestroy(menu)
    call OnMenu()
endfunction

function Doing takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function OpenMenu takes code onMenu returns nothing
    set menu = DialogCreate()
    set first = DialogAddButton(menu, "First", 0)
    set second = DialogAddButton(menu, "Second", 0)
    call TriggerRegisterDialogButtonEvent(Doing(function OnFirst), first)
    call TriggerRegisterDialogButtonEvent(Doing(function OnSecond), second)
    call TriggerRegisterDialogEvent(Doing(onMenu), menu)
    call DialogDisplay(Player(0), menu, true)
endfunction

function Click takes player who, integer index returns nothing
    call TestClickDialog(who, index)
    call TestWait(0.1)
endfunction

function test_a_click_reaches_the_dialog_then_its_button_and_closes_it takes nothing returns nothing
    call OpenMenu(function OnMenu)
    call TestReload()
    call Click(Player(0), 1)
    call Click(Player(0), 1)
    call TestAssertString(heard, "menu second ", "triggers")
endfunction

function test_only_a_button_that_is_shown_can_be_clicked takes nothing returns nothing
    call OpenMenu(function OnMenu)
    call Click(Player(1), 0)
    call Click(Player(0), 2)
    call Click(Player(0), -1)
    call TestAssertString(heard, "", "nothing")
    call Click(Player(0), 0)
    call TestAssertString(heard, "first ", "still open")
endfunction

function test_the_dialog_opened_last_is_in_front takes nothing returns nothing
    local dialog notice = DialogCreate()
    call DialogAddButton(notice, "Fine", 0)
    call OpenMenu(function OnMenu)
    call DialogDisplay(Player(0), notice, true)
    call Click(Player(0), 0)
    call TestAssertString(heard, "", "the notice took the click")
    call Click(Player(0), 0)
    call TestAssertString(heard, "first ", "then the menu")
endfunction

function test_a_trigger_may_destroy_the_dialog takes nothing returns nothing
    call OpenMenu(function DestroyMenu)
    call Click(Player(0), 1)
    call TestAssertString(SubString(heard, 0, 5), "menu ", "the responses outlive it")
endfunction
