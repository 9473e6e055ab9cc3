// run: --map two-fords --strict --player 0=user:human --player 1=insane:undead
// run: --map golem-hill --strict --player 0=user:undead --player 1=insane:human
// run: --map frostmere --strict --player 0=user:human --player 1=insane:undead
globals
    integer dropped = 0
endglobals

function test_the_computer_creeps_and_beats_an_idle_player takes nothing returns nothing
    local integer camp = 0
    local integer minutes = 0
    loop
        exitwhen TestOutcome(Player(0)) != "" or minutes == 15
        call TestWait(60)
        set minutes = minutes + 1
    endloop
    call TestAssertString(TestOutcome(Player(0)) + TestOutcome(Player(1)), "defeatvictory", "outcomes")
    loop
        exitwhen camp == camps_count or CountLiving(camps_members[camp]) == 0
        set camp = camp + 1
    endloop
    call TestAssert(camp < camps_count, "a camp was cleared")
endfunction

function KillEach takes nothing returns nothing
    call KillUnit(GetEnumUnit())
endfunction

function NoteItem takes nothing returns nothing
    set dropped = GetItemTypeId(GetEnumItem())
endfunction

function test_a_camp_sleeps_at_night_and_leaves_its_treasure takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 22)
    call TestWait(10)
    call TestAssert(IsUnitType(FirstOfGroup(camps_members[0]), UNIT_TYPE_SLEEPING), "asleep")
    call ForGroup(camps_members[0], function KillEach)
    call EnumItemsInRect(GetWorldBounds(), null, function NoteItem)
    call TestAssertInt(dropped, camps_treasure[0], "the treasure")
endfunction
